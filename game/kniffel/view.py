"""What the page is told about a party or a finished game."""

from msgspec import Struct

from game.boards.kniffel import scoring
from game.boards.kniffel.game import ROLLS
from game.boards.kniffel.scoring import FIELDS, Card
from game.hall.live.moment import Now
from game.hall.player import Player, PlayerView
from game.hall.results import Result
from game.kniffel import autoplay
from game.kniffel.records import Record
from game.kniffel.state import GAME, Event, Party
from game.matches.rooms import Live
from game.matches.views import InviteView, OccasionView, Viewer, invite_view, occasion_view

EVENTS_SHOWN = 12


class SeatView(PlayerView):
    card: dict[str, int | None]
    """By field; None for one that is free."""
    bonus: int
    total: int
    would: dict[str, int] | None
    """What each free field would score, for the player to move."""


class EventView(Struct):
    number: int
    type: str
    """`joined`, `left`, `started`, `rolled` or `saved`."""
    name: str
    seat: int | None
    """Where they sit now."""
    dice: tuple[int, ...] | None
    held: tuple[int, ...] | None
    field: str | None
    points: int | None
    idle: bool
    """The hall moved for the player."""


class OutcomeView(Struct):
    seats: list[SeatView]
    """All who finished the game: those still seated, then those who have left."""
    winners: list[int]
    """Indexes into these `seats`."""
    record: str


class Status(Struct, kw_only=True):
    """A room of Kniffel."""

    version: int
    now: float
    live: Live | None
    id: str
    code: str | None
    """None unless the viewer is seated or asked by code."""
    game: str = GAME
    title: str
    """The game's name."""
    size: int
    complete: bool
    state: str
    """`waiting`, `playing` or `finished`."""
    record: str | None
    """The id of the running or finished game; None before the first."""
    seats: list[SeatView]
    you: int | None
    """The viewer's seat."""
    creator: int | None
    """A seat."""
    turn: int | None
    ply: int
    """It goes on counting across restarts."""
    dice: tuple[int, ...] | None
    held: tuple[int, ...]
    rolls_left: int
    deadline: float | None
    """When the hall will move for the player to move. `live` may have an earlier one."""
    rematch: tuple[int, ...]
    """The seats that want one."""
    can_join: bool
    """The viewer could sit down."""
    invite: InviteView | None
    """For those who are seated."""
    occasion: OccasionView | None
    watch: str
    """The path of the spectators' page."""
    events: list[EventView]
    """The last 12."""
    outcome: OutcomeView | None


class Sheet(Struct):
    """A finished game of Kniffel."""

    id: str
    at: float
    complete: bool
    seats: list[SeatView]
    winners: tuple[int, ...]
    unfinished_by: int | None
    """The seat that left before the end."""


def status(party: Party, viewer: Viewer, live: Live | None, now: Now) -> Status:
    game, running, you = party.game, party.running, party.seat_of(viewer.uid)
    cards = game.cards if game else (scoring.empty_card(party.complete),) * len(party.seats)
    dice = running.dice if running else None
    seats = [
        _seat(player, cards[seat], dice if seat == party.turn else None)
        for seat, player in enumerate(party.players)
    ]
    is_open = game is None and 0 < len(party.engaged) <= len(party.seats) < party.size
    return Status(
        version=party.version,
        now=now.at,
        live=live,
        id=party.id,
        code=party.code if viewer.has_code or you is not None else None,
        title=party.title,
        size=party.size,
        complete=party.complete,
        state=party.state,
        record=party.record or None,
        seats=seats,
        you=you,
        creator=party.creator,
        turn=party.turn,
        ply=game.ply if game else 0,
        dice=dice,
        held=running.held if running else (),
        rolls_left=game.rolls_left if game else ROLLS,
        deadline=now.dated(autoplay.due_at(party)) if running else None,
        rematch=party.rematch,
        can_join=viewer.has_code and you is None and is_open,
        invite=None if you is None else invite_view(party.code),
        occasion=occasion_view(party),
        watch=f"/rooms/{party.id}",
        events=[_event(party, event) for event in party.events[-EVENTS_SHOWN:]],
        outcome=_outcome(party, seats),
    )


def sheet(result: Result, record: Record) -> Sheet:
    seats = [_seat(player, card, None) for player, card in zip(result.players, record.cards, strict=True)]
    winners = result.tied if result.winner is None else (result.winner,)
    left = (seat for seat in range(len(seats)) if result.reason == "left" and seat not in result.bystanders)
    return Sheet(result.id, result.at, record.complete, seats, winners, next(left, None))


def _seat(player: Player, card: Card, dice: tuple[int, ...] | None) -> SeatView:
    fields = dict(zip(FIELDS, card, strict=False))
    would = {field: scoring.score(field, dice) for field in fields if fields[field] is None} if dice else None
    bonus, total = scoring.bonus(card), scoring.total(card)
    return SeatView(player.login, player.rank, player.avatar, player.kind, fields, bonus, total, would)


def _event(party: Party, event: Event) -> EventView:
    who = event.who.name, party.seat_of(event.who.uid)
    return EventView(
        event.number, event.type, *who, event.dice, event.held, event.field, event.points, event.idle
    )


def _outcome(party: Party, seated: list[SeatView]) -> OutcomeView | None:
    if party.state != "finished":
        return None
    seats = [*seated, *(_seat(one.player, one.card, None) for one in party.departed)]
    best = max(seat.total for seat in seats)
    return OutcomeView(seats, [index for index, seat in enumerate(seats) if seat.total == best], party.record)
