"""Which part of a long list a request asks for."""

import re
from typing import NamedTuple

from flask import request

from game.hall.refusal import Refusal
from game.wording import Wording

ROWS = 50


class Page(NamedTuple):
    number: int
    last: int
    size: int

    @property
    def rows(self) -> slice:
        return slice((self.number - 1) * self.size, self.number * self.size)


def requested_page(total: int, size: int = ROWS) -> Page:
    """A page past the end, as after a deletion, becomes the last one."""
    asked = request.args.get("page") or "1"
    if not re.fullmatch(r"[1-9][0-9]{0,8}", asked):
        raise Refusal("bad_request", cause=Wording("`page` must be a page number"))
    last = max(1, -(-total // size))
    return Page(min(int(asked), last), last, size)
