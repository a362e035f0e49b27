"""The cards of every finished game. They outlive its party."""

from msgspec import Struct

from game.boards.kniffel.scoring import Card, total
from game.hall import record_id, results
from game.hall.hall import Hall
from game.hall.results import Result
from game.kniffel.state import GAME, Party
from game.store import Damaged, Document, Reader, Transaction
from game.wording import Wording

FOLDER = "rooms/kniffel/games"


class Record(Struct, frozen=True):
    complete: bool
    cards: tuple[Card, ...]


def keep(tx: Transaction, party: Party) -> None:
    assert party.game
    tx.put(document(party.record), Record(party.complete, party.game.cards))


def keep_unfinished(hall: Hall, tx: Transaction, party: Party, seat: int) -> None:
    """For the history of an account that leaves a running game. It counts for nothing."""
    assert party.game
    leaving, cards = party.seats[seat], party.game.cards
    if leaving.player.kind != "account" or leaving.unseen or all(points is None for points in cards[seat]):
        return
    record = record_id.new(hall.rng)
    tx.put(document(record), Record(party.complete, cards))
    left = Result(
        id=record,
        game=GAME,
        at=hall.clock(),
        players=party.players,
        winner=None,
        reason="left",
        moves=sum(points is not None for card in cards for points in card),
        rateable=False,
        casual=True,
        bystanders=tuple(other for other in range(len(cards)) if other != seat),
    )
    results.finish(tx, left)


def result(party: Party, now: float) -> Result:
    assert party.game
    leaders, cards = party.game.leaders, party.game.cards
    is_tie = len(leaders) > 1
    return Result(
        id=party.record,
        game=GAME,
        at=now,
        players=party.players,
        winner=None if is_tie else leaders[0],
        tied=leaders if is_tie else (),
        reason="tie" if is_tie else "points",
        moves=sum(map(len, cards)),
        rateable=True,
        casual=True,
        scores=tuple(map(total, cards)) if party.complete else (),
    )


def load(reader: Reader, ended: Result) -> Record:
    kept = reader.get(document(ended.id))
    if kept is None or len(kept.cards) != len(ended.players):
        raise Damaged(document(ended.id).key, Wording("it does not hold this game’s cards"))
    return kept


def document(record: str) -> Document[Record]:
    return Document(f"{FOLDER}/{record[:2]}/{record}.json", Record)
