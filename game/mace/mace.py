"""Mace Duel as one of the hall's games. Its rooms live in another process's memory, and hold no coins."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import asdict, replace

from game.hall import damage
from game.hall.engagements import Engagement
from game.hall.hall import Game, Hall, Overview
from game.hall.live.headcount import Headcount
from game.hall.people import accounts
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.hall.upkeep import orphans, sweeper
from game.mace import beacon, roster
from game.mace.stored import NAME, PAGE, WATCH_PAGE, bookings, heirs, players
from game.mace.stored.bookings import Booking
from game.mace.stored.players import Duellist, Sitting
from game.matches import origins
from game.matches.origins import Address, Terms
from game.matches.rules.absence import WAITING_SECONDS
from game.matches.rules.state import Origin
from game.store import Reader, Transaction
from game.web.assets import STATIC
from game.wording import N_, Wording

CLIENT = STATIC / "mace/build/main.js"


def is_available(hall: Hall) -> bool:
    return beacon.current(hall) is not None and CLIENT.is_file()


class Mace(Game):
    """The process does its own housekeeping: deadlines, stale codes, and looking for bans every second.

    Nothing that is stored holds an account's name.
    """

    name = NAME

    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    def titles(self) -> list[str]:
        return [NAME]

    def title_of(self, title: str) -> str:
        return N_("Mace Duel")

    def documents(self) -> dict[str, Any]:
        return {
            f"{bookings.FOLDER}/.+": Booking,
            f"{players.FOLDER}/.+": Duellist,
            heirs.DOCUMENT.key.removesuffix(".json"): heirs.DOCUMENT.shape,
        }

    def terms_for_two(self, asked: Terms) -> Terms:
        if not is_available(self._hall):
            raise Refusal("mace_unavailable")
        return origins.unstaked(asked)

    def timed(self, terms: Terms, share: float) -> Terms:
        return terms

    def is_busy(self, reader: Reader, uid: str) -> bool:
        """Sparring gives way to a booked duel by itself."""
        seat = players.load(reader, uid).seat
        return bool(seat and seat.code and seat.match and beacon.current(self._hall))

    def start(self, tx: Transaction, players: Sequence[Player], terms: Terms, origin: Origin) -> Address:
        if origins.read(terms, origins.Staked, players, seats=(2, 2)).stake:
            raise Refusal("bad_request", cause=Wording("the duel takes no stake"))
        if not is_available(self._hall):
            raise Refusal("mace_unavailable")
        welcome = [accounts.still_welcome(tx, player) for player in players]
        billing = bookings.book(self._hall, tx, welcome, origin)
        return Address(PAGE + billing.code, None, f"{WATCH_PAGE}{billing}")

    def engagements(self, uid: str) -> list[Engagement]:
        store = self._hall.store
        if players.load(store, uid) == Duellist():
            return []
        self.catch_up(uid)
        seat, booked = self.seat_of(uid), bookings.of_player(store, uid)
        found = {code: self._booked(uid, code, booking) for code, booking in booked.items()}
        if seat is None:
            return list(found.values())
        seated, awaited = self._seated(seat), found.pop(seat.code or "", None)
        if awaited and not seat.match:
            seated = replace(seated, opponents=awaited.opponents, deadline=awaited.deadline)
        return [seated, *found.values()]

    def seat_of(self, uid: str) -> Sitting | None:
        """A process that is not running holds no seat, whatever it has posted."""
        seat = players.load(self._hall.store, uid).seat
        return seat if seat and beacon.current(self._hall) else None

    def _seated(self, seat: Sitting) -> Engagement:
        now = self._hall.uptime.read()
        return Engagement(
            game=NAME,
            page=PAGE,
            state="your_turn" if seat.match else "waiting",
            opponents=(accounts.today(self._hall.store, seat.opponent).login,) if seat.opponent else (),
            deadline=now.dated((now.uptime if seat.away_since is None else seat.away_since) + seat.patience),
            watching=seat.away_since is None,
            calls=seat.code is not None,
        )

    def _booked(self, uid: str, code: str, booking: Booking) -> Engagement:
        return Engagement(
            game=NAME,
            page=PAGE + code,
            state="waiting",
            opponents=(accounts.today(self._hall.store, booking.opponent_of(uid)).login,),
            deadline=self._hall.uptime.read().dated(booking.since + WAITING_SECONDS),
            calls=True,
        )

    def player_keys(self, uid: str) -> Iterable[str]:
        return [players.document(uid).key]

    def sweep(self) -> None:
        self._keep_time(map(bookings.code_in, self._hall.store.keys(bookings.FOLDER)))

    def catch_up(self, uid: str) -> None:
        self._keep_time(bookings.of_player(self._hall.store, uid))

    def _keep_time(self, codes: Iterable[str]) -> None:
        hall = self._hall
        for code in codes:
            step = partial(bookings.keep_time, hall, code=code, is_served=beacon.current(hall) is not None)
            # A first look that is never committed takes no lock.
            look = Transaction(hall.store.read)
            with damage.despite_damage():
                step(look)
            if look.writes:
                sweeper.attempt(hall.store.transact, step)

    def tidy(self) -> None:
        def is_orphan(reader: Reader, key: str) -> bool:
            duellist = players.load(reader, bookings.code_in(key))
            return not (duellist.seat or any(reader.get(bookings.document(one)) for one in duellist.booked))

        hall = self._hall
        if hall.presence.last_seen(beacon.PLACE, beacon.PULSE) < hall.uptime.read().uptime - WAITING_SECONDS:
            players.clear_seats(hall)
        orphans.remove(hall.store, {players.FOLDER: is_orphan})

    def dismiss(self, tx: Transaction, uid: str) -> None:
        """The process ends a match that has begun, and its origin hears of that."""
        for code, booking in bookings.of_player(tx, uid).items():
            if not (beacon.current(self._hall) and bookings.is_fought(tx, code, booking)):
                bookings.call_off(self._hall, tx, code, booking, absent=[uid])

    def adopt(self, tx: Transaction, guest: str, player: Player) -> None:
        """The process decides about the seat. Meanwhile the account's first page shows it already."""
        bookings.pass_on(self._hall, tx, guest, player)
        seat = players.load(tx, guest).seat
        if seat or beacon.current(self._hall):  # A seat may not have been posted yet.
            heirs.note(tx, guest, player.uid)
        if seat:
            players.seat(tx, {guest: None, player.uid: players.load(tx, player.uid).seat or seat})

    def forget(self, tx: Transaction, uid: str) -> None:
        tx.delete(players.document(uid))

    def export(self, uid: str) -> dict[str, object]:
        store = self._hall.store
        seat, booked = players.load(store, uid).seat, bookings.of_player(store, uid)
        return {
            "seat": seat and self._seated(seat),
            "booked": [self._booked(uid, code, booking) for code, booking in booked.items()],
        }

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
