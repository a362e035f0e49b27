"""Every shot of every game, with its positions and its outcome, so that no later physics can change it."""

from msgspec import Struct
from msgspec.structs import replace

from game.hall import results
from game.hall.live.moment import Now
from game.hall.refusal import Refusal
from game.hall.results import Result
from game.pool.rules.disciplines import DISCIPLINES
from game.pool.rules.state import JudgedShot, Match, Terms
from game.store import Damaged, Document, Reader, Transaction
from game.wording import Wording

SEGMENT_SHOTS = 8
"""Shots wait in the table's document, so most are a commit of one file, and that file stays small."""


class Segment(Struct, frozen=True):
    terms: Terms
    shots: tuple[JudgedShot, ...]
    last: bool


def document(record: str, number: int) -> Document[Segment]:
    return Document(f"pool/games/{record[:2]}/{record}-{number}.json", Segment)


def seal(tx: Transaction, match: Match, now: Now) -> Match:
    """Moves the waiting shots out of the match when there are enough, or when it has ended."""
    if len(match.packed_shots) < SEGMENT_SHOTS and not match.outcome:
        return match
    dated = tuple(replace(shot, at=now.dated(shot.at)) for shot in match.unsealed)
    tx.put(document(match.record, match.sealed + 1), Segment(match.terms, dated, bool(match.outcome)))
    return replace(match, sealed=match.sealed + 1, packed_shots=())


def load(reader: Reader, record: str) -> tuple[Result, Terms, list[JudgedShot]]:
    result = results.find(reader, record)
    if result is None or result.game not in DISCIPLINES:
        raise Refusal("no_such_game")
    shots: list[JudgedShot] = []
    number = 1
    while segment := reader.get(document(record, number)):
        shots += segment.shots
        if segment.last:
            return result, segment.terms, shots
        number += 1
    raise Damaged(document(record, number).key, Wording("it is missing"))
