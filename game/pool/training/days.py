"""The daily shots as they are stored, and who has solved them."""

import hmac
from datetime import UTC, date, datetime
from random import Random

from game.hall.hall import Hall
from game.hall.upkeep.install import SECRET_KEY
from game.pool.training.rules import daily
from game.pool.training.rules.daily import Puzzle
from game.pool.training.rules.solvers import Solvers
from game.store import Document, Reader, Transaction
from game.store.pace import pause

PUZZLES, SOLVERS = "training/shots", "training/solvers"
DAY_SECONDS = 24 * 3600


def today(hall: Hall) -> int:
    return int(hall.clock() // DAY_SECONDS)


def date_of(day: int) -> date:
    return datetime.fromtimestamp(day * DAY_SECONDS, UTC).date()


def puzzle_document(day: int) -> Document[Puzzle]:
    return Document(f"{PUZZLES}/{date_of(day)}.json", Puzzle)


def solvers_document(day: int) -> Document[Solvers]:
    return Document(f"{SOLVERS}/{date_of(day)}.json", Solvers)


def solvers(reader: Reader, day: int) -> Solvers:
    return reader.get(solvers_document(day)) or Solvers()


def puzzle(hall: Hall, day: int) -> Puzzle:
    """The first look makes it. It is stored, so that no upgrade or new secret changes it within the day."""
    document = puzzle_document(day)
    if stored := hall.store.get(document):
        return stored
    seed = hmac.digest(hall.store.get(SECRET_KEY) or b"", f"daily/{day}".encode(), "sha256")
    made = daily.make(day, Random(seed), pause)

    def keep(tx: Transaction) -> Puzzle:
        if earlier := tx.get(document):
            return earlier
        tx.put(document, made)
        return made

    return hall.store.transact(keep)
