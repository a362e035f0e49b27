"""Duels that are started for two named players, and what their origin hears."""

from contextlib import closing

import pytest

from admin import archive, inspection
from app import open_hall
from game.hall.hall import Game
from game.hall.money.audit import audit
from game.hall.people import accounts, sessions
from game.hall.refusal import Refusal
from game.hall.results import Result
from game.hall.upkeep import deletion, moderation, sweeper
from game.mace import beacon, clerk, mace, room
from game.mace.stored import bookings, players
from game.matches import origins
from game.matches.rules.state import Origin
from game.store import Document, Unavailable
from game.web.config import Config
from tests.mace.venue import Venue, feed, history, listed, told

HEARD = Document("cup.json", tuple[Result, ...])


class Cup(Game):
    """It keeps what it hears in the transaction in which it hears it."""

    name = "cup"
    failures = 0

    def hear(self, tx, origin_id, result):
        assert origin_id == "final"
        tx.put(HEARD, (*(tx.get(HEARD) or ()), result))
        if self.failures:
            self.failures -= 1
            raise Unavailable("the disk is full")


@pytest.fixture(params=["files", "sqlite"])
def settings_given(request, new_database):
    return {"BANDE_DATABASE_URL": new_database(request.param)}


@pytest.fixture(autouse=True)
def cup(hall, built_client):
    hall.games.append(Cup())
    return hall.games[-1]


def player_of(hall, visitor):
    session = sessions.find(hall, visitor.session_id)
    return session.guest or accounts.load(hall.store, session.uid).player


def book(hall, *visitors, **terms):
    pair, origin = [player_of(hall, visitor) for visitor in visitors], Origin("cup", "final")
    address = hall.store.transact(lambda tx: origins.start(hall, tx, pair, {"game": "mace", **terms}, origin))
    return address.page.removeprefix("/mace/")


def come(venue, code, *visitors):
    clients = [venue.enter(visitor) for visitor in visitors]
    for client in clients:
        client.room = client.ask("join", "room", code=code)
    return clients


def heard(hall):
    return [(result.winner, result.reason) for result in hall.store.get(HEARD) or ()]


def absent(hall):
    return [result.absent for result in hall.store.get(HEARD) or ()]


def wait(hall, seconds):
    hall.clock.now += seconds
    beacon.send(hall, beacon.last(hall).port)
    sweeper.sweep(hall)


def test_the_two_get_their_duel_in_their_seats_and_nobody_else_does(venue, hall, clock, ada, bo, guest):
    code, stranger = book(hall, ada, bo), venue.enter(guest())
    listed(venue, ada, page=f"/mace/{code}", state="waiting", opponents=["bo"], deadline=clock.now + 600)
    assert stranger.refusal("join", code=code) == "full"
    (second,) = come(venue, code, bo)
    assert second.room["you"] == 1
    assert [(one["login"], one["connected"]) for one in second.room["players"]] == [
        ("ada", False),
        ("bo", True),
    ]
    listed(venue, bo, watching=True, opponents=["ada"])
    assert stranger.refusal("join", code=code) == "full"
    second.ask("leave", "left")
    come(venue, code, bo, ada)
    listed(venue, ada, state="your_turn")
    assert [[player.login for player in pair] for pair in venue.duels.running] == [["ada", "bo"]]


def test_the_origin_hears_once_with_the_result_and_not_of_a_rematch(venue, hall, cup, ada, bo, monkeypatch):
    monkeypatch.setattr(clerk, "RETRY_SECONDS", (0,))
    first, second = come(venue, book(hall, ada, bo), ada, bo)
    venue.lead(first, second)
    cup.failures = 1
    first.ask("page", "room", hidden=True)
    first.news()
    venue.tick(room.RETURN_TICKS)
    (game,) = history(venue, bo, "bo")
    (result,) = venue.until(lambda: hall.store.get(HEARD))
    assert (result.id, result.winner, game["change"], cup.failures) == (game["id"], 1, 16, 0)

    first.send("page", hidden=False)
    for client in first, second:
        client.send("rematch")
        client.news()
    second.ask("leave", "left")
    venue.until(lambda: len(hall.store.keys("results")) == 2)
    first.ask("leave", "left")
    venue.until(lambda: not hall.store.keys("mace") and not hall.store.keys("codes"))
    assert hall.store.get(HEARD) == (result,)


def test_a_no_show_is_called_off(venue, hall, ada, bo):
    code = book(hall, ada, bo)
    (first,) = come(venue, code, ada)
    listed(venue, ada, watching=True)
    wait(hall, 599)
    hall.clock.jump(3600)
    assert (feed(bo)["games"][0]["state"], heard(hall)) == ("waiting", [])
    wait(hall, 1)
    assert first.next("left")["reason"] == "called_off"
    assert (told(venue, bo), feed(ada)["notices"]) == (["stayed_away"], [])
    assert venue.enter(bo).refusal("join", code=code) == "no_room"
    wait(hall, 600)
    assert (heard(hall), absent(hall)) == ([(None, "abandoned")], [(1,)])
    venue.until(lambda: not hall.store.keys("mace") and not hall.store.keys("codes"))
    assert hall.store.keys("results") == []


def test_whoever_never_saw_the_match_is_absent(venue, hall, ada, bo):
    first, second = come(venue, book(hall, ada, bo), ada, bo)
    second.steer()
    second.news()
    first.drop()
    venue.tick(room.RETURN_TICKS)
    assert (venue.until(lambda: heard(hall)), absent(hall)) == ([(None, "abandoned")], [(0,)])


def test_nobody_is_absent_while_the_process_is_down(venue, hall, ada, bo):
    book(hall, ada, bo)
    venue.stop()
    hall.clock.now += 600
    sweeper.sweep(hall)
    assert absent(hall) == [()]


def test_only_a_fight_against_a_person_makes_a_player_busy(venue, hall, ada, bo):
    def is_busy():
        venue.sync()
        return hall.game(mace.Mace).is_busy(hall.store, ada.uid)

    code, first = book(hall, ada, bo), venue.enter(ada)
    first.ask("spar", "room")
    assert not is_busy()
    first.ask("join", "left", code=code)
    assert not is_busy()
    (second,) = come(venue, code, bo)
    assert is_busy()
    second.ask("leave", "left")
    assert not is_busy()


def test_fighting_others_does_not_keep_it_open_and_a_visit_needs_no_sweeper(venue, hall, clock, ada, bo):
    book(hall, ada, bo)
    for visitor in ada, bo:
        venue.enter(visitor).ask("spar", "room")
    venue.sync()
    clock.now += 600
    assert (told(venue, ada), heard(hall)) == (["called_off"], [(None, "abandoned")])


def test_a_long_match_is_not_called_off_and_one_that_a_crash_ends_is_fought_again(venue, hall, ada, bo):
    code = book(hall, ada, bo)
    come(venue, code, ada, bo)
    listed(venue, ada, state="your_turn")
    wait(hall, 700)
    venue.stop()
    hall.clock.now += 300
    sweeper.sweep(hall)
    with closing(Venue(hall)) as again:
        listed(again, ada, page=f"/mace/{code}")
        come(again, code, ada, bo)[0].ask("leave", "left")
        assert again.until(lambda: heard(hall)) == [(1, "left")]


def test_the_result_of_another_duel_gives_way_to_it(venue, hall, ada, bo):
    first, second = venue.pair(ada, bo)
    code = book(hall, ada, bo)
    assert first.refusal("join", code=code) == "in_room"
    second.ask("leave", "left")
    first.news()
    assert first.ask("join", "room", code=code)["code"] == code


@pytest.mark.parametrize("removal", [moderation.ban, deletion.delete])
@pytest.mark.parametrize(("has_begun", "ending"), [(False, (None, "abandoned")), (True, (0, "removed"))])
def test_a_ban_or_a_deletion_ends_it(venue, hall, ada, bo, removal, has_begun, ending):
    come(venue, book(hall, ada, bo), *[ada, bo][: 1 + has_begun])
    listed(venue, ada, watching=True, state="your_turn" if has_begun else "waiting")
    hall.store.transact(lambda tx: removal(hall, tx, bo.uid))
    venue.until(lambda: heard(hall) and not hall.store.keys("mace"))
    assert (heard(hall), feed(ada)["games"], audit(hall).problems) == ([ending], [], [])
    assert removal is moderation.ban or not hall.store.keys("notices")


def test_a_guests_booking_passes_to_their_account(venue, hall, ada, guest):
    cy = guest()
    venue.enter(cy)
    code = book(hall, cy, ada)
    assert '"expected": true' in cy.get(f"/mace/{code}").text
    come(venue, code, ada)
    cy.register("cy")
    listed(venue, cy, page=f"/mace/{code}")
    come(venue, code, cy)[0].ask("leave", "left")
    (result,) = venue.until(lambda: hall.store.get(HEARD))
    assert [player.uid for player in result.players] == [cy.uid, ada.uid]


def test_nobody_is_left_booked_against_themselves(venue, hall, ada, guest):
    browser = guest()
    venue.enter(browser)
    book(hall, browser, ada)
    browser.log_in("ada")
    assert (heard(hall), feed(ada)["games"]) == ([(None, "abandoned")], [])


def test_a_restored_booking_has_its_full_time_and_is_fought(venue, hall, clock, ada, bo, tmp_path):
    code = book(hall, ada, bo)
    wait(hall, 500)
    assert (inspection.damaged(hall), audit(hall).problems) == ([], [])
    assert b"ada" not in hall.store.read(bookings.document(code).key)
    archive.write(hall.store, tmp_path / "backup.zip")
    clock.jump(86400)
    restored = open_hall(Config(data=tmp_path / "restored"), clock)
    archive.restore(restored.store, archive.read(tmp_path / "backup.zip"))
    restored.store.transact(restored.uptime.begin)
    restored.games.append(Cup())
    (game,) = restored.game(mace.Mace).engagements(ada.uid)
    assert game.deadline == clock.now + 600
    with closing(Venue(restored)) as there:
        first, second = (there.admit(restored, player_of(hall, one)) for one in (ada, bo))
        for client in first, second:
            client.ask("join", "room", code=code)
        first.ask("leave", "left")
        assert there.until(lambda: heard(restored)) == [(1, "left")]


def test_damaged_documents_hold_nothing_else_up(venue, hall, ada, bo):
    damaged, _ = book(hall, ada, bo), book(hall, ada, bo)
    keys = bookings.document(damaged).key, players.document(bo.uid).key
    hall.store.transact(lambda tx: tx.writes.update(dict.fromkeys(keys, b"{")))
    assert (len(inspection.damaged(hall)), len(feed(ada)["games"]), feed(bo)["games"]) == (2, 1, [])
    wait(hall, 600)
    assert heard(hall) == [(None, "abandoned")]


def test_what_cannot_be_fought_is_refused(venue, hall, ada, bo):
    def refusal(**terms):
        with pytest.raises(Refusal) as refused:
            book(hall, ada, bo, **terms)
        return refused.value.code

    assert refusal(stake=10) == "bad_request"
    hall.store.transact(lambda tx: moderation.ban(hall, tx, bo.uid))
    assert refusal() == "login_required"
    venue.stop()
    assert (refusal(), hall.store.keys("mace")) == ("mace_unavailable", [])
