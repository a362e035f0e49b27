import csv
import io
import re

import pytest

from game.hall.money.audit import audit
from game.hall.people import accounts
from game.hall.refusal import Refusal
from game.hall.upkeep import moderation
from tests.admin.panel import carry_out, screen, words
from tests.visitor import TABLE
from tests.web.routes import documents


def listed(admin, query):
    return re.findall(r'href="/admin/players/\d+">([^<]+)', admin.get("/admin/players" + query).text)


def test_the_list_is_searched_and_paged_and_reads_only_the_page_shown(admin, hall, monkeypatch):
    logins = [f"Player{number:02}" for number in range(52)] + ["r5"]
    for login in logins:
        accounts.register(hall, login, "a long password")
    read, original = [], hall.store.stamp
    monkeypatch.setattr(hall.store, "stamp", lambda key: read.append(key) or original(key))
    assert listed(admin, "?page=2") == logins[50:]
    assert {key for key in read if key.endswith("/account.json")} == {
        f"{n}/account.json" for n in (51, 52, 53)
    }
    assert listed(admin, "") == logins[:50]
    assert listed(admin, "?q=+R5+&page=7") == ["r5", "Player50", "Player51"]
    assert admin.get("/admin/players?page=x").status == 400


@pytest.mark.parametrize("name", ["1/account.json", "1/stankonta.txt", "1/ledger.json", "logins/ada.json"])
def test_a_damaged_file_is_named_and_breaks_no_screen(admin, ada, bo, data, name):
    ada.do(TABLE + "sit")
    (data / name).write_text("{")
    assert f"{name} cannot be read" in screen(admin, "/players")
    assert "bo 1,000" in screen(admin, "/players")
    assert (f"{name} cannot be read" in screen(admin, "/players/1")) == name.startswith("1/")
    assert "Online 1" in screen(admin, "/")


def test_a_rank_shows_at_once_at_the_table(admin, game):
    carry_out(admin, "/players/1/rank", rank="vip")
    status = game.status
    assert (status["seats"][0]["rank"], status["players"][0]["rank"]) == ("vip", "vip")
    assert "ada VIP" in screen(admin, "/players")
    assert "ada VIP" in words(game.players[0].get("/account"))
    assert admin.submit("/admin/players/1/rank", rank="king").status == 422


def test_a_balance_is_changed_with_a_reason_and_is_no_hand_edit(admin, ada, hall):
    carry_out(admin, "/players/1/balance", amount="+50", reason="Cup prize")
    carry_out(admin, "/players/1/balance", amount="− 20", reason="Chalk")
    for amount, reason, complaint in [
        ("-1031", "All", "Amount: At most 1030 can be taken."),
        ("0", "Nothing", "Amount: Zero"),
        ("5", " ", "Reason: Enter 1 to 200 characters."),
    ]:
        assert complaint in words(admin.submit("/admin/players/1/balance", amount=amount, reason=reason))
    assert ada.balance() == 1030
    assert "Changed by the admin Cup prize" in screen(admin, "/players/1")
    assert screen(admin, "/log").count("Balance changed") == 2
    assert (audit(hall).adjustments, audit(hall).problems) == ([], [])


def test_an_action_that_cannot_be_logged_does_not_happen(admin, ada, data):
    (data / "admin/log.json").write_text("{")
    assert admin.submit("/admin/players/1/balance", amount="5", reason="Gift").status == 503
    assert ada.balance() == 1000
    assert "admin/log.json cannot be read" in screen(admin, "/")


def test_the_ledger_is_paged_across_its_segments(admin, ada, hall):
    hall.store.transact(
        lambda tx: [moderation.adjust_balance(hall, tx, "1", 1, f"n{n}.") for n in range(120)]
    )
    pages = [screen(admin, f"/players/1?page={number}") for number in (1, 2, 3)]
    assert re.findall(r"n(\d+)\.", " ".join(pages)) == [str(n) for n in reversed(range(120))]


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("de", ";")])
def test_the_csv_suits_the_spreadsheet_and_holds_no_formula(admin, ada, language, separator):
    notes = {"=1+1": "'=1+1", "@x": "'@x", "-2": "'-2", "a;=1,+2": "a;'=1,'+2", 'Grüße, "du"': 'Grüße, "du"'}
    for note in notes:
        carry_out(admin, "/players/1/balance", amount="-1", reason=note)
    reply = admin.get(f"/admin/players/1/ledger.csv?lang={language}")
    assert reply.text.startswith("\ufefftime_utc")
    rows = list(csv.reader(io.StringIO(reply.text), delimiter=separator))
    assert rows[2][:4] == ["2027-01-15 08:00:00", "admin", "-1", "999"]
    assert [row[5] for row in rows[2:]] == list(notes.values())


def test_a_ban_resigns_the_game_ends_the_sessions_and_is_told_at_login(admin, game):
    ada, bo = game.players
    carry_out(admin, "/players/1/ban")
    assert (bo.balance(), bo.status()["seats"][0]) == (1050, None)
    assert ada.post(TABLE + "sit").refusal == (401, "login_required")
    assert ada.log_in("ada", "a wrong guess").refusal == (401, "wrong_login")
    assert ada.log_in("ada").refusal == (403, "banned")
    carry_out(admin, "/players/1/unban")
    assert ada.session()["user"] is None
    assert ada.log_in("ada").json["user"]["balance"] == 950


def test_a_reset_password_replaces_the_old_one_and_ends_the_sessions(admin, ada):
    assert "at least 8" in words(admin.submit("/admin/players/1/password", new_password="short"))
    carry_out(admin, "/players/1/password", new_password=" handed over ")
    assert ada.session()["user"] is None
    assert ada.log_in("ada").status == 401
    assert ada.log_in("ada", "handed over").status == 200


def test_a_change_that_is_overtaken_by_a_deletion_books_nothing(admin, ada, hall):
    carry_out(admin, "/players/1/delete")
    before = documents(hall)
    with pytest.raises(Refusal, match="no_such_player"):
        hall.store.transact(lambda tx: moderation.adjust_balance(hall, tx, ada.uid, 50, "Late"))
    assert documents(hall) == before


def test_a_deletion_resigns_the_game_and_leaves_no_name_in_the_log(admin, game):
    assert "cannot be undone" in screen(admin, "/players/1/delete")
    carry_out(admin, "/players/1/delete")
    assert game.players[1].balance() == 1050
    assert "Account deleted: Former account 1" in screen(admin, "/log")
    assert admin.get("/admin/players/1").status == 404
