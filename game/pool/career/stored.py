"""A player's career: one document, which does not grow beyond its last hundred games."""

from collections import Counter
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from game.hall.damage import intact
from game.hall.player import is_account
from game.hall.scores import history
from game.pool.career.achievements import HOUSE
from game.pool.career.tally import Showing, Tally
from game.store import Damaged, Document, Reader, Store, Transaction

FOLDER = "pool/careers"
RECENT_GAMES = 100


class Look(Struct, frozen=True):
    cue: str = HOUSE
    cloth: str = HOUSE


class Career(Look, frozen=True, kw_only=True):
    changed: float = 0.0
    total: Tally = Tally()
    recent: tuple[tuple[int, Tally], ...] = ()
    """The games of 8-ball and 9-ball with their times, oldest first."""
    feats: dict[str, int] = {}
    earned: dict[str, float] = {}
    """When, by achievement."""
    unread: int = 0
    """How many games at the start of the account's history are older than this, and still to be counted."""

    def with_game(self, game: Showing) -> "Career":
        recent = ((int(game.at), game.tally),) if game.tally.shots else ()
        return self.joined(Career(total=game.tally, recent=recent, feats=game.feats))

    def joined(self, other: "Career") -> "Career":
        """Where both have chosen a look, this one's stays."""
        return replace(
            self,
            cue=other.cue if self.cue == HOUSE else self.cue,
            cloth=other.cloth if self.cloth == HOUSE else self.cloth,
            total=self.total + other.total,
            recent=tuple(sorted(self.recent + other.recent, key=lambda game: game[0]))[-RECENT_GAMES:],
            feats=dict(Counter(self.feats) + Counter(other.feats)),
            earned=other.earned | self.earned,
        )


def document(uid: str) -> Document[Career]:
    return Document(f"{FOLDER}/{uid}.json", Career)


def load(reader: Reader, uid: str, counting: str = "") -> Career:
    """`counting` is the game that has just been added to the history, and so is not an earlier one."""
    if career := reader.get(document(uid)):
        return career
    if is_account(uid):
        with suppress(Damaged):
            head = history.load(reader, uid)
            return Career(unread=head.length - sum(one.record == counting for one in head.lines[-1:]))
    return Career()


def look(store: Store, uid: str) -> Look:
    """It decodes nothing else, and leaves the store's cache to the tables."""
    return intact(Transaction(store.read), Document(document(uid).key, Look)) or Look()
