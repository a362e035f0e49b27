"""The highscore: an index of the realms' points, written only when those change."""

from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from msgspec import Struct

from game.hall import accounts
from game.store import Damaged, Document, Reader, Transaction

SHOWN = 100


class Scores(Struct, frozen=True):
    points: tuple[tuple[str, int], ...] = ()
    """By uid, best first. Among equals, whoever got there first."""


class Row(NamedTuple):
    rank: int
    login: str
    points: int


SCORES = Document("realm/highscore.json", Scores)


def record(tx: Transaction, uid: str, points: int) -> None:
    """A damaged highscore stays for the admin to find, and holds up no battle."""
    with suppress(Damaged):
        before = (tx.get(SCORES) or Scores()).points
        entries = [entry for entry in before if entry[0] != uid] + ([(uid, points)] if points else [])
        after = tuple(sorted(entries, key=lambda entry: -entry[1]))
        if after != before:
            tx.put(SCORES, Scores(after))


def best(reader: Reader) -> list[Row]:
    """Equal points share a rank. A banned player is left out until the ban is lifted."""
    named = ((_login(reader, uid), points) for uid, points in (reader.get(SCORES) or Scores()).points)
    rows: list[Row] = []
    for login, points in islice(((login, points) for login, points in named if login), SHOWN):
        rows.append(
            Row(rows[-1].rank if rows and rows[-1].points == points else len(rows) + 1, login, points)
        )
    return rows


def _login(reader: Reader, uid: str) -> str | None:
    with suppress(Damaged):
        if (account := reader.get(accounts.document(uid))) and not account.banned:
            return account.login
    return None
