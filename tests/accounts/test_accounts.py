import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from app import create_app
from game.hall.people import sessions
from game.hall.upkeep import sweeper
from game.web.config import from_environment
from tests.server import environment
from tests.visitor import PASSWORD, Visitor, through_app

DAY = 24 * 3600


@pytest.fixture
def guest(visitor):
    guest = visitor()
    assert guest.session()["user"] is None
    return guest


def user_with_cookie(visitor, cookie):
    other = visitor()
    other.session_id = cookie
    return other.session()["user"]


def test_registering_logs_in(guest, data):
    user = guest.do("/api/register", login="Ada_1-x", password=PASSWORD)["user"]
    assert user.items() >= {"uid": "1", "login": "Ada_1-x", "rank": "normal", "balance": 1000}.items()
    assert guest.session()["user"] == user
    stored = (data / "1/account.json").read_text()
    assert "$2b$" in stored
    assert PASSWORD not in stored


@pytest.mark.parametrize("login", ["a", "a" * 21, "ädä", "a b", "ab\n", "../x", "<b>", "", "١٢"])
def test_a_login_outside_the_pattern_is_refused(guest, login):
    assert guest.post("/api/register", login=login, password=PASSWORD).refusal == (422, "login_invalid")
    assert guest.post("/api/login", login=login, password=PASSWORD).refusal == (401, "wrong_login")


def test_logins_ignore_case(ada, guest):
    assert guest.post("/api/register", login="ADA", password=PASSWORD).refusal == (409, "login_taken")
    assert guest.log_in("aDa").json["user"]["login"] == "ada"


def test_of_several_who_register_one_name_at_once_one_gets_it(visitor):
    def register(login):
        rival = visitor()
        rival.session()
        return rival.post("/api/register", login=login, password=PASSWORD).status

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(register, ["cy", "CY", "Cy", "cY"])) == [200, 409, 409, 409]


@pytest.mark.parametrize(
    ("password", "error"),
    [("short", "password_too_short"), ("ä" * 37, "password_too_long"), ("abcd\0abcd", "password_has_nul")],
)
def test_an_unusable_password_is_refused(guest, password, error):
    assert guest.post("/api/register", login="cy", password=password).refusal == (422, error)


def test_an_umlaut_matches_however_the_keyboard_composed_it(guest, visitor):
    guest.do("/api/register", login="cy", password="k\u00e4sekuchen")
    assert visitor().log_in("cy", "ka\u0308sekuchen").status == 200


def test_a_wrong_password_does_not_log_in(ada, guest):
    assert guest.log_in("ada", "not her password").refusal == (401, "wrong_login")
    assert guest.session()["user"] is None


def test_logging_in_gives_a_new_id_and_token(ada, guest, visitor):
    cookie, token = guest.session_id, guest.csrf
    guest.do("/api/login", login="ada", password=PASSWORD)
    assert guest.session_id != cookie
    assert user_with_cookie(visitor, cookie) is None
    guest.csrf = token
    assert guest.post("/api/logout").refusal == (400, "csrf")


def test_a_session_is_dead_after_logout(ada, visitor):
    cookie = ada.session_id
    assert user_with_cookie(visitor, cookie)["login"] == "ada"
    assert ada.do("/api/logout")["user"] is None
    assert user_with_cookie(visitor, cookie) is None


def test_a_slow_request_cannot_bring_a_session_back(hall, ada):
    cookie = ada.session_id
    session = sessions.find(hall, cookie)
    ada.do("/api/logout")
    assert not sessions.update(hall, cookie, session)
    assert sessions.find(hall, cookie) is None


def test_an_unknown_id_is_never_adopted(visitor):
    guest = visitor()
    guest.session_id = "chosen-by-someone-else"
    guest.session()
    assert guest.session_id != "chosen-by-someone-else"


def test_a_session_lasts_while_it_is_used_and_is_then_cleared_away(hall, ada, bo, clock):
    for _ in range(2):
        clock.now += 20 * DAY
        assert ada.session()["user"]
    sweeper.tidy(hall)
    assert len(hall.store.keys(sessions.FOLDER)) == 1
    assert bo.session()["user"] is None


def test_visitors_and_guests_store_no_session(hall, guest, visitor):
    other = visitor()
    for path in ("/", "/login", "/register", "/pool/1"):
        assert other.get(path).status == 200
    room = guest.do("/api/rooms", game="chess")["code"]
    assert other.do(f"/api/rooms/{room}/join")["state"] == "playing"
    assert hall.store.keys(sessions.FOLDER) == []


def test_two_halls_on_one_host_keep_their_own_logins(ada, tmp_path, clock):
    other_hall = Visitor(
        through_app(create_app(from_environment(environment(tmp_path / "other")), clock=clock))
    )
    other_hall.cookies = ada.cookies
    other_hall.register("bo")
    assert [tab.session()["user"]["login"] for tab in (ada, other_hall)] == ["ada", "bo"]
    other_hall.do("/api/logout")
    assert ada.session()["user"]["login"] == "ada"


@pytest.mark.parametrize(
    ("typed", "offer"),
    [("Jürgen", "Juergen"), ("Ju\u0308rgen", "Juergen"), ("Zoë O’Neil", "Zoe_ONeil"), ("ádá", "ada2")],
)
def test_a_name_with_other_letters_is_offered_in_plain_ones(ada, guest, typed, offer):
    assert (
        f"How about “{offer}”?" in guest.post("/api/register", login=typed, password=PASSWORD).json["message"]
    )
    assert f'value="{offer}"' in guest.submit("/register", login=typed, password=PASSWORD).text


def test_it_can_be_typed_either_way_to_log_in(visitor):
    visitor().register("Juergen")
    assert visitor().log_in(" Jürgen").json["user"]["login"] == "Juergen"


def test_a_token_outlasts_a_long_game(app):
    assert app.config["WTF_CSRF_TIME_LIMIT"] is None


def test_changing_the_password_logs_other_devices_out(ada, visitor):
    phone = visitor()
    phone.log_in("ada")
    wrong = ada.post("/api/change_password", password="a wrong one", new_password="a new password")
    assert wrong.refusal == (403, "wrong_password")
    assert ada.do("/api/change_password", password=PASSWORD, new_password="a new password")["user"]
    assert phone.session()["user"] is None
    assert [phone.log_in("ada", each).status for each in (PASSWORD, "a new password")] == [401, 200]


def test_the_forms_register_change_the_password_and_log_out_and_in(visitor):
    cy = visitor()
    cy.get("/register")
    assert cy.submit("/register", login=" cy ", password=PASSWORD).headers["Location"] == "/"
    assert "1,000" in cy.get("/account").text
    assert cy.submit("/account", password=PASSWORD, new_password="a new password").status == 303
    assert "Your password is changed" in cy.get("/account").text
    assert "Your password is changed" not in cy.get("/account").text
    cy.submit("/logout")
    assert cy.get("/account").headers["Location"] == "/login?next=/account"
    cy.get("/login")
    back = cy.submit("/login?next=/account", login="cy", password="a new password")
    assert back.headers["Location"] == "/account"


def test_a_refused_form_keeps_the_name_as_text_and_says_why(guest):
    page = guest.submit("/register", login='"><b>', password=PASSWORD)
    assert page.status == 422
    assert "2 to 20 characters" in page.text
    assert 'value="&#34;&gt;&lt;b&gt;"' in page.text


@pytest.mark.parametrize("target", ["//example.org", "https://example.org", "/%5Cexample.org", "/%0Ax"])
def test_logging_in_never_leads_to_another_site(ada, guest, target):
    assert guest.submit(f"/login?next={target}", login="ada", password=PASSWORD).headers["Location"] == "/"


def test_a_lost_counter_overwrites_no_account(ada, visitor, data):
    (data / "counters/accounts.json").unlink()
    assert visitor().register("cy").uid == "2"
    assert ada.session()["user"]["login"] == "ada"


def test_a_mangled_hash_is_named_as_damage(ada, guest, data):
    path = data / "1/account.json"
    sound = path.read_text()
    for start in ("$04$" + "e" * 22, "$2b$03$" + "e" * 22, "$2b$39$" + "e" * 22, "$2b$04$" + "B" * 22):
        path.write_text(re.sub(r"\$2b\$04\$.{22}", start, sound))
        assert guest.log_in("ada").refusal == (503, "damaged")
