"""The tournaments of `busy_hall`. They have players of their own, whom no other game calls away."""

from tests.admin.panel import carry_out
from tests.rooms.players import play
from tests.tournaments.evening import Evening

DAY = 24 * 3600


def organise(hall, visitor, admin):
    """One that is finished, one cancelled, one open and weekly, and a league with a game under way."""
    players = {login: visitor().register(login) for login in ("fay", "gus", "hal")}
    fay, gus = players["fay"], players["gus"]
    two = {"fay": fay, "gus": gus}

    finished = Evening(fay, two, name="Winter Cup", entry=10).start()
    [final] = finished.pairings("due")
    room = finished.begin(final)
    play(room, *(players[login] for login in final["players"]), ["e2e4", "e7e5"])
    gus.do(room + "resign")
    cancelled = Evening(gus, two, name="Rained off", entry=5, public=False)
    gus.do(cancelled.api + "cancel")
    weekly = Evening(fay, two, name="Friday 9-ball", game="nineball", starts_at=hall.clock() + 20 * DAY)
    carry_out(admin, f"/tournaments/{weekly.id}/weekly", zone="Europe/Berlin")
    terms = {"format": "round_robin", "round_days": 7, "entry": 20, "split": [100]}
    league = Evening(fay, players, name="Club League", **terms).start()
    fay.do(league.api + "extend", minutes=60)
    league.begin(league.pairings("due")[0])
    gus.do(league.api + "chat", text="Good luck")
    return {
        "cookies": {login: player.cookies for login, player in players.items()},
        "finished": finished.id,
        "cancelled": cancelled.id,
        "weekly": weekly.id,
        "league": league.id,
    }
