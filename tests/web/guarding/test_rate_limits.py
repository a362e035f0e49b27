from concurrent.futures import ThreadPoolExecutor

import pytest

from game.hall.upkeep import sweeper
from tests.admin.panel import log_in
from tests.server import Server
from tests.visitor import PASSWORD, TABLE

DEFAULTS = {f"BANDE_LIMIT_{name}": "" for name in ("ADMIN_LOGIN", "LOGIN", "PASSWORDS", "REGISTER")}


@pytest.fixture
def settings_given():
    return DEFAULTS


def bad_logins(guest, count):
    return [guest.log_in("ada", "not her password").status for _ in range(count)]


def test_eight_logins_in_five_minutes_by_page_and_api_together(ada, visitor, clock):
    guest = visitor()
    assert bad_logins(guest, 7) == [401] * 7
    assert guest.submit("/login", login="ada", password="not her password").status == 401
    clock.now += 100
    reply = visitor().log_in("ada")
    assert (reply.refusal, reply.headers["Retry-After"]) == ((429, "too_many"), "200")
    page = guest.submit("/login", login="ada", password=PASSWORD)
    assert (page.status, "try again in 200 s" in page.text) == (429, True)
    clock.now += 200
    assert guest.log_in("ada").status == 200


def test_five_registrations_in_ten_minutes(visitor):
    for number in range(5):
        visitor().register(f"player{number}")
    late = visitor()
    late.session()
    reply = late.post("/api/register", login="late", password=PASSWORD)
    assert (reply.status, reply.headers["Retry-After"]) == (429, "600")


def test_five_admin_logins_in_five_minutes(visitor):
    guest = visitor()
    guest.get("/admin/login")
    replies = [guest.submit("/admin/login", password="not the password") for _ in range(6)]
    assert [reply.status == 429 for reply in replies] == [False] * 5 + [True]
    assert replies[-1].headers["Retry-After"] == "300"


def test_guessing_the_password_from_inside_a_session_is_limited_too(ada):
    guess = {"password": "not her password", "new_password": PASSWORD}

    def at_every_door():
        by_json = [ada.post(path, **guess).status for path in ("/api/change_password", "/api/delete_account")]
        return by_json + [ada.submit(path, **guess).status for path in ("/account", "/account/delete")]

    assert [at_every_door() for _ in range(3)] == [[403] * 4, [403] * 4, [429] * 4]


def test_guessing_the_admins_password_from_inside_the_panel_is_limited_too(visitor):
    admin, guess = log_in(visitor()), {"password": "not the password", "new_password": PASSWORD}
    assert [admin.submit("/admin/password", **guess).status for _ in range(6)] == [422] * 5 + [429]


def test_fifty_moves_a_second_pass_and_a_flood_stops_only_its_sender(ada, bo, clock):
    for _ in range(300):
        clock.now += 1 / 50
        assert ada.post(TABLE + "leave").status == 403
    assert 429 in (ada.post(TABLE + "leave").status for _ in range(601))
    assert (bo.post(TABLE + "sit").status, ada.get(TABLE + "get_status").status) == (200, 200)


def test_right_passwords_and_refused_forms_use_up_nothing(ada, visitor):
    assert [visitor().log_in("ada").status for _ in range(30)] == [200] * 30
    guest = visitor()
    guest.session()
    for login, password in [("cy", "short"), ("ada", PASSWORD), ("c y", PASSWORD)] * 3:
        assert guest.post("/api/register", login=login, password=password).status in (409, 422)
    assert [
        ada.post("/api/change_password", password=PASSWORD, new_password="x").status for _ in range(9)
    ] == [422] * 9
    for number in range(4):
        visitor().register(f"player{number}")


def test_a_right_password_does_not_wipe_out_wrong_ones(ada, visitor):
    assert [(bad_logins(visitor(), 1), visitor().log_in("ada").status) for _ in range(8)][-2:] == [
        ([401], 200),
        ([401], 429),
    ]


@pytest.mark.parametrize("settings_given", [{"BANDE_LIMIT_PASSWORDS": "3 per minute"}])
def test_even_right_passwords_have_a_limit(ada, visitor):
    assert [visitor().log_in("ada").status for _ in range(3)] == [200, 200, 429]


@pytest.mark.parametrize("settings_given", [{"BANDE_LIMIT_CODES": "3 per hour; 2 per minute"}])
def test_every_rate_of_a_setting_holds_for_guesses(visitor, clock):
    def guesses(count):
        return [visitor().get("/api/codes/123456").status for _ in range(count)]

    assert guesses(4) == [404, 404, 429, 429]
    clock.now += 61
    assert guesses(2) == [404, 429]


def test_without_a_proxy_forwarded_headers_do_not_count(visitor):
    statuses = [bad_logins(visitor(X_Forwarded_For=f"192.0.2.{n}"), 1)[0] for n in range(9)]
    assert statuses == [401] * 8 + [429]


@pytest.mark.parametrize("settings_given", [{**DEFAULTS, "BANDE_PROXIES": "1"}])
@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("192.0.2.1", "192.0.2.2", 401),
        ("192.0.2.1", "198.51.100.7, 192.0.2.1", 429),
        ("192.0.2.1", "::ffff:192.0.2.1", 429),
        ("2001:db8::1", "2001:db8::2", 429),
        ("2001:db8::1", "2001:db8:0:1::1", 401),
    ],
)
def test_behind_a_proxy_the_address_that_it_saw_counts(visitor, first, second, status):
    bad_logins(visitor(X_Forwarded_For=first), 8)
    assert bad_logins(visitor(X_Forwarded_For=second), 1) == [status]


def test_expired_counts_are_cleared_away(ada, hall, data, clock):
    counts = list((data / "_ratelimit").iterdir())
    clock.now += 24 * 3600
    sweeper.tidy(hall)
    assert {count.exists() for count in counts} == {False}


def test_under_gunicorn_parallel_attempts_share_one_count(tmp_path):
    with Server(tmp_path, **DEFAULTS) as server, ThreadPoolExecutor(10) as pool:
        statuses = pool.map(lambda _: bad_logins(server.visitor(), 1)[0], range(30))
        assert sorted(statuses) == [401] * 8 + [429] * 22


def test_under_gunicorn_parallel_right_passwords_all_get_in(tmp_path):
    with Server(tmp_path, **DEFAULTS, BANDE_PASSWORD_ROUNDS="8") as server, ThreadPoolExecutor(30) as pool:
        server.visitor().register("ada")
        assert list(pool.map(lambda _: server.visitor().log_in("ada").status, range(30))) == [200] * 30
