import pytest

from game.hall.money import wallet
from game.hall.money.audit import audit
from game.hall.people import accounts, top_up
from game.hall.refusal import Refusal
from game.hall.settings import SETTINGS, HallSettings
from tests.arrange import set_terms
from tests.pool.players import start_game
from tests.rooms.players import open_room

DAY = 24 * 3600


@pytest.fixture
def set_balance(data):
    return lambda player, amount: (data / player.uid / "stankonta.txt").write_text(str(amount))


def test_a_broke_player_tops_up_to_the_floor_once_a_calendar_day(hall, clock, ada, set_balance):
    set_balance(ada, 35)
    assert ada.session()["user"]["top_up"] == 165
    assert ada.do("/api/top_up")["user"]["balance"] == 200
    line = ada.get("/api/ledger").json["lines"][0]
    assert (line["kind"], line["amount"]) == ("top_up", 165)
    set_balance(ada, 0)
    clock.now += DAY - clock.now % DAY - 1
    assert ada.post("/api/top_up").refusal == (409, "topped_up_today")
    assert "Running low?" not in ada.get("/").text
    clock.now += 1
    assert all("Collect 200 coins" in ada.get(page).text for page in ("/", "/account"))
    assert ada.do("/api/top_up")["amount"] == 200
    assert audit(hall).problems == []


def test_a_step_back_over_midnight_pays_no_day_twice(clock, ada, set_balance):
    clock.now += DAY - clock.now % DAY
    set_balance(ada, 0)
    ada.do("/api/top_up")
    set_balance(ada, 0)
    for step in (-3600, 7200):
        clock.now += step
        assert ada.post("/api/top_up").refusal == (409, "topped_up_today")


def test_the_top_up_is_daily_again_once_a_jump_forward_is_corrected(clock, ada, set_balance):
    for days in (20, -20, 1):
        clock.now += days * DAY
        set_balance(ada, 0)
        assert ada.do("/api/top_up")["amount"] == 200
        set_balance(ada, 0)
        assert ada.post("/api/top_up").refusal == (409, "topped_up_today")


def test_a_refusal_at_the_floor_does_not_use_up_the_day(ada, set_balance):
    set_balance(ada, 200)
    assert ada.post("/api/top_up").refusal == (409, "not_broke")
    set_balance(ada, 199)
    assert ada.do("/api/top_up")["amount"] == 1


def test_coins_in_a_pot_count(ada, bo, set_balance):
    set_balance(ada, 200)
    set_balance(bo, 60)
    assert start_game(ada, bo).balances() == [150, 10]
    assert (ada.session()["user"]["top_up"], ada.post("/api/top_up").refusal) == (0, (409, "not_broke"))
    assert bo.do("/api/top_up")["amount"] == 140


def test_only_what_is_really_in_a_pot_counts(hall, ada, bo, set_balance):
    start_game(ada, bo)
    set_terms(hall, blind=5)
    open_room(ada, stake=100)
    set_balance(ada, 0)
    assert ada.do("/api/top_up")["amount"] == 150


def test_two_requests_at_once_pay_once(hall, ada, set_balance, monkeypatch):
    set_balance(ada, 0)
    account, book = accounts.load(hall.store, ada.uid), wallet.book

    def overtaken(*booking):
        monkeypatch.undo()
        assert top_up.take(hall, account) == 200
        book(*booking)

    monkeypatch.setattr(wallet, "book", overtaken)
    with pytest.raises(Refusal, match="topped_up_today"):
        top_up.take(hall, account)
    assert (ada.balance(), audit(hall).problems) == (200, [])


def test_a_double_click_returns_to_the_lobby_both_times(ada, set_balance):
    set_balance(ada, 0)
    assert [ada.submit("/account/top-up?back=lobby").headers["Location"] for _ in range(2)] == ["/", "/"]
    assert ada.get("/").text.count("top-up is booked") == 1
    assert ada.balance() == 200


def test_a_frozen_wallet_is_not_topped_up(ada, set_balance):
    set_balance(ada, "lots")
    assert ada.post("/api/top_up").refusal == (409, "wallet_frozen")


def test_the_floor_is_never_above_the_starting_balance(hall, ada, set_balance):
    hall.store.transact(lambda tx: tx.put(SETTINGS, HallSettings(starting_balance=80)))
    set_balance(ada, 30)
    assert ada.do("/api/top_up")["amount"] == 50
