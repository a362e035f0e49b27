"""A career with achievements and a chosen look."""

from game.hall.people import accounts
from game.pool import opponent
from tests.pool.career.scripted import Script, run_out


def make_a_name(hall, person):
    players = accounts.load(hall.store, person.uid).player, opponent.player(1)
    run_out(*players).keep(hall)
    Script(players=players).play((), (), (1,), (0,), (9,)).keep(hall)
    person.do("/api/pool/career/look", cue="gold", cloth="tournament")
    for notice in person.get("/api/me/get_status").json["notices"]:
        if notice["kind"].startswith("new_"):
            person.do("/api/me/dismiss", number=notice["number"])
