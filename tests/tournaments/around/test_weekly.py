"""A tournament that recurs."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from threading import Barrier
from zoneinfo import ZoneInfo

import pytest

from admin.actions import LOG
from app import open_hall
from game.tournaments import documents
from game.tournaments.announcing import next_start
from game.tournaments.rules.state import Weekly
from game.tournaments.tournaments import Tournaments
from game.web.config import from_environment
from tests.admin.panel import carry_out, log_in, screen, words
from tests.server import environment
from tests.visitor import PASSWORD

HOUR, WEEK = 3600, 7 * 24 * 3600
BERLIN = ZoneInfo("Europe/Berlin")


@pytest.fixture
def cup(evening, admin, clock):
    """Both players have checked in."""
    announced = evening(entry=5, starts_at=clock.now + 600)
    assert announced.status()["weekly"] is False
    for _ in range(2):
        carry_out(admin, f"/tournaments/{announced.id}/weekly", zone="berlin")
    return announced


def announced(visitor):
    listing = visitor().get("/api/lobby/get_status").json["games"]["tournaments"]
    return [one for one in listing if one["state"] == "open"]


def test_the_next_is_announced_as_it_starts_until_the_admin_stops_it(cup, admin, visitor, clock, hall):
    assert "Every week · Europe/Berlin" in screen(admin, "/tournaments")
    clock.now += 600
    first = cup.status()
    [second] = announced(visitor)
    assert (first["state"], first["next"], second["starts_at"]) == ("running", second["id"], clock.now + WEEK)
    assert [second[name] for name in ("weekly", "organiser", "entry", "players")] == [True, "host", 5, 0]
    assert admin.submit(f"/admin/tournaments/{cup.id}/stop").status == 409
    cup.play_out()
    for _ in range(2):
        carry_out(admin, f"/tournaments/{second['id']}/stop")
    assert [one["weekly"] for one in announced(visitor)] == [False]
    clock.now += WEEK
    assert announced(visitor) == []
    assert [one.kind for one in LOG.entries(hall.store)] == ["tournament_stopped", "tournament_recurs"]


def test_workers_that_start_it_at_once_announce_one(cup, clock, data, hall):
    workers = [open_hall(from_environment(environment(data)), clock) for _ in range(3)]
    clock.now += 600
    together = Barrier(len(workers))

    def visit(worker):
        def commit(reads, writes):
            if any(key.startswith(documents.LIVE) for key in writes):
                del worker.store.commit
                together.wait(20)
            return type(worker.store).commit(worker.store, reads, writes)

        worker.store.commit = commit
        return worker.game(Tournaments).desk.visit(cup.id).successor

    with ThreadPoolExecutor(len(workers)) as pool:
        [successor] = set(pool.map(visit, workers))
    assert {one.id for one in documents.everywhere(hall.store, documents.LIVE)} == {cup.id, successor}


def test_an_outage_of_weeks_leaves_no_backlog(cup, visitor, clock):
    first = clock.now + 600
    clock.jump(5 * WEEK + HOUR)
    cup.status()
    assert [one["starts_at"] for one in announced(visitor)] == [first + 6 * WEEK]


def test_cancelling_skips_a_week_and_cannot_go_on_for_ever(cup, host, visitor, clock):
    starts = []
    while coming := announced(visitor):
        starts.append(coming[0]["starts_at"])
        for _ in range(2):
            host.do(f"/api/tournaments/{coming[0]['id']}/cancel")
    assert (starts[:2], len(starts)) == ([clock.now + 600, clock.now + 600 + WEEK], 14)
    assert {datetime.fromtimestamp(at, BERLIN).strftime("%a %H:%M") for at in starts} == {"Fri 09:10"}
    assert cup.players["p1"].balance() == 1000


@pytest.mark.parametrize("fate", ["banned", "deleted"])
def test_the_series_of_an_organiser_who_has_gone_becomes_the_halls(cup, host, admin, visitor, clock, fate):
    if fate == "banned":
        carry_out(admin, f"/players/{host.uid}/ban")
    else:
        host.do("/api/delete_account", password=PASSWORD)
    clock.now += 600
    assert cup.players["p1"].status(cup.api)["state"] == "running"
    assert [(one["organiser"], one["weekly"]) for one in announced(visitor)] == [(None, True)]
    assert "Every file can be read." in screen(admin, "/files")


def test_an_hour_that_summer_time_skips_moves_one_edition_alone():
    weekly = Weekly("Europe/Berlin", datetime(2027, 3, 21, 2, 30, tzinfo=BERLIN).timestamp())
    second = next_start(weekly, weekly.first)
    shown = [datetime.fromtimestamp(at, BERLIN).isoformat() for at in (second, next_start(weekly, second))]
    assert shown == ["2027-03-28T03:30:00+02:00", "2027-04-04T02:30:00+02:00"]


def test_it_needs_a_set_time_and_a_real_zone(evening, visitor):
    admin, form = log_in(visitor()), f"/admin/tournaments/{evening().id}/weekly"
    for zone, status, cause in (("Atlantis", 422, "no such time zone"), ("UTC", 409, "no set time")):
        reply = admin.submit(form, zone=zone)
        assert (reply.status, cause in words(reply)) == (status, True)
