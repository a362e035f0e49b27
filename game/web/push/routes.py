"""The switch's requests, and the service worker."""

from flask import Blueprint, Response, request
from msgspec import Struct

from game.hall.people import sessions
from game.hall.people.push import keys, subscriptions
from game.hall.people.push.documents import Subscription
from game.web import bundles, words
from game.web.context import current_account, current_hall, current_session, required_account
from game.web.contract import Contract
from game.web.guarding.hosts import bare_host
from game.web.json_io import Nothing, body, reply
from game.web.language import current_language
from game.web.words import Words
from game.wording import N_

WORDS: Words = {
    "push_service_unknown": (422, N_("This browser uses a push service that the hall does not send to.")),
    "push_keys_invalid": (422, N_("This browser’s keys for push messages are not valid.")),
}

blueprint = Blueprint("push", __name__)
blueprint.record_once(lambda state: words.add(state.app, WORDS))


class BrowserKeys(Struct):
    p256dh: str
    auth: str


class Browser(Struct):
    """What a browser's `PushSubscription` gives as JSON."""

    endpoint: str
    keys: BrowserKeys


class HallKey(Struct):
    key: str
    on: bool
    """Whether this login has push messages switched on."""


class Switch(Struct):
    on: bool


_PUSH = Contract("Web Push", "The service worker is `/push-worker.js`, which anyone may fetch.", "account")


@blueprint.get("/push-worker.js")
def worker() -> Response:
    """A worker's scope is the folder that it is served from, so this one is at the top of the hall."""
    return Response(bundles.find("hall_push_worker.js").plain, mimetype="text/javascript")


@blueprint.post("/api/push/key")
@_PUSH.plus(takes=Nothing, gives=HallKey)
def key() -> Response:
    """Get the hall's public VAPID key."""
    required_account()
    body(Nothing)
    return reply(HallKey(keys.public_key(current_hall()), is_push_on()))


@blueprint.post("/api/push/subscribe")
@_PUSH.plus(takes=Browser, gives=Switch, refuses="push_service_unknown push_keys_invalid")
def subscribe() -> Response:
    """Switch push messages on.

    It replaces this login's earlier subscription.
    """
    hall, account, offer = current_hall(), required_account(), body(Browser)
    subscription = Subscription(
        endpoint=offer.endpoint,
        p256dh=offer.keys.p256dh,
        auth=offer.keys.auth,
        language=current_language(),
        host=(bare_host(request.host) or "localhost")[:253],
        session=sessions.document(_session_id()).key,
        since=hall.clock(),
    )
    subscriptions.subscribe(hall, account, subscription)
    return reply(Switch(on=True))


@blueprint.post("/api/push/unsubscribe")
@_PUSH.plus(takes=Nothing, gives=Switch)
def unsubscribe() -> Response:
    """Switch push messages off for this login."""
    account = required_account()
    body(Nothing)
    subscriptions.unsubscribe(current_hall(), account.uid, _session_id())
    return reply(Switch(on=False))


@blueprint.app_template_global()
def is_push_on() -> bool:
    account = current_account()
    return account is not None and subscriptions.is_on(current_hall(), account.uid, _session_id())


def _session_id() -> str:
    return current_session().id or ""
