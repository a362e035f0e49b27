"""Typed JSON in and out. Unlike Flask's own decoder, this one refuses NaN and infinite numbers."""

import re
from typing import TypeVar
from wsgiref.types import WSGIEnvironment

import msgspec
from flask import Response, request

from game.hall.refusal import Refusal
from game.store.errors import DECODING_ERRORS, decoding_cause
from game.wording import Wording

T = TypeVar("T")

Scalar = bool | int | float | str | None
"""For a field that its game checks itself. `object` would let in nesting too deep to handle."""

KEY_PATTERN = "[!-~]{0,64}"
_KEY = re.compile(KEY_PATTERN)


class Nothing(msgspec.Struct):
    """A body that needs no fields, or a reply that has none."""


def body(shape: type[T]) -> T:
    return decode(request.get_data(), shape)


def decode(content: bytes, shape: type[T]) -> T:
    """Fields that the shape does not name are ignored."""
    try:
        return msgspec.json.decode(content or b"{}", type=shape)
    except DECODING_ERRORS as error:
        raise Refusal("bad_request", cause=decoding_cause(error)) from error


def reply(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


def request_key() -> str:
    """With it, an action that is sent again is answered as done instead of being refused or repeated."""
    return key_in(request.environ)


def key_in(environ: WSGIEnvironment) -> str:
    key: str = environ.get("HTTP_IDEMPOTENCY_KEY", "")
    if not _KEY.fullmatch(key):
        raise Refusal(
            "bad_request", cause=Wording("`Idempotency-Key` takes up to 64 visible ASCII characters")
        )
    return key
