"""How two accounts have done against each other, from the games that both histories list."""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from game.hall.scores import history, records
from game.store import Damaged, Reader

LOOKED_BACK, MOST_GAMES = 2000, 100


class Rivalry(NamedTuple):
    wins: int
    draws: int
    losses: int


def of(reader: Reader, uid: str, other: str) -> Rivalry:
    """Over their latest games for two. One that was called off does not count."""
    outcomes: Counter[str] = Counter()
    with suppress(Damaged):
        theirs = set(_played(reader, other))
        for record in [one for one in _played(reader, uid) if one in theirs][:MOST_GAMES]:
            result = reader.get(records.document(record))
            if result and len(result.players) == 2 and result.reason not in ("abandoned", "table_closed"):
                outcomes[result.outcome([one.uid for one in result.players].index(uid))] += 1
    return Rivalry(outcomes["won"], outcomes["undecided"], outcomes["lost"])


def _played(reader: Reader, uid: str) -> list[str]:
    head = history.load(reader, uid)
    return [one.record for one in history.newest(reader, uid, head, slice(0, min(head.length, LOOKED_BACK)))]
