"""What tests do in rooms."""

from msgspec.structs import replace

from game.hall.money.audit import audit
from game.hall.upkeep import sweeper
from game.rooms.boards import Boards

FOOLS_MATE = ["f2f3", "e7e5", "g2g4", "d8h4"]
OPENING = ["a2a3", "a7a6", "b2b3", "b7b6", "c2c3", "c7c6"]
"""Just long enough to be rated."""
SLOWER_MATE = OPENING[:2] + FOOLS_MATE
ONE_MINUTE = {"minutes": 1, "increment": 2}


def api(name):
    return f"/api/rooms/{name}/"


def page_of(room):
    return room.removeprefix("/api").removesuffix("/")


def open_room(host, game="chess", **terms):
    return api(host.do("/api/rooms", game=game, **{"side": "white", **terms})["code"])


def start(white, black, game="chess", **terms):
    room = open_room(white, game, **terms)
    black.do(room + "join", stake=terms.get("stake"))
    white.status(room)
    return room


def play(room, white, black, moves):
    status = white.status(room)
    for ply, move in enumerate(moves, status["ply"]):
        status = (white, black)[ply % 2].do(room + "move", move=move, ply=ply)
    return status


def ending(status):
    return status["outcome"] and (status["outcome"]["winner"], status["outcome"]["reason"])


def serve_for(hall, seconds):
    """Time passes as under `bande serve`, with nobody polling."""
    hall.clock.now += seconds
    sweeper.sweep(hall)


def books_hold(hall):
    report = audit(hall)
    return (report.problems, report.adjustments) == ([], [])


def run_down(hall, room_id, seconds):
    """Leaves White, who is to move, this much time."""

    def change(tx):
        room = hall.game(Boards).load(tx, room_id)
        clocks = replace(room.match.clocks, left=(seconds, 60), since=hall.uptime.read().uptime)
        match = replace(room.match, clocks=clocks)
        tx.put(hall.game(Boards).shelf.document(room_id), replace(room, match=match))

    hall.store.transact(change)


def feed(player):
    return player.get("/api/me/get_status").json


def told(player):
    """The kinds of their notices, newest first."""
    return [notice["kind"] for notice in feed(player)["notices"]]
