import pytest

from admin import inspection, missing
from game.hall.money.audit import audit
from tests.admin.panel import carry_out, screen, words
from tests.formats import busy_hall
from tests.visitor import PASSWORD, TABLE
from tests.web.routes import documents


def told(player):
    return [one for one in player.get("/api/me/get_status").json["notices"] if one["kind"] == "renamed"]


def register(visitor, login):
    newcomer = visitor()
    newcomer.session()
    return newcomer.post("/api/register", login=login, password=PASSWORD).refusal


def test_a_busy_player_keeps_everything_and_shows_under_the_new_name(hall, visitor, request):
    kept, ada = busy_hall.fill(hall, visitor), visitor()
    ada.cookies, admin = kept["cookies"]["ada"], request.getfixturevalue("admin")
    before, games = ada.get("/api/players/ada").json, ada.get("/api/players/ada/history").json["games"]
    carry_out(admin, "/players/1/rename", login="Adele")
    assert ada.get("/api/players/adele").json["records"] == before["records"]
    assert ada.get("/api/players/adele/history").json["games"] == games
    places = [TABLE, kept["party"], *kept["boards"].values()]
    assert {ada.status(place)["you"] for place in places} == {0}
    pages = [TABLE + "chat", "/api/leaderboard?game=chess", "/api/players/bo/history?page=6"]
    for path in (*pages, "/api/lobby/get_status", *(place + "get_status" for place in places)):
        text = ada.get(path).text
        assert ('"Adele"' in text, '"ada"' in text) == (True, False), path
    assert (audit(hall).problems, inspection.damaged(hall), missing.find(hall)) == ([], [], [])


def test_the_player_is_told_and_again_when_the_old_name_logs_them_in(admin, ada, visitor):
    carry_out(admin, "/players/1/rename", login="Adele")
    (notice,) = told(ada)
    assert "changed your name to Adele" in notice["text"]
    ada.do("/api/me/dismiss", number=notice["number"])
    assert (visitor().log_in("adele").status, told(ada)) == (200, [])
    assert visitor().log_in("ada", "not the password").refusal == (401, "wrong_login")
    for _ in range(2):
        assert visitor().log_in("Ada").json["user"]["login"] == "Adele"
    assert len(told(ada)) == 1
    assert "Player renamed: Adele" in screen(admin, "/log")


def test_the_old_name_is_reserved_until_the_account_goes(admin, hall, ada, bo, visitor, guest):
    carry_out(admin, "/players/1/rename", login="Adele")
    assert register(visitor, "ADA") == (409, "login_taken")
    assert guest().post("/api/rooms", game="chess", name="Ada").refusal == (409, "name_taken")
    assert "That name is taken" in words(admin.submit("/admin/players/2/rename", login="ada"))
    assert bo.get("/players/ada").status == 404
    assert ada.get("/account/data/download").json["former_names"] == ["ada"]
    ada.do("/api/delete_account", password=PASSWORD)
    assert [key for key, raw in documents(hall).items() if "ada" in key or b"Adele" in raw] == []
    assert register(visitor, "ada") == (200, None)


def test_a_name_can_be_given_back_or_change_its_case(admin, hall, ada):
    for login in ("Adele", "ada", "ADA"):
        carry_out(admin, "/players/1/rename", login=login)
    assert ada.session()["user"]["login"] == "ADA"
    names = sorted(key for key in documents(hall) if "logins/" in key)
    assert names == ["former-logins/adele.json", "logins/ada.json"]


@pytest.mark.parametrize("login", ["", "a/b", "x" * 21, "BO", "ada", "Tr0ll"])
def test_a_bad_name_changes_nothing(admin, hall, ada, bo, login):
    carry_out(admin, "/refused-names", names="troll")
    before = documents(hall)
    assert (admin.submit("/admin/players/1/rename", login=login).status, documents(hall)) == (422, before)
