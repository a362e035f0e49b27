import logging

import pytest

from game.web import launcher, logs
from game.web.config import SetupError, from_environment
from tests.server import ADMIN_PASSWORD
from tests.visitor import PASSWORD, TABLE

LICENSED = {"BANDE_LICENSED_HOSTS": " Pool.example , .games.example,::1, https://Bücher.example:8443/ "}
PATHS = ["/", "/healthz", "/static/hall/theme.css", TABLE + "get_status?since=1"]


@pytest.mark.parametrize("settings_given", [LICENSED])
@pytest.mark.parametrize(
    ("host", "status"),
    [
        *((host, 200) for host in ("pool.example", "POOL.example:8080", "pool.example.", "[::1]:8000")),
        *((host, 200) for host in ("games.example", "a.b.games.example", "xn--bcher-kva.example")),
        *((host, 403) for host in ("www.pool.example", "badgames.example", "games.example.org", "localhost")),
        *((host, 403) for host in ("other.example/.games.example", "other.example:1.games.example", "")),
    ],
)
def test_only_licensed_hosts_are_served(visitor, host, status):
    guest = visitor(Host=host, X_Forwarded_Host="pool.example")
    assert [guest.get(path).status for path in PATHS] == [status] * len(PATHS)


@pytest.mark.parametrize("path", [*PATHS, "/nowhere", "/admin/"])
def test_every_reply_has_the_security_headers(visitor, path):
    headers = visitor().get(path).headers
    assert (headers["X-Frame-Options"], headers["X-Content-Type-Options"]) == ("DENY", "nosniff")
    assert headers["Referrer-Policy"] == "same-origin"
    assert set(headers["Content-Security-Policy"].split("; ")) >= {
        "default-src 'self'",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    }
    assert "unsafe" not in headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("settings_given", "schemes", "secure"),
    [
        ({}, "https", False),
        ({"BANDE_PROXIES": "1"}, "https", True),
        ({"BANDE_PROXIES": "2"}, "https", True),
        ({"BANDE_PROXIES": "2"}, "https, http", True),
    ],
)
def test_cookies_are_secure_when_a_stated_proxy_says_https(visitor, schemes, secure):
    cookies = visitor(X_Forwarded_Proto=schemes).get("/login?lang=de").headers.get_all("Set-Cookie")
    assert len(cookies) == 2
    for cookie in cookies:
        assert ("HttpOnly" in cookie, "SameSite=Lax" in cookie, "Secure" in cookie) == (True, True, secure)


def test_a_reply_with_a_cookie_is_never_cached(ada, clock):
    address = "/static/hall/theme.css?v=1"
    assert "public" in ada.get(address).headers["Cache-Control"]
    clock.now += 2 * 24 * 3600
    renewing = ada.get(address).headers
    assert ("bande_session_" in renewing["Set-Cookie"], renewing["Cache-Control"]) == (True, "no-store")


@pytest.mark.parametrize("settings_given", [{"BANDE_PROXIES": "1"}])
def test_a_referrer_that_is_no_address_fails_the_csrf_check(ada):
    for referrer in ("https://[", "https://localhost:x/", "https://localhost:99999/"):
        ada.headers = {"X-Forwarded-Proto": "https", "Referer": referrer}
        assert ada.post("/api/logout").refusal == (400, "csrf")
    ada.headers["Referer"] = "https://localhost/"
    assert ada.post("/api/logout").status == 200


def test_gunicorn_does_not_trust_forwarded_headers_of_its_own_accord(server):
    reply = server.visitor().get("/api/session", **{"X-Forwarded-Proto": "https"})
    assert "Secure" not in reply.headers["Set-Cookie"]


def test_the_log_holds_no_secret(server):
    ada = server.visitor().register("ada")
    ada.log_in("ada", "a mistyped password")
    ada.submit("/admin/login", password=ADMIN_PASSWORD)
    (server.data / "pool/tables/1.json").write_text("{")
    ada.get(TABLE + "get_status")
    log = server.log.read_text()
    assert "pool/tables/1.json is damaged" in log
    for secret in (PASSWORD, "mistyped", ADMIN_PASSWORD, ada.csrf, *ada.cookies.values()):
        assert secret not in log


def test_a_visitors_text_cannot_start_a_log_line(monkeypatch, capsys):
    with monkeypatch.context() as unconfigured:
        unconfigured.setattr(logging.root, "handlers", [])
        logs.configure()
        logging.getLogger("game").info("on %s", "/ä\nERROR \x1b[2J\u2028")
    assert capsys.readouterr().err.endswith(r" INFO on /ä\nERROR \x1b[2J\u2028" + "\n")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BANDE_PROXIES", "yes"),
        ("BANDE_PROXIES", "-1"),
        ("BANDE_LIMIT_LOGIN", "8"),
        ("BANDE_LIMIT_LOGIN", "0 per minute"),
        ("BANDE_LICENSED_HOSTS", "example.org/pool"),
    ],
)
def test_a_bad_setting_is_refused_by_its_name(name, value):
    with pytest.raises(SetupError, match=f"{name} must .* not '{value}'"):
        from_environment({name: value})


@pytest.mark.parametrize(("name", "prefix"), [("BANDE_DATA", ""), ("BANDE_DATABASE_URL", "sqlite:///")])
def test_a_home_folder_that_nobody_has_is_refused(name, prefix):
    with pytest.raises(SetupError, match=f"{name} must .* no home"):
        from_environment({name: prefix + "~no-such-user/hall"})


def test_a_name_too_long_to_look_up_is_an_unknown_host():
    with pytest.raises(SetupError, match="unknown host"):
        launcher.listen("ä" * 70, 0)


@pytest.mark.parametrize(
    "host",
    ["a..b", ".a", "a" * 70, "a." * 1500 + "a", "", "a b", "a:b", "[1]", "-a"],
)
def test_an_odd_host_never_breaks_a_page(visitor, host):
    for path in ("/", "/nowhere", "/join/123456/qr.svg"):
        assert visitor(Host=host).get(path).status < 500


@pytest.mark.parametrize("host", ["a_b", "a:99999", "a:"])
def test_a_host_that_werkzeug_would_leave_out_of_links_is_refused(visitor, host):
    assert visitor(Host=host).get("/join/123456/qr.svg").refusal == (400, "bad_request")
    page = visitor(Host=host, Accept="text/html").get("/")
    assert (page.status, "status-ball" in page.text, "Hostname" in page.text) == (400, True, True)
