"""The moves of every finished game. They outlive its room."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from game.boards.engine import Position
from game.hall.results import Result
from game.rooms.rules.state import Terms
from game.store import Damaged, Document, Reader
from game.store.pace import paced
from game.wording import Wording


class Record(Struct, frozen=True):
    terms: Terms
    moves: tuple[str, ...]
    labels: tuple[str, ...]
    started: float | None = None


def document(record: str) -> Document[Record]:
    return Document(f"rooms/games/{record[:2]}/{record}.json", Record)


def load(reader: Reader, result: Result) -> Record:
    kept = reader.get(document(result.id))
    if kept is None or kept.terms.game != result.game:
        raise Damaged(document(result.id).key, Wording("it holds no game of %(game)s", game=result.game))
    return kept


def boards(terms: Terms, moves: tuple[str, ...], key: str) -> Iterator[object]:
    """The state before the first move and after each. `key` is the document that the moves come from."""
    engine = terms.engine
    board = engine.begin()
    yield board
    for number, move in enumerate(paced(moves), 1):
        if move not in engine.legal(board):
            raise Damaged(key, Wording("move %(number)s is not legal", number=number))
        board = engine.play(board, move)
        yield board


@lru_cache(maxsize=32)
def positions(terms: Terms, moves: tuple[str, ...], key: str) -> tuple[Position, ...]:
    return tuple(map(terms.engine.position, boards(terms, moves, key)))
