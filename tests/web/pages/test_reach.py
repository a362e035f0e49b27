"""An invitation has an address that a friend's phone can open, or says that it has none."""

import errno
from types import SimpleNamespace

import ifaddr
import pytest

from game.web import reach
from game.web.config import SetupError, from_environment
from game.web.pages import qr
from tests.admin.panel import log_in, screen

KNOWN = {"BANDE_ADDRESS": "192.168.1.5:8000/"}
ONLY_HERE = "only on this computer"


@pytest.mark.parametrize(
    ("settings_given", "host", "origin"),
    [
        (KNOWN, "localhost:8000", "http://192.168.1.5:8000"),
        (KNOWN, "0.0.0.0:8000", "http://192.168.1.5:8000"),
        (KNOWN, "[::1]:8000", "http://192.168.1.5:8000"),
        (KNOWN, "hall.example", "http://hall.example"),
        ({}, "10.0.0.7:8000", "http://10.0.0.7:8000"),
        ({}, "127.0.0.1:8000", None),
        ({"BANDE_ADDRESS": "off"}, "localhost", None),
    ],
)
def test_links_and_qr_codes(visitor, host, origin):
    admin, reached = log_in(visitor(Host=host)), origin or f"http://{host}"
    admin.session()
    code = admin.do("/api/rooms", game="chess")["code"]
    assert admin.get(f"/join/{code}/qr.svg").content == qr.picture_of(f"{reached}/join/{code}").data
    invitation = admin.get(admin.submit("/admin/invitations", uses=1, days=1).headers["Location"]).text
    assert f'value="{reached}/register?' in invitation
    pages = invitation, admin.get(f"/rooms/{code}").text, screen(admin, "/")
    assert {ONLY_HERE in page for page in pages} == {origin is None}


def test_the_network_that_phones_are_on_comes_first(monkeypatch):
    known = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.1.2.3",
        "wlan0": "192.168.1.5",
        "en5": "169.254.3.4",
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("fe80::1", 0, 2))])
        for name, ip in known.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert reach.network_addresses() == ["192.168.1.5", "10.1.2.3"]


def test_a_sandbox_that_hides_the_adapters_leaves_the_hall_without_an_address(monkeypatch):
    def forbidden():
        raise OSError(errno.EAFNOSUPPORT, "Address family not supported by protocol")

    monkeypatch.setattr(ifaddr, "get_adapters", forbidden)
    assert reach.network_addresses() == []


@pytest.mark.parametrize("typed", ["ftp://hall.example", "http://hall.example/games", "a b"])
def test_an_address_that_is_none_is_refused(typed):
    with pytest.raises(SetupError, match="BANDE_ADDRESS"):
        from_environment({"BANDE_ADDRESS": typed})
