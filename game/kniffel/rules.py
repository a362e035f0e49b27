"""What can happen at a party. Each change tells of itself in the party's events. `time` is the uptime."""

import random
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import count

from msgspec.structs import replace

from game.boards.kniffel import game as moves
from game.boards.kniffel.game import Game
from game.boards.kniffel.scoring import FIELDS
from game.hall import record_id
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.kniffel.state import Departed, Event, Named, Party, Standing
from game.matches.rules.state import Seat

EVENT_SECONDS = 60
"""Longer than anyone can be away and keep their seat."""
FEWEST_EVENTS, MOST_EVENTS = 12, 600


def join(party: Party, seat: Seat, time: float) -> Party:
    if len(party.seats) >= party.size:
        raise Refusal("room_full")
    _check_waiting(party)
    player = seat.player
    is_new_account = player.kind == "account" and player.uid not in party.accounts
    accounts = (*party.accounts, player.uid) if is_new_account else party.accounts
    joined = replace(party, seats=(*party.seats, seat), accounts=accounts)
    return _told(joined, Event(type="joined", who=_named(player)), time)


def leave(party: Party, seat: int, time: float) -> Party:
    """If that leaves no person, the party is over."""
    after = replace(party, seats=party.seats[:seat] + party.seats[seat + 1 :], game=None, rematch=())
    if party.game and after.seats:
        if party.game.is_over:
            departed = Departed(party.players[seat], party.game.cards[seat])
            after = replace(after, departed=(*party.departed, departed))
        since = time if seat == party.turn else party.since
        after = replace(after, game=moves.without(party.game, seat), since=since)
    return _told(after, Event(type="left", who=_who(party, seat), standing=_standing(after)), time)


def add_computer(party: Party, time: float) -> Party:
    number = next(number for number in count(1) if party.seat_of(f"computer{number}") is None)
    name = "Computer" if number == 1 else f"Computer {number}"
    return join(party, Seat(player=Player(f"computer{number}", name, kind="computer"), since=time), time)


def remove_computer(party: Party, time: float) -> Party:
    _check_waiting(party)
    computers = [seat for seat, player in enumerate(party.players) if player.kind == "computer"]
    if not computers:
        raise Refusal("no_computer")
    return leave(party, computers[-1], time)


def start(party: Party, seat: int, rng: random.Random, time: float) -> Party:
    _check_waiting(party)
    return begin(party, seat, record_id.new(rng), rng, time)


def restart(party: Party, seat: int, rng: random.Random, time: float) -> Party:
    if party.game is None:
        raise Refusal("not_playing")
    if party.origin and party.occasion:
        raise Refusal("game_counts", name=party.occasion.name)
    if party.running and seat != party.creator:
        raise Refusal("creator_only")
    return begin(party, seat, record_id.new(rng), rng, time)


def on_turn(party: Party, seat: int, ply: int | None = None) -> Game:
    """`ply` is what keeps a move that is sent twice, or late, from being played."""
    if party.running is None:
        raise Refusal("not_playing")
    if ply not in (None, party.running.ply):
        raise Refusal("stale_move")
    if seat != party.turn:
        raise Refusal("not_your_turn")
    return party.running


def roll(party: Party, seat: int, held: Collection[int], rng: random.Random, time: float) -> Party:
    with _as_refusal():
        game = moves.roll(on_turn(party, seat), held, rng)
    event = Event(type="rolled", who=_who(party, seat), dice=game.dice, held=game.held)
    return _told(replace(party, game=game, since=time), event, time)


def save(party: Party, seat: int, field: str, time: float) -> Party:
    before = on_turn(party, seat)
    with _as_refusal():
        game = moves.save(before, field)
    after, points = replace(party, game=game, since=time), game.cards[seat][FIELDS.index(field)]
    who, standing = _who(party, seat), _standing(after)
    event = Event(type="saved", who=who, dice=before.dice, field=field, points=points, standing=standing)
    return _told(after, event, time)


def marked_idle(party: Party) -> Party:
    """Its last event was not the player's own doing."""
    return replace(party, events=(*party.events[:-1], replace(party.events[-1], idle=True)))


def begin(party: Party, seat: int, record: str, rng: random.Random, time: float) -> Party:
    # The count goes on, so that no move meant for the last game fits this one.
    game = moves.begin(len(party.seats), party.complete, rng, party.game.ply + 1 if party.game else 0)
    after = replace(party, game=game, record=record, since=time, departed=(), rematch=())
    return _told(after, Event(type="started", who=_who(party, seat), standing=_standing(after)), time)


def _check_waiting(party: Party) -> None:
    if party.game:
        raise Refusal("already_playing")


def _told(party: Party, event: Event, time: float) -> Party:
    events = (*party.events, replace(event, number=party.last_event + 1, at=time))[-MOST_EVENTS:]
    recent = sum(time - one.at < EVENT_SECONDS for one in events)
    return replace(party, events=events[-max(recent, FEWEST_EVENTS) :])


def _standing(party: Party) -> Standing | None:
    game = party.game
    return Standing(tuple(map(_named, party.players)), game.cards, game.turn) if game else None


def _who(party: Party, seat: int) -> Named:
    return _named(party.seats[seat].player)


def _named(player: Player) -> Named:
    return Named(player.uid, player.login)


@contextmanager
def _as_refusal() -> Iterator[None]:
    try:
        yield
    except moves.Illegal as illegal:
        raise Refusal(illegal.args[0]) from illegal
