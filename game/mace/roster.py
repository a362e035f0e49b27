"""Who is fighting whom, as the duel's process tells the hall. A note is small, so each duel has its own."""

from collections.abc import Sequence
from contextlib import suppress

import msgspec

from game.hall.hall import Hall
from game.hall.player import Player

Pair = tuple[Player, ...]


def place(number: int) -> str:
    return f"mace-{number}"


def post(hall: Hall, pairs: Sequence[Pair]) -> None:
    """Their heartbeats also show them as online."""
    for number, pair in enumerate(pairs):
        for player in pair:
            if player.kind != "computer":
                hall.beat(place(number), player.uid)
        hall.presence.leave_note(place(number), msgspec.json.encode(pair))


def read(hall: Hall, count: int) -> dict[int, Pair]:
    """By number. The beacon knows how many there are."""
    pairs = {}
    for number in range(count):
        with suppress(msgspec.DecodeError):  # A note that is being replaced may be torn.
            pairs[number] = msgspec.json.decode(hall.presence.note(place(number)), type=Pair)
    return pairs
