"""Flask's `session`. It is kept in the store under an opaque id, unless a pass in the cookie says it all."""

import logging
from typing import cast

from flask import Flask, Request, Response, g, request
from flask import session as current
from flask.sessions import SecureCookieSession, SessionInterface, SessionMixin
from msgspec.structs import replace

from game.hall.hall import Hall
from game.hall.live.skew import is_recent
from game.hall.people import passes, sessions
from game.hall.people.accounts import Account
from game.hall.people.push import subscriptions
from game.hall.people.sessions import CSRF, AdminLogin, Session
from game.hall.player import Player
from game.hall.upkeep.sweeper import attempt
from game.store import StoreError
from game.web.cookies import SessionCookie, set_cookie

log = logging.getLogger(__name__)


class ServerSession(SecureCookieSession):
    """Only the change tracking is inherited: nothing but the id goes into the cookie."""

    def __init__(self, session_id: str | None, stored: Session) -> None:
        # Flask changes the list of flashed messages in place, and the stored values are shared.
        super().__init__({key: list(v) if isinstance(v, list) else v for key, v in stored.values.items()})
        self.id, self.stored = session_id, stored
        """The id is the one that the request came with."""
        self.came_as = stored.uid
        self.has_begun_anew = False
        self.next_id = sessions.new_id
        self.failure: StoreError | None = None
        """Why the visitor's real session could not be read."""
        self.shown = passes.read(session_id) if session_id else None
        """The pass that stands for it, for as long as there is nothing to store."""

    def become(self, account: Account | None) -> None:
        """Logs a player in or out. An admin's login in the same browser stays."""
        uid, epoch = (account.uid, account.epoch) if account else (None, 0)
        self._begin_anew(Session(uid=uid, epoch=epoch, admin=self.stored.admin))

    def become_admin(self, login: AdminLogin | None) -> None:
        self._begin_anew(replace(self.stored, admin=login))

    def become_guest(self, word: str) -> Player:
        """Or stays one. `word` is "Guest" in their language."""
        self.ensure_token()
        if self.shown and self.stored.guest in (None, self.shown.guest()):
            self.shown, self.modified = self.shown._replace(is_guest=True), True
            self.stored = replace(self.stored, guest=self.shown.guest())
            return self.shown.guest(word)
        if self.stored.guest is None:
            self.stored, self.modified = replace(self.stored, guest=passes.new().guest(word)), True
        assert self.stored.guest
        return self.stored.guest

    def take_over(self, other: "ServerSession") -> None:
        """Goes on as that session, which another request of this browser has stored."""
        self.id, self.stored, self.shown = other.id, other.stored, None
        self.clear()
        self.update(other)

    def ensure_token(self) -> None:
        """Flask-WTF would make one up, and that would have to be stored."""
        if CSRF not in self:
            self.shown = passes.new() if self.id is None or self.has_begun_anew else None
            self[CSRF] = (self.shown or passes.new()).csrf_token

    @property
    def fits_its_pass(self) -> bool:
        stored, shown = self.stored, self.shown
        is_plain = not (stored.uid or stored.admin) and self.keys() <= {CSRF}
        return shown is not None and is_plain and stored.guest == (shown.guest() if shown.is_guest else None)

    def _begin_anew(self, stored: Session) -> None:
        """The old id and its CSRF token die."""
        self.stored, self.has_begun_anew = stored, True
        self.clear()
        self.ensure_token()
        g.pop("csrf_token", None)


class StoredSessions(SessionInterface):
    def __init__(self, hall: Hall, cookie: SessionCookie) -> None:
        self._hall, self._cookie = hall, cookie

    def open_session(self, app: Flask, request: Request) -> ServerSession:
        try:
            self._hall.store.catch_up()  # This is the first that Flask reads for a request.
            found = self._cookie.find(request.headers.get("Cookie", ""))
        except StoreError as error:
            # Flask has no error handlers yet, and cannot build even an error page without a session.
            stand_in = ServerSession(None, Session())
            stand_in.failure = error
            return stand_in
        if found is None:
            return ServerSession(None, Session())
        name, session_id, stored = found
        opened = ServerSession(session_id, stored)
        opened.modified = name != self._cookie.name
        return opened

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        assert isinstance(session, ServerSession)
        old_id = None if session.id is None or passes.read(session.id) else session.id
        ageing = old_id and needs_renewal(self._hall, old_id, session.stored)
        # After a failure nothing is kept, which also spares the error page a second failure here.
        if not (session.modified or ageing) or response.status_code >= 500:
            return
        stored = replace(session.stored, renewed=self._hall.clock(), values=dict(session))
        if old_id and not session.has_begun_anew:
            self._renew(old_id, stored, response)
            return
        # Two commits of one key each, since one of both would queue for the journal.
        if old_id:
            sessions.end(self._hall, old_id)
            if session.came_as and session.came_as != stored.uid:
                attempt(subscriptions.unsubscribe, self._hall, session.came_as, old_id)
        if session.fits_its_pass:
            set_cookie(response, self._cookie.name, str(session.shown), passes.LIFETIME)
        else:
            sessions.begin(self._hall, new_id := session.next_id(), stored)
            set_cookie(response, self._cookie.name, new_id, stored.lifetime)
            if old_id and stored.uid:
                attempt(subscriptions.follow, self._hall, stored.uid, old_id, new_id)

    def _renew(self, session_id: str, stored: Session, response: Response) -> None:
        """It is not worth failing a request for, whose action may have been committed."""
        try:
            if sessions.update(self._hall, session_id, stored):
                set_cookie(response, self._cookie.name, session_id, stored.lifetime)
        except StoreError as error:
            log.error("%s", error)


def needs_renewal(hall: Hall, session_id: str, stored: Session) -> bool:
    return not (is_recent(stored.renewed, sessions.DAY, hall.clock()) or passes.read(session_id))


def refuse_unread_session() -> None:
    """Before all else, or an outage of the store would pass for a logout."""
    failure = cast("ServerSession", current).failure
    if failure and request.endpoint != "static":
        raise failure
