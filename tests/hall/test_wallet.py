import pytest

from game.hall.money import ledger, wallet
from game.hall.money.audit import audit
from game.hall.money.ledger import Entry
from game.hall.refusal import Refusal
from tests.rooms.players import start
from tests.visitor import PASSWORD


@pytest.fixture
def file(data, ada):
    return data / ada.uid / "stankonta.txt"


def book(hall, uid, amount):
    hall.store.transact(lambda tx: wallet.book(tx, uid, Entry(at=0, kind="grant", amount=amount)))


def history(hall, uid):
    return [(line.kind, line.amount, line.balance) for line in ledger.lines(hall.store, uid)]


def test_a_new_account_gets_a_thousand_coins_with_a_ledger_line(hall, ada, file):
    assert (ada.balance(), file.read_text()) == (1000, "1000\n")
    assert history(hall, ada.uid) == [("grant", 1000, 1000)]


def test_a_balance_never_goes_below_zero(hall, ada):
    with pytest.raises(Refusal, match="balance_too_low"):
        book(hall, ada.uid, -1001)
    book(hall, ada.uid, -1000)
    assert ada.balance() == 0


def test_a_long_ledger_is_kept_in_segments(hall, ada, data):
    def many(tx):
        for _ in range(250):
            wallet.book(tx, ada.uid, Entry(at=0, kind="grant", amount=1))

    hall.store.transact(many)
    assert sorted(path.name for path in (data / ada.uid / "ledger").iterdir()) == ["1.json", "2.json"]
    assert [balance for _, _, balance in history(hall, ada.uid)] == list(range(1000, 1251))
    assert audit(hall).problems == []


@pytest.mark.parametrize(
    "content",
    [
        b"1500",
        b"\xef\xbb\xbf1500\r\n",
        b"  1500 \t\n\n",
        b"1500.00",
        b"1500,00\n",
        b"1500.0",
        b"+01500",
        *("1500\r\n".encode(encoding) for encoding in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        b"\xfe\xff" + "1500".encode("utf-16-be"),
    ],
)
def test_an_edit_by_hand_reads_as_meant_and_is_booked(hall, ada, file, content):
    file.write_bytes(content)
    assert ada.balance() == 1500
    assert history(hall, ada.uid)[1:] == [("adjustment", 500, 1500)]
    report = audit(hall)
    assert (report.problems, [line.amount for _, line in report.adjustments]) == ([], [500])


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"1.500",
        b"1,500",
        b"1.000",
        b"15.50",
        b"-5",
        b"1e3",
        b"lots",
        b"1\n2",
        b"9" * 30,
        b"\0" * 5,
        b"\xff",
        b"15\0\0",
        b"\0\x0000",
        b"1500\n\0",
        "1500".encode("utf-16")[:-1],
    ],
)
def test_an_unclear_balance_freezes_that_wallet_and_is_not_overwritten(ada, bo, file, content):
    file.write_bytes(content)
    reply = ada.post("/api/pool/1/sit")
    assert reply.refusal == (409, "wallet_frozen")
    assert f"{ada.uid}/stankonta.txt" in reply.json["message"]
    assert (ada.balance(), bo.balance(), file.read_bytes()) == (None, 1000, content)


@pytest.mark.parametrize("name", ["stankonta.txt", "ledger.json"])
def test_a_frozen_wallet_is_owed_its_credits_until_it_is_mended(hall, ada, data, name):
    path = data / ada.uid / name
    sound = path.read_bytes()
    path.write_text("?")
    hall.store.transact(lambda tx: wallet.pay(tx, ada.uid, Entry(at=0, kind="grant", amount=70)))
    assert path.read_text() == "?"
    path.write_bytes(sound)
    assert (audit(hall).owed, audit(hall).problems) == (70, [])
    assert [ada.balance(), ada.balance()] == [1070, 1070]
    assert (audit(hall).owed, audit(hall).problems) == (0, [])


def test_a_frozen_wallet_is_owed_every_refund_and_win(hall, ada, bo, file):
    drawn, won = start(ada, bo, stake=100), start(ada, bo, stake=30)
    file.write_text("?")
    for player in (ada, bo):
        player.do(drawn + "offer_draw")
    bo.do(won + "resign")
    file.write_text("870")
    assert (ada.balance(), bo.balance(), audit(hall).problems) == (1030, 970, [])
    assert history(hall, ada.uid)[-2:] == [("refund", 100, 970), ("win", 60, 1030)]


def test_a_frozen_wallet_is_closed_at_its_ledgers_figure(hall, ada, file):
    file.write_text("?")
    ada.do("/api/delete_account", password=PASSWORD)
    assert history(hall, ada.uid) == [("grant", 1000, 1000), ("closing", -1000, 0)]


def test_a_balance_may_grow_beyond_what_can_be_typed(hall, ada, file):
    file.write_text("9" * 15)
    book(hall, ada.uid, 1)
    assert ada.balance() == 10**15
