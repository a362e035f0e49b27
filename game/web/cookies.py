"""The hall's cookies. Browsers share cookies between the ports of a host, so each hall names its own."""

import hashlib
import re
from collections.abc import Iterator

from flask import Response, request

from game.hall.hall import Hall
from game.hall.people import passes, sessions
from game.hall.people.sessions import Session
from game.hall.upkeep.install import SECRET_KEY

PREFIX = "bande_session"
MOST_TRIED = 8

_SESSION = re.compile(rf"(?:^|;)\s*({PREFIX}\w*)=([\w-]+)", re.ASCII)


class SessionCookie:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self.name = (
            f"{PREFIX}_{hashlib.sha256(b'cookie/' + (hall.store.get(SECRET_KEY) or b'')).hexdigest()[:8]}"
        )

    def find(self, header: str) -> tuple[str, str, Session] | None:
        """The name, id and session of the first cookie that this hall knows."""
        for name, session_id in self._candidates(header):
            if session := sessions.find(self._hall, session_id):
                return name, session_id, session
        return None

    def _candidates(self, header: str) -> Iterator[tuple[str, str]]:
        """A login from before an upgrade or a new secret key has another name. Any hall would take a pass."""
        sent = _SESSION.findall(header)
        yield from (cookie for cookie in sent if cookie[0] == self.name)
        others = [(name, value) for name, value in sent if name != self.name and not passes.read(value)]
        yield from others[:MOST_TRIED]


def set_cookie(response: Response, name: str, value: str, seconds: int) -> None:
    # Even on a static file, or a shared cache could hand this cookie to the next visitor.
    response.headers["Cache-Control"] = "no-store"
    response.set_cookie(
        name,
        value,
        max_age=seconds,
        path=request.script_root or "/",
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
