import socket

import pytest

from game.hall.people import notices
from game.hall.people.notices import Notice
from tests.in_process import serving
from tests.push.service import Detour, Device, Service


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Should the detour ever be missed, the test fails before any name is looked up."""
    strays, look_up = [], socket.getaddrinfo

    def guarded(host, *rest, **options):
        if host not in ("127.0.0.1", "localhost"):
            strays.append(host)
            raise socket.gaierror(host)
        return look_up(host, *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)
    yield
    assert strays == []


@pytest.fixture
def courier(app):
    return app.extensions["courier"]


@pytest.fixture(autouse=True)
def service(courier, only_loopback):
    with serving(stand_in := Service()) as stand_in.url:
        courier.transport = Detour(stand_in.url)
        yield stand_in
        stand_in.may_answer.set()
        courier.wait()


@pytest.fixture
def phone(service, ada):
    return Device(service).turn_on(ada)


@pytest.fixture
def tell(hall, courier):
    """Adds a notice for each page, outside any request."""

    def add(player, *pages, send=True):
        told = [Notice(at=hall.clock(), kind="ended", game="chess", page=page) for page in pages]
        hall.store.transact(lambda tx: [notices.add(tx, player.uid, one) for one in told])
        if send:
            courier.wake()
            courier.wait()

    return add
