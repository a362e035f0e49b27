"""One way to begin, play and end a game of each kind, so that a test can run for all of them."""

import pytest

from tests.kniffel.parties import gather, load_dice, play_out
from tests.pool.players import TOUCH_NOTHING, seat_both
from tests.rooms.players import ONE_MINUTE, open_room
from tests.visitor import TABLE

ME = "/api/me/get_status"
STAKE = 50


class Pool:
    name, rematch, patience = "pool", "start_game", 30

    def begin(self, _hall, first, second):
        """The second player's request begins it, so the first has not seen it."""
        seat_both(first, second)
        second.do(TABLE + "start_game")
        return TABLE

    def move(self, api, players):
        status = players[0].status(api)
        return players[status["turn"]], "shoot", {"shot_id": status["next_shot"], **TOUCH_NOTHING}

    def finish(self, api, *players):
        for player in players:
            player.do(api + "offer_draw")


class Chess(Pool):
    name, rematch, patience = "chess", "rematch", 60

    def begin(self, _hall, first, second, stake=STAKE):
        room = open_room(first, stake=stake, rated=stake > 0, clock=ONE_MINUTE)
        return f"/api/rooms/{second.do(room + 'join', stake=stake)['id']}/"

    def move(self, api, players):
        status = players[players[0].status(api)["turn"]].status(api)
        return players[status["turn"]], "move", {"move": status["legal"][0], "ply": status["ply"]}


class Kniffel:
    name, rematch, patience = "kniffel", "rematch", 600

    def begin(self, hall, first, second):
        load_dice(hall)
        return f"/api/rooms/{first.status(gather(first, second))['id']}/"

    def move(self, api, players):
        status = players[0].status(api)
        return players[status["turn"]], "roll", {"ply": status["ply"]}

    def finish(self, api, *players):
        play_out(api, *players)


POOL, CHESS, KNIFFEL = Pool(), Chess(), Kniffel()
every_kind = pytest.mark.parametrize("kind", [POOL, CHESS, KNIFFEL], ids=lambda kind: kind.name)
staked_kinds = pytest.mark.parametrize("kind", [POOL, CHESS], ids=lambda kind: kind.name)


def begin_seen(kind, hall, first, second):
    api = kind.begin(hall, first, second)
    for player in (first, second):
        player.status(api)
    return api


def finished(kind, hall, first, second):
    api = begin_seen(kind, hall, first, second)
    kind.finish(api, first, second)
    return api


def wait(clock, seconds, api, *polling):
    for _ in range(seconds // 2):
        clock.now += 2
        statuses = [player.status(api) for player in polling]
    return statuses[-1]


def notices(player):
    return player.get(ME).json["notices"]


def games(player):
    return player.get(ME).json["games"]
