"""How an account has done in each game: wins, losses, and a rating or a score."""

from msgspec import Struct

from game.store import Document, Reader, Transaction

FIRST_RATING = 1200


class Meeting(Struct, frozen=True, array_like=True):
    opponent: str
    at: float


class Standing(Struct, frozen=True, kw_only=True):
    wins: int = 0
    losses: int = 0
    draws: int = 0
    rated: int = 0
    """How many of the games were rated."""
    rating: int = FIRST_RATING
    best: int = FIRST_RATING
    earlier: tuple[int, ...] = ()
    """The rating before each of the latest rated games, oldest first."""
    meetings: tuple[Meeting, ...] = ()
    """The recent rated games, for the limit on one pairing."""
    score: int = 0
    """Stands in for the rating in a game that is not rated."""

    @property
    def merit(self) -> int | None:
        """What the leaderboard goes by. None keeps the account off it."""
        return self.rating if self.rated else self.score or None


def document(uid: str) -> Document[dict[str, Standing]]:
    return Document(f"{uid}/standings.json", dict[str, Standing])


def by_game(reader: Reader, uid: str) -> dict[str, Standing]:
    return reader.get(document(uid)) or {}


def load(reader: Reader, uid: str, game: str) -> Standing:
    return by_game(reader, uid).get(game, Standing())


def save(tx: Transaction, uid: str, game: str, standing: Standing) -> None:
    tx.put(document(uid), {**by_game(tx, uid), game: standing})
