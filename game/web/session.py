"""Flask's `session`, kept in the store under an opaque id."""

import logging
from typing import cast

from flask import Flask, Request, Response, g, request
from flask import session as current
from flask.sessions import SecureCookieSession, SessionInterface, SessionMixin
from msgspec.structs import replace

from game.hall.hall import Hall
from game.hall.live.skew import is_recent
from game.hall.people import sessions
from game.hall.people.accounts import Account
from game.hall.people.sessions import AdminLogin, Session
from game.hall.player import Player
from game.store import StoreError

COOKIE = "bande_session"

log = logging.getLogger(__name__)


class ServerSession(SecureCookieSession):
    """Only the change tracking is inherited: nothing but the id goes into the cookie."""

    def __init__(self, session_id: str | None, stored: Session) -> None:
        # Flask changes the list of flashed messages in place, and the stored values are shared.
        super().__init__({key: list(v) if isinstance(v, list) else v for key, v in stored.values.items()})
        self.id = session_id
        self.stored = stored
        self.needs_new_id = session_id is None
        self.failure: StoreError | None = None
        """Why the visitor's real session could not be read."""

    def become(self, account: Account | None) -> None:
        """Logs a player in or out. An admin's login in the same browser stays."""
        uid, epoch = (account.uid, account.epoch) if account else (None, 0)
        self._begin_anew(Session(uid=uid, epoch=epoch, admin=self.stored.admin))

    def become_admin(self, login: AdminLogin | None) -> None:
        self._begin_anew(replace(self.stored, admin=login))

    def keep_guest(self, guest: Player) -> None:
        if self.stored.guest != guest:
            self.stored = replace(self.stored, guest=guest)
            self.modified = True

    def _begin_anew(self, stored: Session) -> None:
        """The old id and its CSRF token die."""
        self.stored = stored
        self.needs_new_id = self.modified = True
        self.clear()
        g.pop("csrf_token", None)


class StoredSessions(SessionInterface):
    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    def open_session(self, app: Flask, request: Request) -> ServerSession:
        session_id = request.cookies.get(COOKIE)
        try:
            stored = sessions.find(self._hall, session_id) if session_id else None
        except StoreError as error:
            # Flask has no error handlers yet, and cannot build even an error page without a session.
            stand_in = ServerSession(None, Session())
            stand_in.failure = error
            return stand_in
        # An id that this server did not give out is never adopted.
        return ServerSession(session_id, stored) if stored else ServerSession(None, Session())

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        assert isinstance(session, ServerSession)
        ageing = session.id and not is_recent(session.stored.renewed, sessions.DAY, self._hall.clock())
        # After a failure nothing is kept, which also spares the error page a second failure here.
        if not (session.modified or ageing) or response.status_code >= 500:
            return
        try:
            self._save(session, response)
        except StoreError as error:
            # Only a new session is worth failing a request for: its action may have been committed.
            if session.needs_new_id:
                raise
            log.error("%s", error)

    def _save(self, session: ServerSession, response: Response) -> None:
        stored = replace(session.stored, renewed=self._hall.clock(), values=dict(session))
        if session.needs_new_id or session.id is None:
            session.id = sessions.begin(self._hall, stored, replacing=session.id)
        elif not sessions.update(self._hall, session.id, stored):
            return
        set_cookie(response, COOKIE, session.id, stored.lifetime)


def refuse_unread_session() -> None:
    """Before all else, or an outage of the store would pass for a logout."""
    failure = cast("ServerSession", current).failure
    if failure and request.endpoint != "static":
        raise failure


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
