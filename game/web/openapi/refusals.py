"""A route's refusals as responses, by status."""

import re
from collections.abc import Iterable
from itertools import groupby

from msgspec import UNSET, Struct, UnsetType

from game.web.guarding.turned_away import UNLICENSED
from game.web.openapi.schemas import Json
from game.web.words import Words

ANYWHERE = (
    *("bad_request", "csrf", "proxy_changes_host", "host_not_licensed", "not_found", "method_not_allowed"),
    *("too_slow", "too_large", "too_many", "stored_too_much"),
    *("server_error", "unavailable", "busy", "damaged"),
)
_RETRY = {"Retry-After": {"description": "The seconds to wait.", "schema": {"type": "integer"}}}


class Refused(Struct):
    """The request has changed nothing, unless the code is `result_mismatch`."""

    error: str
    """The code that programs go by."""
    message: str
    """For the player, in the language of `Accept-Language`."""
    number: int | UnsetType = UNSET
    """The error number of Kniffel's client library, on its routes only."""


class Refusals:
    def __init__(self, words: Words, schema: Json) -> None:
        """`schema` is that of `Refused`."""
        self._words, self._schema = {**words, UNLICENSED.code: UNLICENSED.words}, schema

    def anywhere(self) -> Json:
        lines = (f"- {self._status(code)} {self._line(code)}" for code in ANYWHERE)
        description = "\n".join(["Any route may give these.\n", *lines])
        return {"description": description, "headers": _RETRY, "content": self._content(ANYWHERE)}

    def by_status(self, codes: Iterable[str], *, as_page: bool) -> Json:
        groups = groupby(sorted(dict.fromkeys(codes), key=self._status), self._status)
        return {str(status): self._response(status, [*own], as_page=as_page) for status, own in groups}

    def _response(self, status: int, own: list[str], *, as_page: bool) -> Json:
        """It takes the place of the default for its status, so it allows the default's codes too."""
        general = [code for code in ANYWHERE if self._status(code) == status and code not in own]
        return {
            "description": "\n".join(f"- {self._line(code)}" for code in own),
            **({"headers": _RETRY} if status in (429, 503) else {}),
            "content": {"text/html": {}} if as_page else self._content(own + general),
        }

    def _content(self, codes: Iterable[str]) -> Json:
        return {"application/json": {"schema": {**self._schema, "properties": {"error": {"enum": [*codes]}}}}}

    def _status(self, code: str) -> int:
        return self._words[code][0]

    def _line(self, code: str) -> str:
        return f"`{code}`: " + re.sub(r"%\((\w+)\)s", r"{\1}", self._words[code][1])
