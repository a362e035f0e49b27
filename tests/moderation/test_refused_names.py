import pytest

from admin import inspection
from game.hall.people import refused_names
from game.store import Document
from tests.admin.panel import carry_out, screen
from tests.visitor import PASSWORD


@pytest.mark.parametrize(
    ("entry", "refused", "allowed"),
    [
        (
            "troll",
            ["TROLL", "t_r o.ll", "Tr0ll", "tro11", "Tróll", "\u0422r\u043ell", "\uff54roll"],
            ["Trolley"],
        ),
        ("troll*", ["Trolley"], ["Stroll"]),
        ("*troll", ["Stroll"], ["Trolley"]),
        ("*troll*", ["xXStrollerXx"], ["Trol"]),
        ("Rüpel", ["Ruepel", "RUPEL", "rüpel"], ["Rüpelin"]),
        ("\u0432\u043e\u0440", ["\u0412\u041e\u0420", "\u0412\u043e\u0440"], ["vor"]),
        ("*14*", ["Max14"], ["Maria"]),
        ("a.+", ["A"], ["ada"]),
    ],
    ids=ascii,
)
def test_an_entry_sees_through_disguises(entry, refused, allowed):
    assert [name for name in refused + allowed if refused_names.refuses((entry,), name)] == refused


def test_the_list_holds_for_accounts_guests_and_programs(admin, ada, guest):
    carry_out(admin, "/refused-names", names=" *troll* \r\n\r\nada\r\nJürgen")
    newcomer, refusal = guest(), (422, "name_refused")
    assert newcomer.post("/api/register", login="TheTr0ll", password=PASSWORD).refusal == refusal
    assert newcomer.post("/api/rooms", game="chess", name="Tr\u043ell").refusal == refusal
    assert newcomer.post("/api/kniffel/connect", username="troll", password="").refusal == refusal
    offer = newcomer.post("/api/register", login="Jürgen", password=PASSWORD).json["message"]
    assert "“Juergen2”" in offer
    assert newcomer.log_in("ada").status == 200
    assert "Accounts with such a name ada" in screen(admin, "/refused-names")
    assert "Refused names changed" in screen(admin, "/log")


@pytest.mark.parametrize("names", ["*", "a*b", "x" * 31, "a\0", "\n".join(map(str, range(301)))], ids=len)
def test_a_bad_list_is_refused_and_stays_in_the_form(admin, hall, names):
    reply = admin.submit("/admin/refused-names", names=names)
    assert (reply.status, names in reply.text, refused_names.load(hall.store)) == (422, True, ())


def test_a_damaged_list_shuts_nobody_out_and_is_replaced(admin, hall, visitor):
    hall.store.transact(lambda tx: tx.put(Document("refused-names.json", bytes), b"{"))
    visitor().register("troll")
    assert "refused-names.json cannot be read" in screen(admin, "/refused-names")
    assert len(inspection.damaged(hall)) == 1
    carry_out(admin, "/refused-names", names="troll")
    assert inspection.damaged(hall) == []
