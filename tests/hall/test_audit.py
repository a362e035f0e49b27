import shutil

import pytest

from game.hall.money import ledger
from game.hall.money.audit import audit
from tests.pool.players import start_game


@pytest.fixture(autouse=True)
def game(ada, bo):
    start_game(ada, bo)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_balances_and_pots_add_up_to_the_grants(hall):
    report = audit(hall)
    assert (report.balances, report.pots, report.granted, report.problems) == (1900, 100, 2000, [])


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("1/stankonta.txt", "950", "951", "1/stankonta.txt says 951, but its ledger says 950"),
        ("1/stankonta.txt", "950", "9.50", "1/stankonta.txt is damaged"),
        ("2/ledger.json", '"amount":-50', '"amount":-40', "line 2 of ledger 2"),
        ("2/ledger.json", "pool-1-1", "pool-1-2", "the pot of pool-1-2 holds 0"),
        ("pool/tables/1.json", '"pot":100', '"pot":99', "the pot of pool-1-1 holds 99"),
        ("pool/tables/1.json", '"pot":100', '"pot":101', "the hall holds 2001 coins, but 2000 were granted"),
        ("pool/tables/1.json", '"pot":100', '"pot"', "pool/tables/1.json is damaged"),
    ],
)
def test_any_tampering_is_named_and_left_as_it_is(hall, data, name, old, new, complaint):
    edit(data / name, old, new)
    tampered = (data / name).read_bytes()
    assert complaint in " ".join(audit(hall).problems)
    assert (data / name).read_bytes() == tampered


def test_an_overdraft_is_named_even_if_it_was_made_good(hall, ada):
    def overdraw(tx):
        books = ledger.load(tx, ada.uid)
        for amount in (-951, 951):
            books = ledger.appended(tx, ada.uid, books, ledger.Entry(at=0, kind="admin", amount=amount))
        tx.put(ledger.document(ada.uid), books)

    hall.store.transact(overdraw)
    assert audit(hall).problems == ["line 3 of ledger 1 goes from 950 by -951 to -1"]


def test_a_lost_account_folder_is_noticed(hall, data):
    shutil.rmtree(data / "2")
    assert "the ledgers put 50 in it" in " ".join(audit(hall).problems)
