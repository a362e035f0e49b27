"""One viewer's polls of one feed. Most differ from the last in `since` at most, so one reading will do."""

import time
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from game.hall.feed import Feed, Glance
from game.hall.hall import Hall
from game.hall.live.moment import Now
from game.hall.refusal import Refusal
from game.store import StoreError
from game.web.polling import replies

if TYPE_CHECKING:
    from game.web.polling.watcher import Watcher

TROUBLE = Refusal, StoreError, OSError
"""The route meets the same, and puts it into words."""
TRUSTED_SECONDS = 25
"""Then a poll is read in full again, in case a file was edited by hand. It also keeps the player online."""
RENEWED_SECONDS = 8
"""Then the feed is asked again, since a new spectator rings no bell."""


class Source(NamedTuple):
    """A feed, with what it can do beyond the others."""

    feed: Feed
    bearer: Callable[[str], str] | None
    is_crowded: Callable[[str], bool] | None
    status: Callable[[str, str | None, Callable[[str], str]], object] | None


class Trust(NamedTuple):
    """The reply's headers and the viewer's identity stand until one of these tones is rung."""

    tones: tuple[int, ...]
    mark: int
    since: Now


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
        self._last: tuple[Glance, int, float] | None = None
        self.trust: Trust | None = None

    def poll(self, since: int, progress: dict[str, object]) -> bytes | None:
        """The reply's content, or None for the route. It notes in `progress` how far it has come."""

        def look() -> "Glance | None":
            glance = self._look(since)
            if glance and glance.version == since:
                progress[replies.WOKEN] = True
            return glance

        source, watcher = self._source, self._watcher
        if watcher and self._wait:
            end = progress.setdefault(replies.HELD_UNTIL, watcher.end_of(self._wait))
            assert isinstance(end, float)
            if source.is_crowded and source.is_crowded(self._name):
                watcher.sleep((), end)
                glance = look()
            else:
                glance = watcher.hold(self._tones, look, since, end)
        else:
            glance = look()
        if glance and glance.version == since:
            return replies.unchanged(glance)
        if glance and source.status:
            return msgspec.json.encode(source.status(self._name, self._uid, self._translate))
        return None

    def poll_again(self, since: int, progress: dict[str, object]) -> bytes | None:
        """For the same request with another `since`. None if the gate has to take over."""
        assert self.trust
        (tones, mark, then), now, ear = self.trust, self._hall.uptime.read(), self._hall.store.ear
        is_same_count = now.resumed == then.resumed and now.began == then.began
        if not (
            is_same_count and 0 <= now.uptime - then.uptime < TRUSTED_SECONDS and ear.is_quiet(tones, mark)
        ):
            return None
        before = ear.mark
        try:
            content = self.poll(since, progress)
        except TROUBLE:
            return None
        return content if ear.is_quiet(tones, before) else None

    @cached_property
    def _tones(self) -> frozenset[int]:
        return frozenset(map(self._hall.store.bell.tone, self._source.feed.topics(self._name, self._uid)))

    def _look(self, since: int) -> Glance | None:
        ear, at = self._hall.store.ear, time.monotonic()
        if self._last:
            glance, mark, taken = self._last
            is_fresh = at - taken < RENEWED_SECONDS and ear.is_quiet(self._tones, mark)
            # A viewer with another version may have it from a commit whose ring is still on its way.
            if (
                is_fresh
                and glance.version == since
                and glance.renew
                and glance.renew(self._hall.uptime.read(), self._wait)
            ):
                return glance
        mark, new = ear.mark, self._source.feed.glance(self._name, self._uid)
        self._last = (new, mark, at) if new else None
        return new
