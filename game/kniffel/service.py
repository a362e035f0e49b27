"""What a player can do at a party. Each deed is one step of a transaction, whichever way it came in."""

from collections.abc import Callable, Collection
from contextlib import suppress

from game.hall.live.moment import Now
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.kniffel import autoplay, directory, rules
from game.kniffel.kniffel import Kniffel
from game.kniffel.state import MOST_PLAYERS, Party
from game.matches import saving, service
from game.matches.rules.state import Id, Seat
from game.store import Reader, Transaction

Deed = Callable[[Kniffel, Party, int, Now], Party]


def party_of(kniffel: Kniffel, reader: Reader, uid: str) -> Party | None:
    return next(iter(kniffel.of_player(reader, uid)), None)


def catch_up(kniffel: Kniffel, uid: str, title: str | None = None) -> None:
    """Before a deed, so that a seat or a name which has lapsed stands in nobody's way."""
    named = directory.find(kniffel, kniffel.hall.store, title) if title else None
    for party, visitor in ((party_of(kniffel, kniffel.hall.store, uid), uid), (named, None)):
        if party:
            with suppress(Refusal):
                service.visit(kniffel, party.id, visitor)


def create(
    kniffel: Kniffel,
    tx: Transaction,
    player: Player,
    typed: str,
    size: object,
    *,
    complete: bool,
    by_library: bool = False,
) -> Party:
    _check_free(kniffel, tx, player)
    title = directory.as_title(typed)
    if directory.find(kniffel, tx, title):
        raise Refusal("title_taken")
    # A form's field gives its number as text.
    if str(size) not in map(str, range(1, MOST_PLAYERS + 1)):
        raise Refusal("size_invalid", most=MOST_PLAYERS)
    directory.check_space(kniffel.hall.store)
    room_id, code = kniffel.new_names(tx)
    empty = Party(id=room_id, code=code, title=title, size=int(str(size)), complete=complete, seats=())
    return saving.save(kniffel, tx, None, _seated(tx, empty, player, kniffel.now(), by_library), player.uid)


def join(kniffel: Kniffel, tx: Transaction, player: Player, party: Party | None) -> Party:
    """Through the library."""
    _check_free(kniffel, tx, player)
    if party is None:
        raise Refusal("no_such_title")
    return saving.save(kniffel, tx, party, _seated(tx, party, player, kniffel.now(), True), player.uid)


def enter(kniffel: Kniffel, player: Player, party_id: Id) -> Party:
    """Joining from the page is harmless for someone who is seated, so that a reload may send it again."""

    def action(tx: Transaction, party: Party, now: Now) -> Party:
        if party.seat_of(player.uid) is not None:
            return party
        leave_finished(kniffel, tx, player.uid)
        _check_free(kniffel, tx, player)
        return _seated(tx, party, player, now)

    catch_up(kniffel, player.uid)
    return service.act(kniffel, party_id, player.uid, action)


def leave_finished(kniffel: Kniffel, tx: Transaction, uid: str) -> None:
    """On the pages, opening or joining another game is enough. The client library has to say so."""
    party = party_of(kniffel, tx, uid)
    if party and party.state == "finished":
        apply(kniffel, tx, uid, Kniffel.leave)


def apply(kniffel: Kniffel, tx: Transaction, uid: str, deed: Deed) -> Party:
    """At the player's one party."""
    party = party_of(kniffel, tx, uid)
    if party is None:
        raise Refusal("not_in_room")
    return saving.save(kniffel, tx, party, deed(kniffel, party, party.own_seat(uid), kniffel.now()), uid)


def hint(kniffel: Kniffel, party_id: Id, uid: str) -> autoplay.Hint:
    party = service.visit(kniffel, party_id, uid)
    game = rules.on_turn(party, party.own_seat(uid))
    if game.dice is None:
        raise Refusal("not_rolled")
    return autoplay.hint(kniffel.hall, party, game)


def start(kniffel: Kniffel, party: Party, seat: int, now: Now) -> Party:
    return rules.start(party, seat, kniffel.hall.rng, now.uptime)


def restarting(record: str | None = None) -> Deed:
    """`record` names the game that is meant. If another has taken its place, that one is left to run."""

    def restart(kniffel: Kniffel, party: Party, seat: int, now: Now) -> Party:
        if party.game and record not in (None, party.record):
            return party
        return rules.restart(party, seat, kniffel.hall.rng, now.uptime)

    return restart


def rolling(held: Collection[int], ply: int | None = None) -> Deed:
    def roll(kniffel: Kniffel, party: Party, seat: int, now: Now) -> Party:
        rules.on_turn(party, seat, ply)
        return rules.roll(party, seat, held, kniffel.hall.rng, now.uptime)

    return roll


def scoring(field: str, ply: int | None = None) -> Deed:
    def save(_kniffel: Kniffel, party: Party, seat: int, now: Now) -> Party:
        rules.on_turn(party, seat, ply)
        return rules.save(party, seat, field, now.uptime)

    return save


def _check_free(kniffel: Kniffel, tx: Transaction, player: Player) -> None:
    if party := party_of(kniffel, tx, player.uid):
        raise Refusal("already_in_game", title=party.title)


def _seated(tx: Transaction, party: Party, player: Player, now: Now, by_library: bool = False) -> Party:
    seat = Seat(player=service.admitted(tx, party, player, now), since=now.uptime, by_library=by_library)
    return rules.join(party, seat, now.uptime)
