"""`bande health`, against the app on a port of its own."""

import socket
from urllib.parse import urlsplit

import pytest

from app import main
from tests.in_process import serving


@pytest.fixture
def port(app):
    with serving(app) as url:
        yield urlsplit(url).port


@pytest.fixture
def health(monkeypatch, capsys):
    def run(port, hosts=""):
        monkeypatch.setenv("BANDE_LICENSED_HOSTS", hosts)
        with pytest.raises(SystemExit) as ending:
            main(["health", "--port", str(port)])
        return ending.value.code, capsys.readouterr().err

    return run


@pytest.mark.parametrize(
    "settings_given", [{"BANDE_LICENSED_HOSTS": hosts} for hosts in ("", "bücher.example,b.example", "::1")]
)
def test_it_asks_under_a_name_that_the_hall_accepts(health, port, settings_given):
    assert health(port, settings_given["BANDE_LICENSED_HOSTS"])[0] == 0


@pytest.mark.parametrize("settings_given", [{"BANDE_LICENSED_HOSTS": "example.org"}])
def test_any_answer_but_200_fails(health, port):
    status, said = health(port, "other.example")
    assert status == 1
    assert f"/healthz on port {port} gives 403" in said


def test_a_port_where_nothing_listens_fails_in_one_line(health):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        port = reserved.getsockname()[1]
        assert health(port) == (1, f"Error: no hall answers on port {port}\n")
