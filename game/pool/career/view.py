"""A career as pages and programs are told it."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import asdict

from game.pool.career import service, stored
from game.pool.career.achievements import ACHIEVEMENTS
from game.pool.career.stored import Career
from game.pool.career.tally import Tally
from game.store import Store, Transaction

WINDOW = 10
"""One game says little, so each point of a share's curve stands for this many."""


class Figure(Struct):
    value: int | None
    """A percentage, or the run's balls. None until there is something to count."""
    count: int | None
    out_of: int | None
    curve: list[int]
    since: int | None
    """When the curve begins."""


class Progress(Struct):
    id: str
    progress: int
    goal: int
    earned: bool
    part: str
    reward: str


class CareerView(Struct):
    games: int
    computer_games: int
    three_cushions: int
    unread: int
    """Earlier games that are not counted yet."""
    figures: dict[str, Figure]
    """`pot_rate`, `longest_run`, `breaks` and `fouls`."""
    achievements: list[Progress]
    cue: str
    cloth: str


def of_player(store: Store, uid: str | None) -> CareerView:
    reader = Transaction(store.read)
    career = stored.load(reader, uid) if uid else Career()
    measures = service.measures(reader, uid, career) if uid else {}
    reached = [(one, one.goal if one.id in career.earned else one.progress(measures)) for one in ACHIEVEMENTS]
    return CareerView(
        games=career.feats.get("games", 0),
        computer_games=career.feats.get("computer_games", 0),
        three_cushions=career.feats.get("three_cushions", 0),
        unread=career.unread,
        figures={
            "pot_rate": _share(career, lambda tally: (tally.pots, tally.tries)),
            "longest_run": _run(career),
            "breaks": _share(career, lambda tally: (tally.good_breaks, tally.breaks)),
            "fouls": _share(career, lambda tally: (tally.fouls, tally.shots)),
        },
        achievements=[
            Progress(one.id, done, one.goal, done == one.goal, one.part, one.reward) for one, done in reached
        ],
        cue=career.cue,
        cloth=career.cloth,
    )


def exported(career: Career) -> dict[str, object]:
    recent = [{"at": at, **asdict(tally)} for at, tally in career.recent]
    return {**asdict(career), "total": asdict(career.total), "recent": recent}


def _share(career: Career, pick: Callable[[Tally], tuple[int, int]]) -> Figure:
    games = [(at, pick(tally)) for at, tally in career.recent if pick(tally)[1]]
    shares = [share for _, share in games]
    curve = [_percent(shares[max(0, end - WINDOW) : end]) for end in range(1, len(shares) + 1)]
    count, out_of = total = pick(career.total)
    return Figure(_percent([total]) if out_of else None, count, out_of, curve, games[0][0] if games else None)


def _run(career: Career) -> Figure:
    curve, since = [tally.run for _, tally in career.recent], career.recent[0][0] if career.recent else None
    return Figure(career.total.run if career.total.shots else None, None, None, curve, since)


def _percent(shares: Sequence[tuple[int, int]]) -> int:
    return round(100 * sum(count for count, _ in shares) / sum(out_of for _, out_of in shares))
