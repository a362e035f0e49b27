"""What a board game offers to the rooms and to the search. Seat 0 is White and moves first."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar, runtime_checkable

from msgspec import Struct

S = TypeVar("S")
S_contra = TypeVar("S_contra", contravariant=True)


class Outcome(NamedTuple):
    winner: int | None
    """A seat, or None for a draw."""
    reason: str
    """A key of the engine's `endings`."""


class Position(Struct, frozen=True, omit_defaults=True):
    """What a renderer draws."""

    pieces: dict[str, str]
    """By square, a colour and a kind: "wK", "bP". A man is "M"."""
    check: str | None = None
    """The square of a king in check."""
    in_hand: tuple[int, int] | None = None
    """The men that each seat has yet to place."""


class Engine(Protocol[S]):
    """A state is a frozen struct that survives JSON, and holds all that its future depends on."""

    @property
    def name(self) -> str: ...

    @property
    def title(self) -> str:
        """In English, marked with `N_`."""

    @property
    def endings(self) -> Mapping[str, str]:
        """English words, marked with `N_`, for each reason that `outcome` can give."""

    @property
    def shape(self) -> type[S]:
        """The type that a stored state is decoded to."""

    def begin(self) -> S: ...

    def turn(self, state: S) -> int: ...

    def legal(self, state: S) -> list[str]:
        """Whole moves, each once. Empty exactly when there is an outcome."""

    def play(self, state: S, move: str) -> S:
        """The caller has made sure that the move is in `legal`."""

    def outcome(self, state: S) -> Outcome | None: ...

    def position(self, state: S) -> Position: ...

    def label(self, state: S, move: str) -> str:
        """How the move list shows a move that is played from this state."""

    def can_win(self, state: S, seat: int) -> bool:
        """If not, the other seat's running out of time or resigning is a draw. In doubt it is True."""

    def worth(self, state: S) -> float:
        """How far seat 0 is ahead in an unfinished game, counted in men or pawns."""


@runtime_checkable
class Exporting(Protocol):
    """An engine whose games can be downloaded: ask with `isinstance(engine, Exporting)`."""

    export_suffix: str
    export_type: str

    def export(self, moves: Sequence[str], tags: Mapping[str, str]) -> str:
        """The file's text. The tags' values may be anything that a player typed."""


@runtime_checkable
class Capturing(Protocol[S_contra]):
    """An engine that names its captures, so that the search does not stop in the middle of an exchange."""

    def captures(self, state: S_contra) -> list[str]:
        """The legal moves of an unfinished game that win material, the most promising first."""
