import http.client
import resource
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from game.web.assets import CACHE_FOR_GOOD
from tests.deploy.nginx import behind_nginx
from tests.server import wait_for

POLLS = 1000


@pytest.fixture(scope="module")
def site():
    # Many shells allow only 1,024 open files. Bande inherits this, as it would the systemd unit's limit.
    limits = soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 4 * POLLS)), hard))
    with behind_nginx(BANDE_LIMIT_LOGIN="2 per hour") as running:
        yield running
    resource.setrlimit(resource.RLIMIT_NOFILE, limits)


def connect(site, source="127.0.0.1"):
    return http.client.HTTPSConnection(
        "127.0.0.1", site.port, timeout=60, context=site.tls, source_address=(source, 0)
    )


def upstream_connections(site):
    """nginx's ends of the established ones."""
    rows = (line.split() for line in Path("/proc/net/tcp").read_text().splitlines())
    return {row[1] for row in rows if row[2].endswith(f":{site.upstream_port:04X}") and row[3] == "01"}


def log_in_from(site, source, claimed):
    visitor = site.visitor()
    visitor.session()
    headers = {
        "Cookie": "; ".join(f"{name}={value}" for name, value in visitor.cookies.items()),
        "Content-Type": "application/json",
        "Referer": site.url + "/",
        "X-CSRFToken": visitor.csrf,
        "X-Forwarded-For": claimed,
    }
    with closing(connect(site, source)) as connection:
        connection.request("POST", "/api/login", '{"login": "nobody", "password": "not a password"}', headers)
        return connection.getresponse().status


def test_limits_follow_the_true_address_whatever_a_client_claims(site):
    statuses = [log_in_from(site, "127.0.0.5", f"192.0.2.{number}") for number in range(3)]
    assert [status == 429 for status in statuses] == [False, False, True]
    assert log_in_from(site, "127.0.0.6", "127.0.0.5") == statuses[0]


def test_a_client_cannot_talk_the_cookie_out_of_being_secure(site):
    assert "; Secure" in site.get("/api/session", X_Forwarded_Proto="http").headers["Set-Cookie"]


def test_connections_to_bande_are_kept_and_used_again(site):
    with closing(connect(site)) as connection:
        seen = []
        for _ in range(3):
            connection.request("GET", "/healthz")
            connection.getresponse().read()
            seen.append(upstream_connections(site))
    assert seen[0]
    assert seen[0] == seen[1] == seen[2]


def test_a_thousand_players_can_poll_at_once(site):
    version = site.get("/api/lobby/get_status").json["version"]
    with ExitStack() as stack:
        connections = [stack.enter_context(closing(connect(site))) for _ in range(POLLS)]
        with ThreadPoolExecutor(16) as threads:
            list(threads.map(http.client.HTTPSConnection.connect, connections))
        for connection in connections:
            connection.request("GET", f"/api/lobby/get_status?since={version}&wait=3")
        assert [connection.getresponse().status for connection in connections] == [200] * POLLS
    assert "worker_connections" not in (site.folder / "error.log").read_text()


def test_only_failed_polls_are_logged(site):
    site.get("/api/pool/1/get_status")
    site.get("/api/pool/999/get_status")
    log = site.folder / "access.log"
    wait_for(lambda: "/api/pool/999/get_status" in log.read_text(), "the failed poll's line")
    assert "/api/pool/1/get_status" not in log.read_text()


def test_without_the_static_block_bande_sends_the_files_and_no_header_is_doubled():
    with behind_nginx({"location /static/": "location /unused/"}) as site:
        headers = site.get("/static/kniffel/client.js?v=0a1b").headers
    assert headers.get_all("Access-Control-Allow-Origin") == ["*"]
    assert headers.get_all("Cache-Control") == [CACHE_FOR_GOOD]
