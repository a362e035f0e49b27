"""A file is deleted; "Check the files" names it and mends it."""

import re

import pytest

from admin import missing
from app import open_hall
from game.hall.money.audit import audit
from game.hall.upkeep import lost_pots
from game.hall.upkeep.install import install
from game.web.config import Config
from tests.admin.panel import carry_out, screen
from tests.rooms.players import start
from tests.visitor import PASSWORD
from tests.web.routes import documents


def mend(admin, key):
    assert key in screen(admin, "/files")
    carry_out(admin, "/files")
    assert "Every file can be read." in screen(admin, "/files")


def test_the_stakes_of_a_lost_room_go_back_once(admin, ada, bo, hall, data):
    start(ada, bo, stake=25)
    [lost] = data.glob("rooms/open/*.json")
    other = start(ada, bo, stake=10)
    lost.unlink()
    mend(admin, f"rooms/open/{lost.name} It held a pot of 50.")
    carry_out(admin, "/files")
    assert (ada.balance(), bo.balance(), audit(hall).problems) == (990, 990, [])
    assert ada.status(other)["state"] == "playing"


def test_so_do_those_of_a_lost_table_though_two_admins_mend_at_once(game, hall, data, monkeypatch):
    (data / "pool/tables/1.json").unlink()
    refund = lost_pots.refund

    def overtaken(tx, *arguments):
        if "admin/log.json" in tx.reads:
            monkeypatch.undo()
            missing.mend(hall)
        refund(tx, *arguments)

    monkeypatch.setattr(lost_pots, "refund", overtaken)
    missing.mend(hall)
    assert game.balances() == [1000, 1000]


@pytest.mark.parametrize("pattern", ["logins/ada.json", "1/stankonta.txt", "codes/*", "rooms/players/1.json"])
def test_a_file_that_repeats_others_is_written_as_it_was(admin, ada, bo, data, pattern):
    start(ada, bo, stake=25)
    [file] = data.glob(pattern)
    content = file.read_bytes()
    file.unlink()
    mend(admin, str(file.relative_to(data)))
    assert file.read_bytes() == content


def test_of_two_accounts_with_one_name_the_first_keeps_it(admin, ada, visitor, data):
    (data / "logins/ada.json").unlink()
    second = visitor().register("Ada")
    mend(admin, "the second becomes Ada2")
    assert [visitor().log_in(name).json["user"]["uid"] for name in ("ada", "ada2")] == [ada.uid, second.uid]


def test_deleting_the_first_leaves_the_second_its_name(ada, visitor, data):
    (data / "logins/ada.json").unlink()
    second = visitor().register("ada")
    ada.do("/api/delete_account", password=PASSWORD)
    assert visitor().log_in("ada").json["user"]["uid"] == second.uid


def test_a_lost_account_comes_back_with_its_coins_and_no_way_in_but_the_admin(admin, ada, visitor, data):
    (data / "1/account.json").unlink()
    mend(admin, "1/account.json")
    assert (ada.session()["user"], visitor().log_in("ada").status) == (None, 401)
    carry_out(admin, "/players/1/password", new_password=PASSWORD)
    assert visitor().log_in("ada").json["user"]["balance"] == 1000


def test_a_lost_ledger_is_named_and_a_deleted_account_is_not(admin, ada, bo, data):
    bo.do("/api/delete_account", password=PASSWORD)
    (data / "1/ledger.json").unlink()
    page = screen(admin, "/files")
    assert (re.findall(r"(\S+) Put it back", page), "Mend them" in page) == (["1/ledger.json"], False)


def test_a_hall_without_its_format_file_is_not_set_up_anew(ada, hall, data):
    before = documents(hall)
    (data / "format.json").unlink()
    install(open_hall(Config(data=data)))
    assert documents(hall) == before
