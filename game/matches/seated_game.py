"""All that the hall and the poll gate ask of a game, answered once for every kind of match."""

import logging
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from math import inf
from typing import Any

from msgspec.structs import replace

from game.hall import chat, record_id
from game.hall.engagements import Engagement, State
from game.hall.feed import Glance
from game.hall.hall import Hall, Overview
from game.hall.money import wallet
from game.hall.player import Player, is_account
from game.hall.refusal import Refusal
from game.hall.upkeep import orphans
from game.matches import attendance, saving, service
from game.matches.kind import MatchKind
from game.matches.origins import Address, Terms
from game.matches.rules.absence import WAITING_SECONDS, Attendance
from game.matches.rules.state import Id, Origin, P
from game.matches.rules.versus import Versus
from game.matches.views import Company, Viewer
from game.store import Document, Reader, StoreError, Transaction
from game.store.pace import paced
from game.store.snapshot import Snapshot

log = logging.getLogger(__name__)


class SeatedGame(MatchKind[P]):
    def __init__(self, hall: Hall) -> None:
        super().__init__(hall)
        self._spectators = attendance.Spectators(hall)
        self._lookout = attendance.Lookout(self)

    def start(self, tx: Transaction, players: Sequence[Player], terms: Terms, origin: Origin) -> Address:
        place = replace(self.open(tx, players, terms), origin=origin, occasion=origin.occasion)
        now = self.now()
        for player in place.players:
            self.index.check_space(tx, player.uid)
            place = place.with_player(service.admitted(tx, place, player, now))
        saving.save(self, tx, None, self.begin(place, record_id.new(self.hall.rng), now))
        return Address(self.page(place), self.api(place), f"/{self.shelf.name}/{place.id}")

    def timed(self, terms: Terms, share: float) -> Terms:
        return terms

    def is_busy(self, reader: Reader, uid: str) -> bool:
        return self.index.is_full(reader, uid)

    def glance_at(self, place: P, uid: str | None) -> Glance | None:
        here = attendance.take(self, place, uid)
        due_in = self._lookout.seconds_until_due(place, here)
        is_unseen = here.visitor is not None and place.taken(here.visitor).unseen
        if due_in <= 0 or is_unseen or (here.visitor is not None and self.computer_is_due(place, here.now)):
            return None
        attendance.beat(self, place, uid)
        company = self._company(place)
        renew = None if company.spectators else attendance.renewal(self, place, here, due_in)
        return Glance(
            place.version, self.live(place, here, company), None if due_in == inf else due_in, renew
        )

    def viewer(self, uid: str | None, translate: Callable[[str], str], *, has_code: bool = False) -> Viewer:
        balance = wallet.current_balance(self.hall, uid) if uid and is_account(uid) else None
        return Viewer(uid, balance, has_code, translate)

    def topics_of(self, place_id: Id) -> tuple[str, ...]:
        channel = self.shelf.channel(place_id)
        return self.shelf.document(place_id).key, chat.document(channel).key, channel

    def live_state(self, place: P, here: Attendance) -> object:
        return self.live(place, here, self._company(place))

    def _company(self, place: P) -> Company:
        channel = self.shelf.channel(place.id)
        watching = self._spectators.count(channel, place) if place.is_running else 0
        return Company(watching, chat.latest(self.hall.store, channel))

    def everywhere(self, *folders: str) -> list[P]:
        return self.own(self.shelf.everywhere(self.hall.store, *folders))

    def up_to_date(self, stored: Iterable[P]) -> list[P]:
        """One that cannot be saved is given as it is, and one that has expired is left out."""
        current = []
        for place in paced(stored):
            try:
                current.append(service.visit(self, place.id) if attendance.is_due(self, place) else place)
            except Refusal:
                continue
            except StoreError as error:
                log.error("%s", error)
                current.append(place)
        return current

    def engagements(self, uid: str) -> list[Engagement]:
        current = self.up_to_date(
            place for place in self.of_player(self.hall.store, uid) if place.is_under_way
        )
        seats = (
            (place, place.seat_of(uid)) for place in current if place.is_under_way and not place.has_served
        )
        return [self._engagement(place, seat) for place, seat in seats if seat is not None]

    def _engagement(self, place: P, seat: int) -> Engagement:
        here = attendance.take(self, place)
        lost_at, uid = attendance.lost_at(self, place, here, seat), place.taken(seat).player.uid
        to_move: State = "your_turn" if place.turn == seat else "their_turn"
        near = self.policy(place).near
        is_soon = lost_at - here.now.uptime <= (near or WAITING_SECONDS)
        return Engagement(
            game=place.game_name,
            page=self.page(place),
            state=to_move if place.is_running else "waiting",
            opponents=tuple(player.login for player in place.players if player.uid != uid),
            api=self.api(place),
            deadline=None if lost_at == inf else here.now.dated(lost_at),
            public=place.is_running and (place.origin.public if place.origin else self.is_listed(place)),
            watching=attendance.is_watching(self, place, here, seat),
            calls=is_soon or (not near and place.is_running and len(place.people) > 1),
            slow=near is not None,
            unseen=place.is_running and place.taken(seat).unseen,
        )

    def is_listed(self, place: P) -> bool:
        """Whether the lobby leads there. Any other place is known only to those who have its link."""
        return False

    def chats(self, uid: str) -> list[str]:
        return [self.shelf.channel(place.id) for place in self.of_player(self.hall.store, uid)]

    def player_keys(self, uid: str) -> Iterable[str]:
        """Of the whole shelf, so the first of its kinds answers for all."""
        return self.index.keys(uid) if self._is_first_on_shelf else ()

    @cached_property
    def _is_first_on_shelf(self) -> bool:
        kinds = (game for game in self.hall.games if isinstance(game, SeatedGame))
        return next(kind for kind in kinds if kind.shelf.name == self.shelf.name) is self

    def sweep(self) -> None:
        self.up_to_date(self.everywhere())

    def tidy(self) -> None:
        """A damaged place could not name its code, and a message may arrive too late."""
        shared = orphans.chats_and_codes(self.shelf.name, self.shelf.is_gone)
        orphans.remove(self.hall.store, {**shared, self.index.folder: self.index.is_orphan})

    def catch_up(self, uid: str) -> None:
        self.up_to_date(self.of_player(self.hall.store, uid))

    def overviews(self) -> list[Overview]:
        def overview(place: P) -> Overview:
            playing, pot = place.players if place.is_running else (), _pot(place)
            name, translate = self.heading(place)
            return Overview(place.id, self.shelf.channel(place.id), name, playing, pot, translate)

        return [overview(place) for place in self.up_to_date(self.everywhere())]

    def heading(self, place: P) -> tuple[str, bool]:
        """Its name for the admin, and whether that is a text of the catalogue."""
        raise NotImplementedError

    def staked(self, tx: Transaction, uid: str) -> int:
        return sum(_pot(place) // 2 for place in self.of_player(tx, uid))

    def dismiss(self, tx: Transaction, uid: str) -> None:
        for stored in self.of_player(tx, uid):
            place = service.advance(self, tx, stored)
            if place and place.seat_of(uid) is not None:
                saving.save(self, tx, place, self.vacate(place, place.own_seat(uid), "removed", self.now()))

    def update_player(self, tx: Transaction, player: Player) -> None:
        for place in self.of_player(tx, player.uid):
            saving.save(self, tx, place, place.with_player(player))

    def adopt(self, tx: Transaction, guest: str, player: Player) -> None:
        """Not where the account has a seat already: nobody plays against themselves."""
        for stored in self.own(self.index.places(tx, guest)):
            place = service.advance(self, tx, stored)
            if place and guest in place.engaged and player.uid not in place.engaged:
                adopted = place.with_player(player, guest)
                if (seat := adopted.seat_of(player.uid)) is not None:
                    # The heartbeats were the guest's.
                    adopted = adopted.with_seat(seat, replace(adopted.taken(seat), since=self.now().uptime))
                self.index.follow(tx, place.id, place.engaged, adopted.engaged)
                # It is the same player, so it is neither a departure nor a new opponent.
                saving.save(self, tx, adopted, adopted)
                chat.pass_on(tx, self.shelf.channel(place.id), guest, player)

    def upgrade(self, tx: Transaction, stored_format: int) -> None:
        for place in self.everywhere():
            self.index.follow(tx, place.id, (), place.engaged)

    def forget(self, tx: Transaction, uid: str) -> None:
        """A last game and a chat name a player, however long ago they left."""
        store, channel = self.hall.store, self.shelf.channel
        naming = (
            one for one in self.everywhere() if one.knows(uid) or chat.names(store, channel(one.id), uid)
        )
        for place in self.shelf.readable(tx, [place.id for place in naming]):
            saving.save(self, tx, place, place.forgetting(uid))
            chat.forget(tx, channel(place.id), uid)
        tx.delete(self.index.document(uid))

    def export(self, uid: str) -> dict[str, object]:
        naming = (place for place in self.everywhere() if place.knows(uid) or uid in place.engaged)
        return {"places": [self.exported(place, uid) for place in naming]}

    def exported(self, place: P, uid: str) -> dict[str, object]:
        """As this player sees it."""
        here = attendance.take(self, place)
        status = self.status(place, Viewer(uid), self.live_state(place, here), here.now)
        return {"place": self.shelf.channel(place.id), "status": status}

    def holds_pot(self, key: str) -> bool:
        return issubclass(self.shape, Versus) and self.shelf.id_in(key) is not None

    def pots(self, snapshot: Snapshot, key: str) -> dict[str, int]:
        place: Any = next(iter(self.own([snapshot.get(Document(key, self.shelf.shape))])), None)
        return {place.pot_name: place.pot} if isinstance(place, Versus) else {}


def _pot(place: object) -> int:
    return place.pot if isinstance(place, Versus) else 0
