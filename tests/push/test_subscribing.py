import pytest
from msgspec.structs import replace

from admin import inspection
from game.hall.people import accounts, recovery, sessions
from game.hall.people.push import documents, services, subscriptions
from game.hall.upkeep import moderation, sweeper
from tests.push.service import Device, encoded
from tests.visitor import PASSWORD
from tests.web.routes import as_admin

REFUSED = [
    "",
    "http://fcm.googleapis.com/a",
    "https://fcm.googleapis.com",
    "https://fcm.googleapis.com:8443/a",
    "https://fcm.googleapis.com./a",
    "https://fcm.googleapis.com.example.invalid/a",
    "https://fcm.googleapis.com@example.invalid/a",
    "https://example.invalid\\@fcm.googleapis.com/a",
    "https://example.invalid/.push.apple.com/a",
    "https://example.invalid#.push.apple.com/a",
    "https://storage.googleapis.com/a",
    "https://notpush.apple.com/a",
    "https://.push.apple.com/a",
    "https://127.0.0.1/a",
    "https://localhost/a",
    "https://fcm.googleapis.com/a\n",
    "https://fcm.googleapis.com/" + "a" * services.LONGEST_ADDRESS,
]


def endpoints(hall, player):
    return [one.endpoint for one in documents.load(hall.store, player.uid)]


@pytest.fixture
def another(visitor, service):
    """Ada logs in on one more device, and turns push on there."""

    def log_in():
        browser = visitor()
        browser.log_in("ada")
        return Device(service).turn_on(browser)

    return log_in


def test_the_browsers_services_are_known():
    assert all(
        map(
            services.is_known,
            [
                "https://fcm.googleapis.com/fcm/send/dQw4:APA91b-_x",
                "https://jmt17.google.com/fcm/send/dQw4:APA91b-_x",
                "https://updates.push.services.mozilla.com/wpush/v2/gAAAAA-_x==",
                "https://web.push.apple.com/QGuQ-_x",
                "https://wns2-par02p.notify.windows.com/w/?token=BQYAAA%2b%2f%3d",
            ],
        )
    )


def test_other_addresses_and_bad_keys_are_refused(hall, service, ada):
    offer = Device(service).offer
    for endpoint in REFUSED:
        reply = ada.post("/api/push/subscribe", **{**offer, "endpoint": endpoint})
        assert reply.refusal == (422, "push_service_unknown"), endpoint
    for bad in ({"auth": ""}, {"auth": "ä" * 22}, {"p256dh": "B"}, {"p256dh": encoded(b"\4" + b"\1" * 64)}):
        reply = ada.post("/api/push/subscribe", **{**offer, "keys": offer["keys"] | bad})
        assert reply.refusal == (422, "push_keys_invalid"), bad
    assert (hall.store.keys("push"), service.arrivals) == ([], [])


@pytest.mark.parametrize("action", ["key", "subscribe", "unsubscribe"])
def test_it_takes_an_account(hall, service, guest, action):
    reply = guest().post(f"/api/push/{action}", **Device(service).offer)
    assert (reply.refusal, hall.store.keys("push")) == ((401, "login_required"), [])


def test_a_stored_address_that_is_not_known_is_dropped_unused(hall, service, ada, phone, tell):
    edited = replace(documents.load(hall.store, ada.uid)[0], endpoint=service.url + "/a")
    hall.store.transact(lambda tx: tx.put(documents.browsers(ada.uid), (edited,)))
    tell(ada, "/")
    assert (service.arrivals, endpoints(hall, ada)) == ([], [])


def test_a_login_has_one_and_an_account_keeps_the_newest(hall, service, ada, phone, another):
    renewed = Device(service).turn_on(ada)
    assert endpoints(hall, ada) == [renewed.offer["endpoint"]]
    later = [another() for _ in range(subscriptions.PER_ACCOUNT)]
    assert endpoints(hall, ada) == [device.offer["endpoint"] for device in later]
    assert {device.hall_key for device in later} == {phone.hall_key}


@pytest.mark.parametrize("path", ["/api/push/unsubscribe", "/api/logout", "/logout"])
def test_turning_off_or_logging_out_ends_only_that_browsers(hall, ada, phone, another, tell, path):
    laptop = another()
    assert ada.post(path).status in (200, 303)
    assert endpoints(hall, ada) == [laptop.offer["endpoint"]]
    tell(ada, "/")
    assert (phone.pages(), laptop.pages()) == ([], ["/"])


def test_it_outlasts_the_admins_login_in_that_browser_but_not_another_players(hall, ada, bo, phone, tell):
    as_admin(ada)
    tell(ada, "/")
    assert (phone.pages(), 'data-on="true"' in ada.get("/account").text) == (["/"], True)
    assert (ada.log_in("bo").status, hall.store.keys("push")) == (200, ["push/keys.json"])


@pytest.mark.parametrize("end", ["password", "recovery", "reset", "ban", "deletion"])
def test_all_end_with_the_accounts_logins(hall, service, courier, ada, phone, another, tell, end):
    another()
    account = accounts.load(hall.store, ada.uid)
    recovery.set_code(hall, account, PASSWORD, code := recovery.spelled(bytes(range(32))))
    tell(ada, "/", send=False)
    documents.has_queued.set(False)
    {
        "password": lambda: ada.do("/api/change_password", password=PASSWORD, new_password=PASSWORD),
        "recovery": lambda: recovery.by_code(hall, "ada", code, PASSWORD),
        "reset": lambda: hall.store.transact(
            lambda tx: moderation.set_password(tx, ada.uid, account.password_hash)
        ),
        "ban": lambda: hall.store.transact(lambda tx: moderation.ban(hall, tx, ada.uid)),
        "deletion": lambda: ada.do("/api/delete_account", password=PASSWORD),
    }[end]()
    courier.wait()
    assert (hall.store.keys("push"), service.arrivals) == (["push/keys.json"], [])


def test_it_ends_with_a_login_that_expires(hall, clock, ada, phone, tell):
    clock.now += sessions.ACCOUNT_LIFETIME + 1
    tell(ada, "/")
    sweeper.tidy(hall)
    assert (phone.pages(), endpoints(hall, ada)) == ([], [])


def test_the_download_has_it_without_its_keys(ada, phone):
    reply = ada.get("/account/data/download")
    assert [(one["endpoint"], one["language"]) for one in reply.json["push"]] == [
        (phone.offer["endpoint"], "en")
    ]
    assert not any(secret in reply.text for secret in phone.offer["keys"].values())


@pytest.mark.parametrize("key", ["push/keys.json", "push/browsers/1.json", "push/due/1.json"])
def test_a_damaged_file_is_named_and_holds_up_no_notice(hall, data, ada, phone, tell, key):
    tell(ada, "/1", send=False)
    (data / key).write_text("{")
    assert [error.key for error in inspection.damaged(hall)] == [key]
    tell(ada, "/2")
    assert (len(ada.get("/api/me/get_status").json["notices"]), ada.get("/account").status) == (2, 200)


def test_new_keys_end_the_subscriptions_of_the_lost_ones(hall, data, ada, bo, phone):
    (data / "push/keys.json").unlink()
    assert bo.do("/api/push/key")["key"] != phone.hall_key
    assert endpoints(hall, ada) == []
