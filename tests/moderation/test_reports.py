import pytest

from admin import inspection
from game.hall.people import reporting, reports
from game.hall.upkeep import sweeper
from game.store import Document
from tests.admin.panel import carry_out, screen, words
from tests.kniffel.parties import gather
from tests.rooms.players import page_of, start
from tests.visitor import PASSWORD, TABLE
from tests.web.routes import documents

FLAG = TABLE + "chat/report"


def test_a_message_reaches_the_admin_with_a_chat_that_outlasts_the_game(admin, ada, bo, visitor, insult):
    ada.do(FLAG, number=insult, reason="abuse", note=" again\nand again ")
    bo.do(TABLE + "leave")
    visitor().register("cy").do(TABLE + "sit")
    assert ada.get(TABLE + "chat").json["messages"] == []
    assert "Reports: 1" in screen(admin, "/")
    for path in ("/reports", "/players/2"):
        assert "bo Insults or harassment" in screen(admin, path)
    page = admin.get(f"/admin/reports/1-2-{insult}")
    assert '<mark dir="auto">&lt;b&gt;you&lt;/b&gt; fool</mark>' in page.text
    for text in ("Reported by ada", "again and again", "ada Good luck!"):
        assert text in words(page)


@pytest.mark.parametrize("begin", [start, gather])
def test_a_guest_in_a_room_is_reported_by_a_spectator(admin, hall, ada, guest, begin):
    rude, watcher = guest(), guest()
    room = begin(ada, rude)
    rude.do(room + "chat", text="boo")
    watcher.get(page_of(room))
    (said,) = watcher.get(room + "chat").json["messages"]
    watcher.do(room + "chat/report", number=said["number"], reason="spam")
    (report,) = reports.ids(hall.store)
    page = screen(admin, f"/reports/{report}")
    assert "boo" in page
    assert "A guest has no account" in page


def test_a_report_from_the_profile_has_the_chat_that_the_two_share(admin, ada, visitor, insult):
    assert "/players/bo/report" in ada.get("/players/bo").text
    assert "/report" not in ada.get("/players/ada").text
    for reporter in (ada, visitor().register("cy")):
        assert reporter.submit("/players/bo/report", reason="cheating").status == 303
    assert "fool" in screen(admin, "/reports/1-2-0")
    assert "No chat is attached" in screen(admin, "/reports/3-2-0")


def test_bad_reports_are_refused_and_store_nothing(hall, ada, bo, insult):
    assert bo.post(FLAG, number=insult, reason="spam").refusal == (409, "own_report")
    assert ada.post(FLAG, number=insult + 1, reason="spam").refusal == (404, "no_such_message")
    assert ada.post(FLAG, number=insult, reason="ugly").refusal == (400, "bad_request")
    for note in ("x" * 301, "a\0b", "a\u202eb"):
        assert ada.post(FLAG, number=insult, reason="spam", note=note).refusal == (422, "note_invalid")
    unreasoned = ada.submit("/players/bo/report", note="kept")
    assert (unreasoned.status, 'value="kept"' in unreasoned.text) == (422, True)
    assert reports.ids(hall.store) == []


def test_repeating_changes_nothing_and_costs_nothing(hall, ada, insult):
    ada.do(FLAG, number=insult, reason="abuse")
    before = documents(hall)
    for _ in range(reporting.PER_PLAYER + 1):
        ada.do(FLAG, number=insult, reason="spam")
    assert documents(hall) == before
    assert ada.submit("/players/bo/report", reason="name").status == 303


def test_a_player_has_so_many_an_hour_and_so_many_open(ada, bo, clock):
    room = start(ada, bo)

    def report():
        clock.now += 3
        bo.do(room + "chat", text="boo")
        number = ada.get(room + "chat").json["messages"][-1]["number"]
        return ada.post(room + "chat/report", number=number, reason="spam").refusal

    assert [report() for _ in range(6)] == [(200, None)] * 5 + [(429, "too_many")]
    clock.jump(reporting.LIMIT_SECONDS)
    assert [report() for _ in range(6)] == [(200, None)] * 5 + [(409, "too_many_reports")]


def test_guests_cannot_fill_the_queue(monkeypatch, ada, visitor, guest, insult):
    monkeypatch.setattr(reporting, "MOST_OF_GUESTS", 1)
    monkeypatch.setattr(reporting, "MOST_OPEN", 2)
    first, second = guest(), guest()
    for one in (first, second):
        one.do("/api/pool/computer", level=1)
    everyone = first, second, ada, visitor().register("cy")
    refusals = [one.post(FLAG, number=insult, reason="spam").refusal[1] for one in everyone]
    assert refusals == [None, "reports_full", None, "reports_full"]


def test_closing_is_logged_once(admin, hall, ada, bo):
    ada.submit("/players/bo/report", reason="name")
    for _ in range(2):
        carry_out(admin, "/reports/1-2-0/close")
    assert screen(admin, "/log").count("Report closed: bo") == 1
    assert (reports.ids(hall.store), admin.get("/admin/reports/1-2-0").status) == ([], 404)


def test_a_report_expires(hall, ada, bo, clock):
    ada.submit("/players/bo/report", reason="name")
    for wait, left in ((reports.LIFETIME_SECONDS - 1, 1), (sweeper.TIDY_SECONDS, 0)):
        clock.now += wait
        sweeper.tidy(hall)
        assert len(reports.ids(hall.store)) == left


def test_a_damaged_report_is_named_and_can_be_closed(admin, hall, ada, bo):
    hall.store.transact(lambda tx: tx.put(Document("reports/1-2-0.json", bytes), b"{"))
    assert [error.key for error in inspection.damaged(hall)] == ["reports/1-2-0.json"]
    for path in ("/reports", "/reports/1-2-0"):
        assert "reports/1-2-0.json cannot be read" in screen(admin, path)
    carry_out(admin, "/reports/1-2-0/close")
    assert inspection.damaged(hall) == []


def test_only_its_maker_downloads_it(ada, bo, insult):
    ada.do(FLAG, number=insult, reason="abuse", note="unkind")
    own, theirs = ada.get("/account/data/download"), bo.get("/account/data/download")
    (report,) = own.json["reports"]
    assert (report["about"], report["note"], len(report["chat"])) == ("bo", "unkind", 1)
    assert (theirs.json["reports"], "unkind" in theirs.text, "fool" in own.text) == ([], False, False)


def test_a_deleted_account_leaves_no_report_and_no_words(hall, ada, bo, visitor, insult):
    for reporter in (ada, visitor().register("cy")):
        reporter.do(FLAG, number=insult, reason="abuse")
    ada.do("/api/delete_account", password=PASSWORD)
    (left,) = reports.ids(hall.store)
    assert (left.by, [said.login for said in hall.store.get(reports.document(left)).chat]) == ("3", ["bo"])
    bo.do("/api/delete_account", password=PASSWORD)
    assert reports.ids(hall.store) == []
