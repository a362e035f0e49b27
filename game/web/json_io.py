"""Typed JSON in and out. Unlike Flask's own decoder, this one refuses NaN and infinite numbers."""

import re
from typing import TypeVar

import msgspec
from flask import Response, request

from game.hall.refusal import Refusal
from game.store.errors import DECODING_ERRORS, decoding_cause
from game.wording import Wording

T = TypeVar("T")

Scalar = bool | int | float | str | None
"""For a field that its game checks itself. `object` would let in nesting too deep to handle."""


class Nothing(msgspec.Struct):
    """The body of a request that needs no fields."""


def body(shape: type[T]) -> T:
    """Fields that the shape does not name are ignored."""
    try:
        return msgspec.json.decode(request.get_data() or b"{}", type=shape)
    except DECODING_ERRORS as error:
        raise Refusal("bad_request", cause=decoding_cause(error)) from error


def reply(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


def request_key() -> str:
    """With it, an action that is sent again is answered as done instead of being refused or repeated."""
    key = request.headers.get("Idempotency-Key", "")
    if not re.fullmatch("[!-~]{0,64}", key):
        raise Refusal(
            "bad_request", cause=Wording("`Idempotency-Key` takes up to 64 visible ASCII characters")
        )
    return key
