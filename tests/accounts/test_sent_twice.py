"""A form that is sent twice has the result of the first, once."""

from concurrent.futures import ThreadPoolExecutor
from copy import copy

import pytest

from game.web.guarding.resending import KEPT_SECONDS
from tests.admin.panel import log_in
from tests.visitor import PASSWORD

NEW = "a brand new password"
FORMS = {
    "register": (False, "/register", {"login": "cy", "password": PASSWORD}, "cy", ""),
    "log in": (False, "/login", {"login": "ada", "password": PASSWORD}, "ada", ""),
    "log out": (True, "/logout", {}, None, ""),
    "password": (True, "/account", {"password": PASSWORD, "new_password": NEW}, "ada", "password is changed"),
    "delete": (True, "/account/delete", {"password": PASSWORD}, None, "account is deleted"),
}


def twin(browser):
    other = copy(browser)
    other.cookies = dict(browser.cookies)
    return other


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("first_reply", ["dropped", "followed"])
def test_the_second_click_shows_the_result_of_the_first(form, first_reply, ada, guest):
    is_logged_in, path, fields, login, message = FORMS[form]
    browser = ada if is_logged_in else guest()
    token, first = browser.csrf, browser if first_reply == "followed" else twin(browser)
    location = first.submit(path, once="x", **fields).headers["Location"]
    if first_reply == "followed":
        first.get(location)
    again = browser.submit(path, csrf_token=token, once="x", **fields)
    assert (again.status, again.headers["Location"]) == (303, location)
    assert message in browser.get(location).text
    assert (browser.session()["user"] or {}).get("login") == login


def test_under_gunicorn_two_at_once_book_once(server):
    ada, admin = server.visitor().register("ada"), log_in(server.visitor())

    def book(once):
        return (
            twin(admin)
            .submit(f"/admin/players/{ada.uid}/balance", once=once, amount="+50", reason="tip")
            .status
        )

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(book, "xxxx")) == [303] * 4
    assert (ada.balance(), book("y"), ada.balance()) == (1050, 303, 1100)


def test_the_new_session_goes_only_to_the_same_browser_with_the_same_form_and_only_soon(ada, guest, clock):
    browser, fields = guest(), {"login": "cy", "password": PASSWORD, "once": "x"}
    twin(browser).submit("/register", **fields)
    assert guest().submit("/register", **{**fields, "csrf_token": browser.csrf}).status == 400
    assert twin(browser).submit("/register", **{**fields, "password": NEW}).status == 409
    clock.now += KEPT_SECONDS + 1
    assert browser.submit("/register", **fields).status == 409
