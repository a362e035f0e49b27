"""What a seated game gives to the match layer: its documents, its rules, its policy and its view."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from game.hall.hall import Game, Hall
from game.hall.live.moment import Now
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.hall.results import Result
from game.matches.player_index import PlayerIndex
from game.matches.rules.absence import Attendance, Policy
from game.matches.rules.state import Id, P
from game.matches.shelf import Shelf
from game.matches.views import Company, Viewer
from game.store import Reader, Transaction

T = TypeVar("T")


class Think(Protocol):
    def __call__(self, search: Callable[..., T]) -> T | None:
        """Runs `search(rng, pause)`, unless another request does or the worker is taken up."""


class MatchKind(Game, Generic[P]):
    shape: type[P]
    shelf: Shelf[Any]
    """Several kinds may share one."""
    ids: Any
    """The type of a list of the shelf's ids."""

    def __init__(self, hall: Hall) -> None:
        self.hall = hall

    @cached_property
    def index(self) -> PlayerIndex[Any]:
        return PlayerIndex(self.hall.store, self.shelf, self.ids)

    def now(self) -> Now:
        return self.hall.uptime.read()

    def load(self, reader: Reader, place_id: Id) -> P:
        place = self.shelf.load(reader, place_id)
        if not isinstance(place, self.shape):
            raise Refusal("other_game")
        return place

    def own(self, places: Iterable[object]) -> list[P]:
        return [place for place in places if isinstance(place, self.shape)]

    def page(self, place: P) -> str:
        return f"/{self.shelf.name}/{place.id}"

    def api(self, place: P) -> str:
        return f"/api/{self.shelf.name}/{place.id}/"

    def of_player(self, reader: Reader, uid: str) -> list[P]:
        """Where this player has a seat."""
        return [place for place in self.own(self.index.places(reader, uid)) if place.seat_of(uid) is not None]

    # The rules. Each takes a place and gives a new one.

    def open(self, tx: Transaction, players: Sequence[Player], terms: Mapping[str, object]) -> P:
        """A new place with these players in its seats. `terms` are as they came in JSON."""
        raise NotImplementedError

    def policy(self, place: P) -> Policy:
        raise NotImplementedError

    def begin(self, place: P, record: str, now: Now) -> P:
        raise NotImplementedError

    def end(self, place: P, winner: int | None, reason: str, now: Now) -> P:
        """From outside its rules, as by agreement, or because everyone has gone."""
        raise NotImplementedError

    def vacate(self, place: P, seat: int, reason: str, now: Now) -> P:
        """What it costs to go: by choice ("left"), ban or deletion ("removed"), or silence ("walkover")."""
        raise NotImplementedError

    def leave(self, place: P, seat: int, now: Now) -> P:
        return self.vacate(place, seat, "left", now)

    def turn_ends(self, place: P, here: Attendance) -> float:
        """The uptime at which the running turn ends. Infinite for never."""
        raise NotImplementedError

    def time_out(self, place: P, here: Attendance) -> P:
        """It must put the turn's end off, or end the game."""
        raise NotImplementedError

    def afresh(self, place: P, now: Now) -> P:
        """The running turn begins again."""
        raise NotImplementedError

    def unlist(self, place: P) -> P:
        """Only for a game whose policy has `unlisted`, which must then be infinite."""
        raise NotImplementedError

    def computer_is_due(self, place: P, now: Now) -> bool:
        return False

    def computer_move(self, place: P, think: Think) -> Callable[[P, Now], P] | None:
        """Chosen outside any transaction, and made only if the place is still the same."""
        raise NotImplementedError

    # What is stored and shown.

    def book(self, tx: Transaction, before: P | None, after: P) -> P:
        """Writes the game's own documents that go with a change, such as the moves of one that has ended."""
        return after

    def note_result(self, tx: Transaction, result: Result) -> None:
        """Writes those that follow from a game's result, once that has been settled."""

    def discard(self, tx: Transaction, place: P) -> None:
        """Removes those that go with the place."""

    def result(self, place: P, now: Now) -> Result:
        raise NotImplementedError

    def live(self, place: P, here: Attendance, company: Company) -> object:
        """What changes without moving the version. None for nothing."""
        raise NotImplementedError

    def status(self, place: P, viewer: Viewer, live: Any, now: Now, /) -> Any:  # noqa: ANN401
        """With its `version` and `live`."""
        raise NotImplementedError
