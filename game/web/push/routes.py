"""The switch's requests, and the service worker."""

from flask import Blueprint, Response, request
from msgspec import Struct

from game.hall.people import sessions
from game.hall.people.push import keys, subscriptions
from game.hall.people.push.documents import Subscription
from game.web import bundles, words
from game.web.context import current_account, current_hall, current_session, required_account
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


class Offer(Struct):
    """What a browser's `PushSubscription` gives as JSON."""

    endpoint: str
    keys: BrowserKeys


@blueprint.get("/push-worker.js")
def worker() -> Response:
    """A worker's scope is the folder that it is served from, so this one is at the top of the hall."""
    return Response(bundles.find("hall_push_worker.js").plain, mimetype="text/javascript")


@blueprint.post("/api/push/key")
def key() -> Response:
    required_account()
    body(Nothing)
    return reply({"key": keys.public_key(current_hall())})


@blueprint.post("/api/push/subscribe")
def subscribe() -> Response:
    hall, account, offer = current_hall(), required_account(), body(Offer)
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
    return reply({"on": True})


@blueprint.post("/api/push/unsubscribe")
def unsubscribe() -> Response:
    account = required_account()
    body(Nothing)
    subscriptions.unsubscribe(current_hall(), account.uid, _session_id())
    return reply({"on": False})


@blueprint.app_template_global()
def is_push_on() -> bool:
    account = current_account()
    return account is not None and subscriptions.is_on(current_hall(), account.uid, _session_id())


def _session_id() -> str:
    return current_session().id or ""
