import pytest

from game.hall.money.audit import audit
from game.hall.people import accounts
from game.hall.refusal import Refusal
from game.hall.upkeep import moderation
from game.pool import service, tables
from game.pool.pool import Pool
from game.pool.rules.state import Terms
from tests.pool.players import start_game
from tests.visitor import PASSWORD, TABLE


def test_a_deleted_account_leaves_no_name_or_note_and_its_uid_is_not_reused(hall, visitor, bo, data):
    leaver = visitor().register("Zebedee")
    hall.store.transact(lambda tx: tables.create(tx, Terms(name="Second")))
    start_game(leaver, bo)
    leaver.do(TABLE + "leave")
    leaver.do("/api/pool/2/sit")
    hall.store.transact(
        lambda tx: [moderation.adjust_balance(hall, tx, leaver.uid, 1, "for Zebedee") for _ in range(210)]
    )
    assert leaver.post("/api/delete_account", password="a wrong guess").refusal == (403, "wrong_password")
    assert leaver.do("/api/delete_account", password=PASSWORD)["user"] is None
    assert "zebedee" not in repr(dict(hall.store.cut(lambda _: True))).lower()
    report = audit(hall)
    assert (report.problems, report.balances) == ([], 1050)
    (data / "counters/accounts.json").unlink()
    assert visitor().register("Zebedee").uid == "3"


@pytest.mark.parametrize("written", ["1.500", "7000"])
def test_the_books_hold_after_a_frozen_or_edited_wallet_is_closed(hall, ada, bo, data, written):
    start_game(ada, bo)
    (data / "1/stankonta.txt").write_text(written)
    bo.do(TABLE + "leave")
    assert "Delete your account?" in ada.get("/account/delete").text
    assert ada.submit("/account/delete", password="a wrong guess").status == 403
    assert ada.submit("/account/delete", password=PASSWORD).status == 303
    assert "Your account is deleted." in ada.get("/").text
    report = audit(hall)
    assert (report.problems, report.balances, report.owed) == ([], 950, 0)


def test_a_damaged_ledger_is_left_alone_and_keeps_nobody_from_leaving(ada, data):
    (data / "1/ledger.json").write_text("{")
    ada.do("/api/delete_account", password=PASSWORD)
    assert ada.log_in("ada").status == 401
    assert (data / "1/ledger.json").read_text() == "{"


def test_a_seat_taken_while_a_ban_lands_is_given_up_and_none_is_taken_after(hall, ada):
    account, attempts = accounts.load(hall.store, ada.uid), []

    def ban_overtaken_once(tx):
        moderation.ban(hall, tx, ada.uid)
        if not attempts:
            attempts.append(service.sit(hall.game(Pool), 1, account, None))

    hall.store.transact(ban_overtaken_once)
    assert attempts[0].seat_of(ada.uid) == 0
    assert tables.SHELF.load(hall.store, 1).seats == (None, None)
    with pytest.raises(Refusal, match="login_required"):
        service.sit(hall.game(Pool), 1, account, None)
