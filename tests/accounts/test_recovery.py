import re

import pytest

from admin import archive
from game.hall.people.recovery import LINK_SECONDS
from game.hall.upkeep import moderation
from tests.admin.panel import log_in
from tests.visitor import PASSWORD

NEW = "a brand new password"


def make_code(player):
    page = player.submit("/account/recovery", password=PASSWORD).headers["Location"]
    return re.search(r'id="code" value="([^"]+)"', player.get(page).text)[1], page


def make_link(admin, player):
    page = admin.submit(f"/admin/players/{player.uid}/reset-link").headers["Location"]
    return re.search(r'id="link" value="http://[^/]+([^"]+)"', admin.get(page).text)[1]


def send(browser, path, **fields):
    browser.get("/login")
    return browser.submit(path, **{"new_password": NEW, **fields})


@pytest.fixture(params=["code", "link"])
def way(request, ada, visitor):
    """A path, its fields, and the secret."""
    if request.param == "code":
        code, _ = make_code(ada)
        return "/recover", {"login": "ada", "code": code}, code
    link = make_link(log_in(visitor()), ada)
    return link, {}, link.rpartition("/")[2]


def test_it_works_once_and_ends_the_other_logins(way, ada, visitor):
    (path, fields, _), browser = way, visitor()
    assert browser.get(path).status == 200
    assert send(browser, path, **fields, new_password="short").status == 422
    assert send(browser, path, **fields).status == 303
    assert (browser.session()["user"]["login"], ada.session()["user"]) == ("ada", None)
    assert [visitor().log_in("ada", password).status for password in (PASSWORD, NEW)] == [401, 200]
    assert send(visitor(), path, **fields).status in (401, 404)


def test_it_is_stored_only_as_a_hash(way, hall):
    stored = b"".join(archive.documents(hall.store).values()).decode()
    assert (way[2] in stored, way[2].replace("-", "") in stored) == (False, False)


@pytest.mark.parametrize("settings_given", [{"BANDE_LIMIT_LOGIN": ""}])
def test_wrong_ones_count_as_wrong_passwords(way, visitor):
    path, fields, secret = way
    wrong = path.replace(secret, "AAAA"), {**fields, "code": "AAAA"}
    assert {send(visitor(), wrong[0], **wrong[1]).status for _ in range(8)} <= {401, 404}
    assert (send(visitor(), path, **fields).status, visitor().log_in("ada").status) == (429, 429)


@pytest.mark.parametrize("event", ["new password", "ban"])
def test_it_is_no_way_past_a_new_password_or_a_ban(way, event, hall, ada, visitor):
    if event == "ban":
        hall.store.transact(lambda tx: moderation.ban(hall, tx, ada.uid))
    else:
        ada.do("/api/change_password", password=PASSWORD, new_password="another password")
    assert send(visitor(), way[0], **way[1]).status in (401, 403, 404)


@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        lambda code: f" {code.replace('-', ' ')}\n",
        lambda code: code.translate(str.maketrans("OIB-", "018–")),
    ],
)
def test_a_code_is_read_as_people_type_it(ada, visitor, retype):
    assert send(visitor(), "/recover", login="Ada ", code=retype(make_code(ada)[0])).status == 303


def test_a_code_takes_the_password_and_is_shown_only_in_the_browser_that_made_it(ada, visitor):
    assert ada.submit("/account/recovery", password="not her password").status == 403
    (first, _), (code, page) = make_code(ada), make_code(ada)
    assert code in ada.get(page.replace("recovery", "recovery/download")).text
    phone = visitor()
    phone.log_in("ada")
    assert (
        code in phone.get(page).text,
        phone.get(page.replace("recovery", "recovery/download")).status,
    ) == (
        False,
        404,
    )
    assert send(visitor(), "/recover", login="ada", code=first).status == 401


def test_without_a_code_nothing_matches(ada, visitor):
    assert [send(visitor(), "/recover", login="ada", code=code).status for code in ("", "-")] == [401, 401]


def test_a_link_expires(ada, visitor, clock):
    link = make_link(log_in(visitor()), ada)
    clock.now += LINK_SECONDS
    assert send(visitor(), link).status == 404
