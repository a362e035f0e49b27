"""A player's games under way, whatever the game."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct

from game.hall.player import Player

State = Literal["your_turn", "their_turn", "waiting", "resting"]
"""The most urgent first. A game rests when nobody has to do anything before the next day."""


class Engagement(Struct, frozen=True):
    game: str
    """Its title, such as "pool" or "chess"."""
    page: str
    """Its path below the hall's root."""
    state: State
    opponents: tuple[str, ...] = ()


def seated(game: str, page: str, players: Iterable[Player], uid: str, to_move: Player | None) -> Engagement:
    """At a table or in a room. Nobody is to move until its game has begun."""
    state: State = "waiting" if to_move is None else "your_turn" if to_move.uid == uid else "their_turn"
    return Engagement(game, page, state, tuple(player.login for player in players if player.uid != uid))


def by_urgency(engagements: Iterable[Engagement]) -> list[Engagement]:
    return sorted(engagements, key=lambda engagement: get_args(State).index(engagement.state))
