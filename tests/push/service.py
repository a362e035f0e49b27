"""A push service on loopback, and the browsers that it delivers to."""

import base64
import json
import os
from threading import Event
from typing import NamedTuple
from urllib.parse import urlsplit

import http_ece
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from requests.adapters import HTTPAdapter
from werkzeug import Request, Response

ORIGIN = "https://fcm.googleapis.com"


def encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


class Detour(HTTPAdapter):
    """Takes every request to the stand-in, whatever its host."""

    def __init__(self, url):
        super().__init__()
        self._url = url

    def send(self, request, **options):
        request.url = self._url + urlsplit(request.url).path
        return super().send(request, **options)


class Arrival(NamedTuple):
    path: str
    headers: dict
    body: bytes

    def claims(self, public_key):
        """Raises unless that key has signed them."""
        fields = dict(one.split("=", 1) for one in self.headers["Authorization"].split(" ")[1].split(","))
        assert fields["k"] == public_key
        signed, _, signature = fields["t"].rpartition(".")
        raw = decoded(signature)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(public_key)).verify(
            encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:])),
            signed.encode(),
            ec.ECDSA(hashes.SHA256()),
        )
        return json.loads(decoded(signed.split(".")[1]))


class Service:
    def __init__(self):
        self.arrivals, self.status, self.headers = [], 201, {}
        self.has_heard, self.may_answer = Event(), Event()
        self.may_answer.set()

    def __call__(self, environ, start):
        request = Request(environ)
        self.arrivals.append(Arrival(request.path, dict(request.headers), request.get_data()))
        self.has_heard.set()
        self.may_answer.wait(30)
        return Response(status=self.status, headers=self.headers)(environ, start)


class Device:
    def __init__(self, service):
        self._service, self._path = service, f"/fcm/send/{os.urandom(8).hex()}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encoded(point), "auth": encoded(self._auth)}
        self.offer = {"endpoint": ORIGIN + self._path, "keys": keys}

    def turn_on(self, player):
        self.hall_key = player.do("/api/push/key")["key"]
        player.do("/api/push/subscribe", **self.offer)
        return self

    def messages(self):
        bodies = (one.body for one in self._service.arrivals if one.path == self._path)
        return [
            json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))
            for body in bodies
        ]

    def pages(self):
        return [message["page"] for message in self.messages()]
