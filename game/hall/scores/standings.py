"""How an account has done in each game: wins, losses, and a rating or a score."""

from msgspec import Struct

from game.store import Document, Reader, Transaction

FIRST_RATING = 1200
OPPONENTS_NEEDED, DAYS_NEEDED = 3, 3


class Meeting(Struct, frozen=True, array_like=True):
    opponent: str
    at: float


class Needs(Struct, frozen=True):
    """What a provisional rating still lacks."""

    opponents: int
    days: int


class Proof(Struct, frozen=True):
    """Against whom a rating was earned, and on which days since 1970."""

    opponents: tuple[str, ...] = ()
    days: tuple[int, ...] = ()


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
    proof: Proof | None = None
    """A rating from format 1 has none, and needs none."""
    conceded: dict[str, int] = {}
    """The points that each opponent has won, on balance, while this account could be a throw-away one."""

    @property
    def needs(self) -> Needs | None:
        """None once the rating is established."""
        if self.rated and self.proof is None:
            return None
        proof = self.proof or Proof()
        needs = Needs(max(0, OPPONENTS_NEEDED - len(proof.opponents)), max(0, DAYS_NEEDED - len(proof.days)))
        return needs if needs.opponents or needs.days else None

    @property
    def merit(self) -> int | None:
        """What the leaderboard goes by. None keeps the account off it."""
        if self.rated:
            return None if self.needs else self.rating
        return self.score or None


def document(uid: str) -> Document[dict[str, Standing]]:
    return Document(f"{uid}/standings.json", dict[str, Standing])


def by_game(reader: Reader, uid: str) -> dict[str, Standing]:
    return reader.get(document(uid)) or {}


def load(reader: Reader, uid: str, game: str) -> Standing:
    return by_game(reader, uid).get(game, Standing())


def save(tx: Transaction, uid: str, game: str, standing: Standing) -> None:
    tx.put(document(uid), {**by_game(tx, uid), game: standing})
