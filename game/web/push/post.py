"""One encrypted message to a push service. Its imports weigh 25 MB, so the courier loads it late."""

from typing import Any

import requests
from py_vapid import Vapid
from pywebpush import WebPushException, webpush
from requests.adapters import BaseAdapter

from game.hall.people.push.documents import Subscription
from game.hall.people.push.keys import Keys
from game.hall.people.push.outbox import FRESH_SECONDS

TIMEOUT_SECONDS = 5


class _Direct(requests.Session):
    """It goes to the address that was checked, and nowhere else."""

    def __init__(self, transport: BaseAdapter | None) -> None:
        super().__init__()
        self.trust_env = False
        if transport:
            self.mount("https://", transport)

    def get_redirect_target(self, resp: Any) -> None:  # noqa: ANN401
        return None


def send(to: Subscription, message: str, keys: Keys, transport: BaseAdapter | None) -> int | str:
    """The service's status, or else the kind of failure. An error's own text would name the address."""
    signer = Vapid.from_string(keys.private)
    signer.conf["no-strict"] = True  # Or it would refuse a host name without a dot.
    try:
        with _Direct(transport) as session:
            reply = webpush(
                {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                message,
                signer,
                {"sub": f"https://{to.host}"},
                timeout=TIMEOUT_SECONDS,
                ttl=FRESH_SECONDS,
                headers={"Urgency": "high"},
                requests_session=session,
            )
    except WebPushException as error:
        return error.status_code or type(error).__name__
    except requests.RequestException as error:
        return type(error).__name__
    return int(reply.status_code)
