import pytest

from tests.admin.panel import log_in, screen
from tests.visitor import PASSWORD

ONE_PROXY = {"BANDE_PROXIES": "1"}
FORWARDED = {"X_Forwarded_For": "192.0.2.1", "X_Forwarded_Proto": "http"}


@pytest.mark.parametrize(
    ("settings_given", "prefix", "root"),
    [
        (ONE_PROXY, "/games", "/games"),
        (ONE_PROXY, "/games/", "/games"),
        (ONE_PROXY, "/forged, /games", "/games"),
        ({"BANDE_PROXIES": "2"}, "/club,/games", "/club/games"),
        ({"BANDE_PROXIES": "2"}, "/games", "/games"),
        (ONE_PROXY, "//elsewhere.example", ""),
        (ONE_PROXY, '/"><b>', ""),
        ({}, "/games", ""),
    ],
)
def test_a_stated_proxy_can_mount_the_hall_at_a_path(visitor, prefix, root):
    browser = visitor(X_Forwarded_Prefix=prefix)
    assert browser.get("/account").headers["Location"].startswith(f"{root}/login")
    page = browser.get("/login")
    assert (f"Path={root or '/'};" in page.headers["Set-Cookie"], f'"root": "{root}"' in page.text) == (
        True,
        True,
    )


@pytest.mark.parametrize(
    ("settings_given", "headers", "named"),
    [
        ({}, FORWARDED, "BANDE_PROXIES is 0"),
        ({"BANDE_PROXIES": "2"}, FORWARDED, "fewer proxies"),
        (ONE_PROXY, {"X_Forwarded_For": "192.0.2.1"}, "X-Forwarded-Proto"),
        (ONE_PROXY, {**FORWARDED, "Referer": "http://localhost:8080/"}, "changes the Host"),
        (
            ONE_PROXY,
            {**FORWARDED, "Referer": "http://hall.example/", "Sec_Fetch_Site": "same-origin"},
            "changes the Host",
        ),
    ],
)
def test_a_wrong_set_up_is_logged_once_and_named_in_the_overview_for_a_day(
    visitor, clock, caplog, headers, named
):
    assert named not in screen(log_in(visitor()), "/")
    for login in ("ada", "bo"):
        visitor(**headers).register(login)
    assert (caplog.text.count(named), named in screen(log_in(visitor()), "/")) == (1, True)
    clock.now += 24 * 3600
    assert named not in screen(log_in(visitor()), "/")


@pytest.mark.parametrize("settings_given", [ONE_PROXY])
def test_a_right_one_and_a_foreign_page_are_not(visitor, caplog):
    visitor(**FORWARDED, Referer="http://elsewhere.example/").register("ada")
    assert "proxy" not in (caplog.text + screen(log_in(visitor(**FORWARDED)), "/")).lower()


@pytest.mark.parametrize("settings_given", [ONE_PROXY])
def test_under_https_a_dropped_port_is_refused_with_its_cause(visitor):
    headers = {
        **FORWARDED,
        "X_Forwarded_Proto": "https",
        "Host": "hall.example",
        "Referer": "https://hall.example:8443/",
    }
    (browser := visitor(**headers)).session()
    reply = browser.post("/api/register", login="ada", password=PASSWORD)
    assert (reply.refusal, "hall.example:8443" in reply.json["message"]) == (
        (400, "proxy_changes_host"),
        True,
    )


@pytest.mark.parametrize(
    ("host", "warned"), [("hall.example", True), ("192.168.1.5:8000", False), ("nas.local", False)]
)
def test_plain_http_in_public_is_named(visitor, host, warned):
    assert ("without HTTPS" in screen(log_in(visitor(Host=host)), "/")) == warned
