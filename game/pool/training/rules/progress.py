"""What a player has achieved alone. Days are counted in UTC from 1970."""

from itertools import count, groupby

from msgspec import Struct
from msgspec.structs import replace

KEYS_KEPT = 8


class Progress(Struct, frozen=True, kw_only=True):
    stars: dict[str, int] = {}
    """The best result, from 1 to 3, of each drill that has been passed."""
    solved: tuple[int, ...] = ()
    """The days whose shot was solved, in order."""
    day: int = 0
    tries: int = 0
    """At that day's shot, up to the one that solved it."""
    keys: tuple[str, ...] = ()
    """Of the last tries, so that one which is sent again counts once."""
    at: float = 0.0
    """When it last changed."""

    @property
    def best_streak(self) -> int:
        runs = groupby(day - place for place, day in enumerate(self.solved))
        return max((len(list(run)) for _, run in runs), default=0)

    def streak(self, today: int) -> int:
        """It stands until a whole day has gone unsolved."""
        days = set(self.solved)
        last = today if today in days else today - 1
        return next(length for length in count() if last - length not in days)

    def tries_on(self, day: int) -> int:
        return self.tries if self.day == day else 0

    def with_stars(self, drill: str, stars: int) -> "Progress":
        is_better = stars > self.stars.get(drill, 0)
        return replace(self, stars={**self.stars, drill: stars}) if is_better else self

    def with_try(self, day: int, key: str, *, solves: bool) -> "Progress":
        if day in self.solved or key in self.keys:
            return self
        return replace(
            self,
            solved=tuple(sorted((*self.solved, day))) if solves else self.solved,
            day=day,
            tries=self.tries_on(day) + 1,
            keys=(*self.keys, key)[-KEYS_KEPT:] if key else self.keys,
        )

    def merged(self, guest: "Progress") -> "Progress":
        """An account that has solved the day's shot keeps its count of tries."""
        day, drills = max(self.day, guest.day), {**self.stars, **guest.stars}
        return Progress(
            stars={drill: max(self.stars.get(drill, 0), stars) for drill, stars in drills.items()},
            solved=tuple(sorted({*self.solved, *guest.solved})),
            day=day,
            tries=self.tries_on(day) + (0 if day in self.solved else guest.tries_on(day)),
            keys=(*self.keys, *guest.keys)[-KEYS_KEPT:],
            at=max(self.at, guest.at),
        )
