import subprocess
import sys
from pathlib import Path

import pytest

from app import create_app
from game.hall.people import notices
from game.hall.people.notices import Notice
from game.hall.people.push import documents, outbox
from game.hall.refusal import Refusal
from game.web.config import from_environment
from game.web.push import post
from tests.push.service import ORIGIN, Detour, Device
from tests.realm.rulers import API as REALM
from tests.realm.rulers import arrange
from tests.server import environment

ROOT = Path(__file__).parents[2]


@pytest.fixture
def attack(hall, ada, bo):
    for player in (ada, bo):
        player.get(REALM)
        arrange(hall, player, buildings={"garrison": 1}, soldiers=9, protected_until=0)
    return lambda: bo.do(REALM + "/attack", target="ada", soldiers=1)


class TestOnEachStore:
    @pytest.fixture(params=["files", "sqlite"])
    def settings_given(self, request, new_database):
        return {"BANDE_DATABASE_URL": new_database(request.param)}

    def test_each_browser_gets_it_signed_encrypted_and_in_its_language(
        self, visitor, service, courier, phone, attack
    ):
        german = visitor(Accept_Language="de")
        german.log_in("ada")
        laptop = Device(service).turn_on(german)
        attack()
        courier.wait()
        message = {"title": "Bande", "page": "/realm/messages"}
        assert phone.messages() == [{**message, "text": "bo has attacked your realm."}]
        assert laptop.messages() == [{**message, "text": "bo hat dein Reich angegriffen."}]
        for arrival in service.arrivals:
            claims = arrival.claims(phone.hall_key)
            assert (claims["aud"], claims["sub"]) == (ORIGIN, "https://localhost")
            assert (arrival.headers["Ttl"], b"realm" in arrival.body) == ("86400", False)

    def test_two_workers_send_each_once(
        self, data, clock, settings_given, service, courier, ada, phone, tell
    ):
        second = create_app(from_environment(environment(data, **settings_given)), clock=clock)
        couriers = courier, second.extensions["courier"]
        couriers[1].transport = Detour(service.url)
        pages = [f"/{number}" for number in range(10)]
        tell(ada, *pages, send=False)
        for step in ("wake", "wait") * 2:
            for one in couriers:
                getattr(one, step)()
        assert sorted(phone.pages()) == pages


def test_nobody_waits_for_a_slow_service_and_what_is_withdrawn_meanwhile_stays_unsent(
    hall, service, courier, ada, phone, attack, tell
):
    service.may_answer.clear()
    attack()
    assert service.has_heard.wait(10)
    tell(ada, "/withdrawn", "/kept", send=False)
    assert ada.get("/").status == 200
    hall.store.transact(lambda tx: notices.withdraw(tx, ada.uid, "ended", "/withdrawn"))
    service.may_answer.set()
    courier.wait()
    assert (phone.pages(), outbox.is_empty(hall)) == (["/realm/messages", "/kept"], True)


def test_a_notice_that_was_never_committed_is_not_sent(hall, ada, phone, tell):
    def fail(tx):
        notices.add(tx, ada.uid, Notice(at=hall.clock(), kind="ended", page="/never"))
        raise Refusal("busy")

    with pytest.raises(Refusal):
        hall.store.transact(fail)
    tell(ada, "/real")
    assert phone.pages() == ["/real"]


def test_the_lobby_sends_what_another_process_left_unless_it_is_stale(clock, courier, ada, bo, phone, tell):
    tell(ada, "/stale", send=False)
    clock.now += outbox.FRESH_SECONDS
    tell(ada, "/fresh", send=False)
    documents.has_queued.set(False)
    ada.get("/api/me/get_status")
    courier.wait()
    assert phone.pages() == []
    bo.get("/")
    courier.wait()
    assert phone.pages() == ["/fresh"]


@pytest.mark.parametrize(
    ("status", "kept"), [(404, False), (410, False), (403, True), (429, True), (500, True), (307, True)]
)
def test_only_a_dead_subscription_is_forgotten_and_nothing_is_repeated_or_redirected(
    hall, service, ada, phone, tell, caplog, status, kept
):
    service.status, service.headers = status, {"Location": service.url + "/elsewhere"}
    tell(ada, "/")
    tell(ada)
    assert (len(service.arrivals), bool(documents.load(hall.store, ada.uid))) == (1, kept)
    assert (f"did not take a push message: {status}" in caplog.text, "/fcm/" in _own(caplog)) == (kept, False)


def _own(caplog):
    return " ".join(record.getMessage() for record in caplog.records if record.name.startswith("game."))


def test_a_silent_service_is_given_up_on(service, ada, phone, tell, monkeypatch, caplog):
    monkeypatch.setattr(post, "TIMEOUT_SECONDS", 0.05)
    service.may_answer.clear()
    tell(ada, "/")
    assert _own(caplog) == "fcm.googleapis.com did not take a push message: ReadTimeout"


def test_an_account_gets_only_so_many_an_hour(clock, ada, phone, tell, monkeypatch):
    monkeypatch.setattr(outbox, "PER_HOUR", 2)
    tell(ada, "/1", "/2", "/3")
    clock.now += 3601
    tell(ada, "/4")
    assert phone.pages() == ["/1", "/2", "/4"]


def test_without_subscribers_nothing_is_stored(hall, attack):
    attack()
    assert hall.store.keys("push") == []


def test_a_gevent_worker_loads_it_late_and_sends_what_no_request_made(data, clock, service, ada, phone, tell):
    tell(ada, "/left", send=False)
    command = [sys.executable, "-m", "tests.push.worker", service.url, str(clock.now)]
    subprocess.run(command, cwd=ROOT, env=environment(data), check=True, timeout=60)
    assert phone.pages() == ["/left"]


def test_an_attacker_has_one_notice_until_the_messages_are_opened(clock, ada, bo, attack):
    def told(player):
        return [(one["text"], one["page"]) for one in player.get("/api/me/get_status").json["notices"]]

    for _ in range(3):
        clock.now += 1
        attack()
    assert (told(ada), told(bo)) == ([("bo has attacked your realm.", "/realm/messages")], [])
    assert (ada.get("/realm/messages").status, told(ada)) == (200, [])
