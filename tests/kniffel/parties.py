"""What tests do at a Kniffel party, on the page and as the client library."""

import random

from game.boards.kniffel.scoring import UPPER
from tests.rooms.players import api


class Loaded(random.Random):
    """The first seat starts, and every die shows `face`."""

    face = 6

    def randint(self, low, high):
        return self.face

    def randrange(self, start, stop=None):
        return 0 if stop is None else super().randrange(start, stop)


def load_dice(hall):
    object.__setattr__(hall, "rng", Loaded(1))
    return hall.rng


def gather(host, *others, size=8, started=True):
    room = api(host.do("/api/rooms", game="kniffel", title="Club", size=size, complete=False)["code"])
    for other in others:
        other.do("/api/rooms/kniffel/join", title="club")
    if started:
        host.do(room + "start")
    return room


def take_turn(room, player, field):
    rolled = player.do(room + "roll", ply=player.status(room)["ply"])
    return player.do(room + "save", field=field, ply=rolled["ply"])


def play_out(room, *players):
    return [take_turn(room, player, field) for field in UPPER for player in players][-1]


def pass_time(hall, seconds, room=None, *polling):
    """The hall is up, and these players poll now and then."""
    for second in range(1, seconds + 1):
        hall.clock.now += 1
        if second % 4 == 0:
            for player in polling:
                player.status(room)


class Program:
    def __init__(self, visitor, name="Pat", password=""):
        self.http, self.calls, self.room, self.after = visitor(), 0, None, 0
        self.token = self.http.do("/api/kniffel/connect", username=name, password=password)["token"]
        self.http.headers["Authorization"] = f"Bearer {self.token}"

    def call(self, action, **body):
        """The error number, or None."""
        self.calls += 1
        reply = self.http.post(f"/api/kniffel/{action}", **{"call": self.calls, **body}).json
        if action in ("create", "join") and "room" in reply:
            self.room, self.after = reply["room"], reply["after"]
        return reply.get("number")

    def poll(self, query=""):
        return self.http.get(f"/api/kniffel/{self.room}/get_status?after={self.after}{query}")

    def hear(self):
        events = self.poll().json["events"]
        self.after = events[-1]["number"] if events else self.after
        return [(event["name"], event["detail"]) for event in events]
