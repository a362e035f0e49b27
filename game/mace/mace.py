"""Mace Duel as one of the hall's games. Its rooms live in another process's memory, and hold no coins."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import asdict

from game.hall import damage
from game.hall.hall import Game, Hall, Overview
from game.hall.live.headcount import Headcount
from game.hall.people import accounts
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.mace import beacon, bookings, roster
from game.mace.bookings import NAME
from game.matches import origins
from game.matches.origins import Address, Terms
from game.matches.rules.state import Origin
from game.store import Transaction
from game.web.assets import STATIC
from game.wording import N_, Wording

CLIENT = STATIC / "mace/build/main.js"


def is_available(hall: Hall) -> bool:
    return beacon.current(hall) is not None and CLIENT.is_file()


class Mace(Game):
    """The process does its own housekeeping: deadlines, stale codes, and looking for bans every second.

    Only results and bookings are stored, and they hold no account's name.
    """

    name = NAME
    has_section = False

    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    def titles(self) -> list[str]:
        return [NAME]

    def title_of(self, title: str) -> str:
        return N_("Mace Duel")

    def documents(self) -> dict[str, Any]:
        return {f"{bookings.FOLDER}/.+": bookings.Booking}

    def start(self, tx: Transaction, players: Sequence[Player], terms: Terms, origin: Origin) -> Address:
        if origins.read(terms, origins.Staked, players, seats=(2, 2)).stake:
            raise Refusal("bad_request", cause=Wording("the duel takes no stake"))
        if not is_available(self._hall):
            raise Refusal("mace_unavailable")
        welcome = [accounts.still_welcome(tx, player) for player in players]
        return Address(f"/mace/{bookings.book(self._hall, tx, welcome, origin)}", None)

    def sweep(self) -> None:
        for key in self._hall.store.keys(bookings.FOLDER):
            fighting = {player.uid for duel in self.overviews() for player in duel.playing}
            with damage.despite_damage():
                self._hall.store.transact(
                    partial(bookings.call_off_if_late, self._hall, bookings.code_in(key), fighting)
                )

    def overviews(self) -> list[Overview]:
        signal = beacon.current(self._hall)
        pairs = roster.read(self._hall, signal.duels if signal else 0)
        return [
            Overview(number, roster.place(number), N_("Mace Duel"), pair, pot=0, translate=True)
            for number, pair in pairs.items()
        ]

    def listing(self) -> dict[str, object]:
        signal = beacon.current(self._hall)
        return {"available": is_available(self._hall), **asdict(signal.crowd if signal else Headcount())}
