"""One viewer's polls of one feed. Most differ from the last in `since` at most, so one reading will do."""

import time
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from game.hall.feed import Feed, Glance
from game.hall.hall import Hall
from game.hall.live import allowance, online
from game.hall.live.moment import Now
from game.hall.refusal import Refusal
from game.store import StoreError
from game.web.polling import replies
from game.web.polling.recent import TRUSTED_SECONDS
from game.web.wsgi import Wake

if TYPE_CHECKING:
    from game.web.polling.watcher import Watcher

TROUBLE = Refusal, StoreError, OSError
"""The route meets the same, and puts it into words."""
ONLINE_SECONDS = online.GONE_SECONDS / 2.5
RENEWED_SECONDS = 8
"""Then the feed is asked again, since a new spectator rings no bell."""


class Source(NamedTuple):
    """A feed, with what it can do beyond the others."""

    feed: Feed
    bearer: Callable[[str], str] | None
    is_crowded: Callable[[str], bool] | None
    status: Callable[[str, str | None, object, Callable[[str], str]], object] | None


class Trust(NamedTuple):
    """The reply's headers and the viewer's identity stand until one of these tones is rung."""

    tones: tuple[int, ...]
    mark: int
    since: Now
    member: str | None
    """The account that these polls keep online."""


class Renewed(NamedTuple):
    """A poll that only has to wait, since the last glance stands for one more hold."""

    glance: Glance
    end: float


class _Look(NamedTuple):
    glance: Glance
    mark: int
    taken: float


class Follower:
    def __init__(
        self,
        hall: Hall,
        watcher: "Watcher | None",
        source: Source,
        name: str,
        uid: str | None,
        wait: float,
        translate: Callable[[str], str],
    ) -> None:
        self._hall, self._watcher, self._source = hall, watcher, source
        self._name, self._uid, self._wait, self._translate = name, uid, wait, translate
        self._ear, self._allowance = hall.store.ear, allowance.current.get()
        self._last: _Look | None = None
        self._online_until = ONLINE_SECONDS
        self.trust: Trust | None = None

    def poll(self, since: int, progress: dict[str, Any], seen: Glance | None = None) -> bytes | None:
        """The reply's content, or None for the route. It notes in `progress` how far it has come."""

        def look() -> "Glance | None":
            mark, glance = self._ear.mark, source.feed.glance(self._name, self._uid)
            if glance and glance.version < since and source.status:  # Another worker has heard of more.
                self._hall.store.catch_up()
                mark, glance = self._ear.mark, source.feed.glance(self._name, self._uid)
            self._last = _Look(glance, mark, time.monotonic()) if glance else None
            if glance and glance.version == since:
                progress[replies.WOKEN] = True
            return glance

        source, watcher = self._source, self._watcher
        if watcher and self._wait:
            end = progress.setdefault(replies.HELD_UNTIL, watcher.end_of(self._wait))
            if source.is_crowded and source.is_crowded(self._name):
                watcher.sleep((), end)
                glance = look()
            else:
                glance = watcher.hold(self._tones, look, since, end, seen)
        else:
            glance = look()
        if glance and glance.version == since:
            return replies.unchanged(glance)
        return self._status(glance)

    def full_status(self) -> bytes | None:
        """For a request without `since`. None for the route."""
        return self._status(self._source.feed.glance(self._name, self._uid) if self._source.status else None)

    def _status(self, glance: Glance | None) -> bytes | None:
        if glance and (status := self._source.status):
            return msgspec.json.encode(status(self._name, self._uid, glance.live, self._translate))
        return None

    def repeat(self, since: int, progress: dict[str, Any]) -> bytes | Renewed | None:
        """The same request with any `since`. None, here and below, if the gate has to read it in full."""
        try:
            heard, now = self._ear.mark, self._hall.uptime.read()
            if not self._goes_on(now):
                return None
            glance = self._standing(since, now, heard)
        except TROUBLE:
            return None
        if glance is None:
            vars(self).pop("_tones", None)  # Those of a player's own feed change with their games.
            return self._poll_again(since, progress, None)
        if self._watcher is None:
            return replies.unchanged(glance)
        end = self._watcher.end_of(self._wait)
        progress[replies.WOKEN], progress[replies.HELD_UNTIL] = True, end
        return Renewed(glance, end)

    def park(self, renewed: Renewed, wake: Wake) -> None:
        assert self._watcher
        self._watcher.park(self._tones, renewed.end, wake)

    def after_ring(self, renewed: Renewed, progress: dict[str, Any]) -> bytes | None:
        return self._poll_again(renewed.glance.version, progress, renewed.glance)

    def after_silence(self, renewed: Renewed) -> bytes | None:
        assert self._watcher
        self._watcher.note_end(renewed.end)
        return replies.unchanged(renewed.glance) if self._is_trusted() else None

    def _standing(self, since: int, now: Now, heard: int) -> Glance | None:
        """The last glance, if it stands for as long as this poll is held. Then this is a heartbeat."""
        if self._last is None:
            return None
        (glance, mark, taken), ear = self._last, self._ear
        if not (glance.version == since and glance.renew and time.monotonic() - taken < RENEWED_SECONDS):
            return None
        stands = ear.is_quiet(self._tones, mark) and glance.renew(now, self._wait if self._watcher else 0)
        # A query lets others run.
        return glance if stands and (heard == ear.mark or ear.is_quiet(self._tones, mark)) else None

    def _poll_again(self, since: int, progress: dict[str, Any], seen: Glance | None) -> bytes | None:
        charged = allowance.current.set(self._allowance)
        try:
            content = self.poll(since, progress, seen)
        except TROUBLE:
            return None
        finally:
            allowance.current.reset(charged)
        return content if self._is_trusted() else None

    def _is_trusted(self) -> bool:
        assert self.trust
        return self._ear.is_quiet(self.trust.tones, self.trust.mark)

    def _goes_on(self, now: Now) -> bool:
        """Whether the trust stands for another poll."""
        assert self.trust
        tones, mark, then, member = self.trust
        is_same_count = now.resumed == then.resumed and now.began == then.began
        age = now.uptime - then.uptime
        if not (is_same_count and 0 <= age < TRUSTED_SECONDS and self._ear.is_quiet(tones, mark)):
            return False
        if member and age > self._online_until:
            self._online_until = age + ONLINE_SECONDS
            online.note(self._hall.presence, member, now.uptime)
        return True

    @cached_property
    def _tones(self) -> tuple[int, ...]:
        return tuple({*map(self._hall.store.bell.tone, self._source.feed.topics(self._name, self._uid))})
