"""A key and the type of what is stored under it."""

import json
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar, cast

import msgspec

from game.store.errors import DECODING_ERRORS, Damaged, decoding_cause

T = TypeVar("T")

# No part starts with a dot, so no key leaves the store; folders starting with "_" are not documents.
_KEY = re.compile(r"(?!_)[\w-][\w.-]*(/[\w-][\w.-]*)*", re.ASCII)
_MOST_KEPT_BYTES = 64 * 1024


def is_key(text: str) -> bool:
    return _KEY.fullmatch(text) is not None


@dataclass(frozen=True, slots=True)
class Document(Generic[T]):
    """JSON of an immutable type, or the bare content if the type is `bytes`."""

    key: str
    shape: type[T]

    def __post_init__(self) -> None:
        if not is_key(self.key):
            raise ValueError(f"{self.key!r} is not a document key")

    def decode(self, raw: bytes) -> T:
        if self.shape is bytes:
            return cast("T", raw)
        try:
            return self._decoded(raw)
        except DECODING_ERRORS as error:
            raise Damaged(self.key, decoding_cause(error)) from error

    def encode(self, value: T) -> bytes:
        """Raises unless the result can be read back: NaN, for one, would be written as null."""
        if isinstance(value, bytes):
            return value
        raw = msgspec.json.encode(value) + b"\n"
        self._decoded(raw)
        return raw

    def _decoded(self, raw: bytes) -> T:
        shape: Any = self.shape
        return cast("T", (_decode if len(raw) > _MOST_KEPT_BYTES else _decode_lately)(raw, shape))


def _decode(raw: bytes, shape: Any) -> object:  # noqa: ANN401 - any type that msgspec takes
    # An editor on Windows may have added a BOM, or saved it as UTF-16.
    return msgspec.json.decode(raw.decode(json.detect_encoding(raw)), type=shape)


_decode_lately = lru_cache(maxsize=64)(_decode)
"""What has just been written is read again at once."""
