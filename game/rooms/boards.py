"""The board games as a kind of match."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import inf
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from game.boards import search
from game.boards.catalogue import ENGINES
from game.boards.engine import Exporting
from game.hall.hall import PgnWriter
from game.hall.live.moment import Now
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.hall.results import Result
from game.matches import origins, settlement
from game.matches.kind import Think
from game.matches.origins import Stake
from game.matches.rooms import IDLE_SECONDS, OPEN, SLOW, RoomGame
from game.matches.rules import days, seating
from game.matches.rules.absence import SOLO_SECONDS, Attendance, Policy
from game.matches.rules.state import Seat
from game.rooms import exports, records, reminders, view
from game.rooms.rules import clocks, play
from game.rooms.rules.state import WAITING_DAYS, BoardRoom, Days, Terms, TimeControl
from game.store import Reader, Transaction
from game.store.pace import paced
from game.wording import Wording

RATED_FROM_PLY = 6
"""Three moves each. Fool's mate takes two, and nobody falls for it by chance."""
NEAR_SECONDS = 3 * 3600
"""With no more than this left, a slow game calls its player."""
CONSENT_SECONDS = 120
"""No staked or rated game begins against someone silent for longer. A tab in the background polls sooner."""


class Wishes(Struct):
    """A board game's terms."""

    game: str
    stake: Stake | None = None
    rated: bool = False
    clock: TimeControl | None = None
    """A staked or rated game that has neither this nor `days` gets the usual clock."""
    days: Days | None = None
    """Days for a move, which make it a slow game. With `clock` it is a `bad_request`."""

    @property
    def terms(self) -> Terms:
        if self.clock and self.days:
            raise Refusal("bad_request", cause=Wording("give either `clock` or `days`"))
        needs_clock = (self.stake or self.rated) and not self.days
        clock = self.clock or (clocks.USUAL if needs_clock else None)
        return Terms(game=self.game, stake=self.stake or 0, rated=self.rated, clock=clock, days=self.days)


class Boards(RoomGame[BoardRoom]):
    name = "rooms"
    has_section = True
    shape = BoardRoom
    folders = (OPEN, SLOW)
    status = staticmethod(view.status)

    def titles(self) -> list[str]:
        return [engine.name for engine in ENGINES]

    def terms_for_two(self, asked: origins.Terms) -> origins.Terms:
        return dict(to_builtins(origins.convert(asked, Wishes).terms))

    def timed(self, terms: origins.Terms, share: float) -> origins.Terms:
        wishes = origins.convert(terms, Wishes)
        if wishes.days:
            raise Refusal("bad_request", cause=Wording("give `clock` rather than `days`"))
        usual = wishes.clock or clocks.USUAL
        clock = TimeControl(max(1, int(usual.minutes * share)), int(usual.increment * share))
        return {**terms, "clock": to_builtins(clock)}

    def title_of(self, title: str) -> str:
        return next(engine.title for engine in ENGINES if engine.name == title)

    def documents(self) -> dict[str, Any]:
        return {**super().documents(), "rooms/games/.+": records.Record}

    def heading(self, place: BoardRoom) -> tuple[str, bool]:
        return place.terms.engine.title, True

    def open(self, tx: Transaction, players: Sequence[Player], terms: origins.Terms) -> BoardRoom:
        return self.new_room(tx, players, origins.read(terms, Wishes, players, seats=(2, 2)).terms)

    def new_room(self, tx: Transaction, players: Sequence[Player | None], terms: Terms) -> BoardRoom:
        (room_id, code), now = self.new_names(tx, slow=bool(terms.days)), self.now()
        seats = tuple(Seat(player=player, since=now.uptime) if player else None for player in players)
        period = days.period(WAITING_DAYS * days.DAY_SECONDS, now) if terms.days else None
        return BoardRoom(id=room_id, code=code, terms=terms, seats=seats, period=period)

    def tidy(self) -> None:
        """The players' own requests apply a slow game's deadline. This is for when neither comes back."""
        self.up_to_date(paced(self.shelf.everywhere(self.hall.store, SLOW)))
        super().tidy()

    def policy(self, place: BoardRoom) -> Policy:
        if place.period and place.is_under_way:
            closes_at = inf if place.running else days.ends(place.period, self.now())
            return Policy(flag_falls=True, near=NEAR_SECONDS, closes_at=closes_at)
        idle: float = SOLO_SECONDS if place.running and len(place.people) == 1 else IDLE_SECONDS
        if place.running and place.terms.clock and not place.computer_to_move:
            idle = inf  # A clock is left to run out, or stalling would win a stake back.
        return Policy(idle=idle, opponent=CONSENT_SECONDS if place.is_serious else inf, flag_falls=True)

    def reclaimable(self, place: BoardRoom, here: Attendance) -> list[int]:
        return seating.reclaimable(place, here)

    def begin(self, place: BoardRoom, record: str, now: Now) -> BoardRoom:
        return play.begin(place, record, now)

    def end(self, place: BoardRoom, winner: int | None, reason: str, now: Now) -> BoardRoom:
        return play.end(place, winner, reason, now.uptime)

    def vacate(self, place: BoardRoom, seat: int, reason: str, now: Now) -> BoardRoom:
        if not place.running:
            return self.leave(place, seat, now)
        return play.resign(place, seat, now, reason if reason == "removed" else "resigned")

    def leave(self, place: BoardRoom, seat: int, now: Now) -> BoardRoom:
        """Cancels a room that is waiting, and takes back the offer of a rematch."""
        if place.running:
            raise Refusal("already_playing")
        return place.with_consent(seat, None) if place.match else place.with_seat(seat, None)

    def turn_ends(self, place: BoardRoom, here: Attendance) -> float:
        """The computer moves only when asked to, so it cannot lose on time."""
        if place.period:
            return days.ends(place.period, here.now)
        return inf if place.computer_to_move else clocks.flag_falls_at(play.running(place))

    def time_out(self, place: BoardRoom, here: Attendance) -> BoardRoom:
        if place.period and (grace := days.grace(place.period, here.now)):
            return replace(place, period=grace)
        return play.flag_falls(place, here.now.uptime)

    def afresh(self, place: BoardRoom, now: Now) -> BoardRoom:
        match = play.running(place)
        match = replace(match, clocks=match.clocks and replace(match.clocks, since=now.uptime))
        return play.with_full_days(replace(place, match=match), now)

    def computer_is_due(self, place: BoardRoom, now: Now) -> bool:
        return place.computer_to_move

    def computer_move(self, place: BoardRoom, think: Think) -> Callable[[BoardRoom, Now], BoardRoom] | None:
        match = play.running(place)
        chosen = think(partial(search.choose, place.terms.engine, place.board, level=place.level))
        if chosen is None:
            return None
        return lambda room, now: play.move(room, match.turn, chosen, match.length, now)

    def book(self, tx: Transaction, before: BoardRoom | None, after: BoardRoom) -> BoardRoom:
        reminders.follow(self, tx, before, after)
        match = after.match
        if before and before.running and match and match.outcome and (match.moves or match.pot):
            tx.put(
                records.document(match.record),
                records.Record(after.terms, match.moves, match.labels, match.started),
            )
        return after

    def record_keys(self, reader: Reader, record: str) -> Iterable[str]:
        return [records.document(record).key]

    def pgn_writer(self, title: str) -> PgnWriter | None:
        is_pgn = any(
            one.name == title and isinstance(one, Exporting) and one.export_suffix == "pgn" for one in ENGINES
        )
        return partial(exports.record_as_text, self.hall.store) if is_pgn else None

    def result(self, place: BoardRoom, now: Now) -> Result:
        return settlement.result_of(place, now, RATED_FROM_PLY)
