"""The system clock is set back, by an hour or after a jump of 20 days."""

import pytest

from game.hall import chat
from game.hall.people import sessions
from game.hall.refusal import Refusal
from game.hall.scores.ratings import PAIRING_LIMIT
from game.hall.upkeep import sweeper
from game.mace import tickets
from game.matches import computer
from game.web.guarding.guesses import counted_guess
from tests.admin.panel import log_in
from tests.hall.finished import GUEST, finish, register

HOUR, DAY = 3600, 24 * 3600


@pytest.mark.parametrize("settings_given", [{"BANDE_LIMIT_LOGIN": "2 per 5 minutes"}])
def test_a_rate_limit_locks_nobody_out_and_names_no_longer_wait_than_its_own(ada, clock):
    for _ in range(2):
        ada.log_in("ada", "not her password")
    clock.now -= 30
    assert ada.log_in("ada").headers["Retry-After"] == "300"
    clock.now -= HOUR
    assert ada.log_in("ada").status == 200


def test_wrong_guesses_are_limited_afresh(hall, clock):
    def guess():
        with counted_guess(hall, "1 per minute", "code", "192.0.2.1"):
            raise Refusal("no_such_code")

    for _ in range(2):
        with pytest.raises(Refusal, match="no_such_code"):
            guess()
        with pytest.raises(Refusal, match="too_many") as refused:
            guess()
        assert refused.value.details == {"seconds": 60}
        clock.now -= HOUR


def test_the_chat_goes_on_in_order(hall, clock):
    for _ in range(chat.MOST_MESSAGES):
        chat.post(hall, "pool-1", GUEST, "before", None)
    heard = chat.latest(hall.store, "pool-1")
    clock.now -= HOUR
    chat.post(hall, "pool-1", GUEST, "after", None)
    assert [message.text for message in chat.since(hall, "pool-1", heard)] == ["after"]


def test_the_sweeper_and_the_computer_claim_their_turns_again(hall, clock, monkeypatch):
    swept = []
    monkeypatch.setattr(sweeper, "sweep", swept.append)
    hall.counts.add("sweeping", 1, sweeper.LEASE_SECONDS, clock.now + HOUR)  # By a worker that then died.
    for _ in range(2):
        sweeper.sweep_in_turn(hall)
        assert computer.think(hall, "position", lambda *_: "move") == "move"
        clock.now -= HOUR
    assert len(swept) == 2


@pytest.mark.parametrize("noticed_by", ["request", "tidying"])
def test_a_session_renewed_in_the_future_stays_but_for_no_longer_than_usual(hall, clock, ada, noticed_by):
    clock.now += 20 * DAY
    assert ada.session()["user"]
    clock.now -= 20 * DAY
    if noticed_by == "request":
        assert ada.session()["user"]
    else:
        sessions.remove_expired(hall)
        assert hall.store.keys(sessions.FOLDER)
    clock.now += sessions.ACCOUNT_LIFETIME + 1
    assert ada.session()["user"] is None


def test_the_admin_logs_in_again(visitor, clock):
    admin = log_in(visitor())
    clock.now -= 5
    assert admin.get("/admin/").status == 200
    clock.now -= HOUR
    assert admin.get("/admin/").headers["Location"] == "/admin/login"
    assert log_in(admin).get("/admin/").status == 200


def test_a_duels_ticket_does_not_work_a_second_time(hall, clock):
    ticket = tickets.issue(hall, GUEST, origin="http://localhost", address="192.0.2.1")
    clock.now += 29
    tickets.redeem(hall, ticket, None)
    for step, code in ((-88, "ticket_used"), (88, "ticket_used"), (-HOUR, "ticket_expired")):
        clock.now += step
        with pytest.raises(Refusal, match=code):
            tickets.redeem(hall, ticket, None)


def test_a_pairing_is_rated_again(hall, clock):
    pair = register(hall, "ada", "bo")
    clock.now += 20 * DAY
    for _ in range(PAIRING_LIMIT):
        finish(hall, *pair)
    clock.now -= 5
    assert finish(hall, *pair) is None
    clock.now -= 20 * DAY
    assert finish(hall, *pair)
