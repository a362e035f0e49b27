"""What a player can do at a party. Each deed is one step of a transaction, whichever way it came in."""

from collections.abc import Callable, Collection
from contextlib import suppress

from game.hall.hall import Hall
from game.hall.live import uptime
from game.hall.people import accounts
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.rooms import agenda, attendance, documents, saving
from game.rooms.kniffel import autoplay, directory, parties, rules
from game.rooms.kniffel.state import MOST_PLAYERS, Party
from game.rooms.rules.state import Seat
from game.store import Reader, Transaction

Deed = Callable[[Hall, Party, int, float], Party]
"""Takes the party, the player's seat and the hall's uptime."""


def party_of(hall: Hall, reader: Reader, uid: str) -> Party | None:
    return next((room for room in agenda.rooms(hall.store, reader, uid) if isinstance(room, Party)), None)


def catch_up(hall: Hall, uid: str, title: str | None = None) -> None:
    """Before a deed, so that a seat or a name which has lapsed stands in nobody's way."""
    uptime.resume(hall)
    named = directory.find(hall.store, hall.store, title) if title else None
    for party, visitor in ((party_of(hall, hall.store, uid), uid), (named, None)):
        if party:
            with suppress(Refusal):
                attendance.visit(hall, party.id, visitor)


def create(hall: Hall, tx: Transaction, player: Player, typed: str, size: object, *, complete: bool) -> Party:
    _check_free(hall, tx, player)
    title = directory.as_title(typed)
    if directory.find(hall.store, tx, title):
        raise Refusal("title_taken")
    # A form's field gives its number as text.
    if str(size) not in map(str, range(1, MOST_PLAYERS + 1)):
        raise Refusal("size_invalid", most=MOST_PLAYERS)
    directory.check_space(hall.store)
    room_id, code = saving.new_names(hall, tx)
    empty = Party(id=room_id, code=code, title=title, size=int(str(size)), complete=complete, seats=())
    return saving.save(hall, tx, None, _with_player(hall, tx, empty, player))


def join(hall: Hall, tx: Transaction, player: Player, party: Party | None) -> Party:
    _check_free(hall, tx, player)
    if party is None:
        raise Refusal("no_such_title")
    return saving.save(hall, tx, party, _with_player(hall, tx, party, player))


def enter(hall: Hall, player: Player, party_id: str) -> Party:
    """Joining from the page is harmless for someone who is seated, so that a reload may send it again."""

    def change(tx: Transaction) -> Party:
        party = documents.load_as(Party, tx, party_id)
        if party.seat_of(player.uid) is not None:
            return party
        leave_finished(hall, tx, player.uid)
        return join(hall, tx, player, party)

    catch_up(hall, player.uid)
    attendance.visit(hall, party_id)
    return hall.store.transact(change)


def leave_finished(hall: Hall, tx: Transaction, uid: str) -> None:
    """On the pages, opening or joining another game is enough. The client library has to say so."""
    party = party_of(hall, tx, uid)
    if party and party.state == "finished":
        apply(hall, tx, party, uid, leave)


def apply(hall: Hall, tx: Transaction, party: Party | None, uid: str, deed: Deed) -> Party:
    if party is None:
        raise Refusal("not_in_room")
    after = deed(hall, party, party.own_seat(uid), uptime.read(hall))
    return saving.follow(hall, tx, party, parties.if_anyone_is_left(after)) or after


def do(hall: Hall, party_id: str, uid: str, deed: Deed) -> Party:
    attendance.visit(hall, party_id, uid)
    return hall.store.transact(lambda tx: apply(hall, tx, documents.load_as(Party, tx, party_id), uid, deed))


def hint(hall: Hall, party_id: str, uid: str) -> autoplay.Hint:
    party = documents.as_kind(Party, attendance.visit(hall, party_id, uid))
    game = rules.on_turn(party, party.own_seat(uid))
    if game.dice is None:
        raise Refusal("not_rolled")
    return autoplay.hint(hall, party, game)


def start(hall: Hall, party: Party, seat: int, time: float) -> Party:
    return rules.start(party, seat, hall.rng, time)


def leave(_hall: Hall, party: Party, seat: int, time: float) -> Party:
    return rules.leave(party, seat, time)


def add_computer(hall: Hall, party: Party, _seat: int, time: float) -> Party:
    return rules.add_computer(party, hall.clock(), time)


def remove_computer(_hall: Hall, party: Party, _seat: int, time: float) -> Party:
    return rules.remove_computer(party, time)


def restarting(record: str | None = None) -> Deed:
    """`record` names the game that is meant. If another has taken its place, that one is left to run."""

    def restart(hall: Hall, party: Party, seat: int, time: float) -> Party:
        if party.game and record not in (None, party.record):
            return party
        return rules.restart(party, seat, hall.rng, time)

    return restart


def rolling(held: Collection[int], ply: int | None = None) -> Deed:
    def roll(hall: Hall, party: Party, seat: int, time: float) -> Party:
        rules.on_turn(party, seat, ply)
        return rules.roll(party, seat, held, hall.rng, time)

    return roll


def scoring(field: str, ply: int | None = None) -> Deed:
    def save(_hall: Hall, party: Party, seat: int, time: float) -> Party:
        rules.on_turn(party, seat, ply)
        return rules.save(party, seat, field, time)

    return save


def _check_free(hall: Hall, tx: Transaction, player: Player) -> None:
    if party := party_of(hall, tx, player.uid):
        raise Refusal("already_in_game", title=party.title)


def _with_player(hall: Hall, tx: Transaction, party: Party, player: Player) -> Party:
    return rules.join(party, Seat(accounts.still_welcome(tx, player), hall.clock()), uptime.read(hall))
