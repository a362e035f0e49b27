"""What a player can do. Each action is one transaction, which first brings every realm in it up to date."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from game.hall.hall import Hall
from game.hall.people import accounts, notices
from game.hall.people.accounts import Account
from game.hall.people.notices import Notice
from game.hall.player import NOBODY, Player
from game.hall.refusal import Refusal
from game.realm import books, calendar, realms, scores
from game.realm.calendar import Calendar
from game.realm.rules import amounts, battle, construction, founding, trade, unread
from game.realm.rules.amounts import Typed
from game.realm.rules.forecast import Forecast, forecast
from game.realm.rules.state import Message, Offer, Realm
from game.store import Damaged, Transaction

PLACE = "realm"
MESSAGES_PAGE = "/realm/messages"

Action = Callable[[Transaction, Realm, int], Realm]
"""Takes the player's realm and today's number, and returns the realm."""


class Visit(NamedTuple):
    realm: Realm
    calendar: Calendar
    """`calendar.start(day)` dates any day: an order's, an option's or a message's."""
    forecast: Forecast | None
    """None unless the realm stands."""
    conqueror: str | None
    """The login of whoever defeated it."""


def visit(hall: Hall, account: Account) -> Visit:
    return survey(hall, up_to_date(hall, account))


def up_to_date(hall: Hall, account: Account) -> Realm:
    """Founds the realm if the player never had one."""
    return _change(hall, account, lambda tx, realm, today: realm)


def survey(hall: Hall, realm: Realm) -> Visit:
    outlook = forecast(realm) if realm.status == "standing" else None
    return Visit(realm, calendar.load(hall.store), outlook, _login(hall, realm.conqueror))


def build(hall: Hall, account: Account, building: str) -> Realm:
    chosen = construction.named(building)
    return _act(hall, account, lambda tx, realm, today: construction.order(realm, chosen))


def pause(hall: Hall, account: Account, paused: bool) -> Realm:
    return _act(hall, account, lambda tx, realm, today: construction.pause(realm, paused))


def send(hall: Hall, account: Account, to: str, goods: Mapping[str, Typed]) -> Realm:
    parcel = amounts.goods(goods)

    def action(tx: Transaction, sender: Realm, today: int) -> Realm:
        sender = trade.dispatch(sender, parcel)
        receiver = _other(tx, sender, to, today, "no_such_realm")
        sender, receiver = trade.deliver(sender, receiver, parcel)
        realms.save(hall.store, tx, receiver)
        return sender

    return _act(hall, account, action)


def offer(
    hall: Hall, account: Account, give: str, give_amount: Typed, want: str, want_amount: Typed
) -> Realm:
    """The new offer is the last of the realm's."""
    given, wanted = amounts.resource(give), amounts.resource(want)
    made = Offer(
        id=books.new_id(given, wanted, hall.rng),
        give=given,
        give_amount=amounts.amount(give_amount),
        want=wanted,
        want_amount=amounts.amount(want_amount),
    )
    return _act(hall, account, lambda tx, realm, today: trade.place(realm, made))


def withdraw(hall: Hall, account: Account, offer_id: str) -> Realm:
    return _act(hall, account, lambda tx, realm, today: trade.withdraw(realm, offer_id))


def accept(hall: Hall, account: Account, offer_id: str) -> Realm:
    def action(tx: Transaction, buyer: Realm, today: int) -> Realm:
        trade.require_trading_house(buyer)
        seller = _seller(hall, tx, offer_id, today)
        if seller is None:
            raise Refusal("offer_gone")
        buyer, seller = trade.accept(buyer, seller, offer_id)
        realms.save(hall.store, tx, seller)
        return buyer

    try:
        return _act(hall, account, action)
    except Refusal as refusal:
        if refusal.code == "offer_gone":
            hall.store.transact(lambda tx: _unlist_if_void(hall, tx, offer_id))
        raise


def market(hall: Hall, give: str | None = None, want: str | None = None) -> list[Offer]:
    """Filtered by what the seller gives and wants. A player's own offers are those in `realm.offers`."""
    given, wanted = (amounts.resource(name) if name else None for name in (give, want))
    return books.browse(hall.store, given, wanted)


def attack(hall: Hall, account: Account, target: str, soldiers: Typed | None) -> Realm:
    """With all soldiers if None. The report is the last of the realm's events."""
    wanted = None if soldiers is None else amounts.amount(soldiers)

    def action(tx: Transaction, attacker: Realm, today: int) -> Realm:
        attacker, defender = _battle(tx, attacker, target, wanted, today)
        realms.save(hall.store, tx, defender)
        _tell_of_attack(tx, defender.uid, account.player, hall.clock())
        if defender.status == "defeated":
            scores.record_conquest(tx, attacker.uid, defender.uid, hall.clock(), hall.rng)
        return attacker

    return _act(hall, account, action)


def check_attack(hall: Hall, account: Account, target: str, soldiers: int) -> None:
    """Refuses as `attack` would. How it would end is neither kept nor told."""

    def action(tx: Transaction, attacker: Realm, today: int) -> Realm:
        _battle(tx, attacker, target, soldiers, today)
        return attacker

    _act(hall, account, action)


def start_again(hall: Hall, account: Account) -> Realm:
    return _change(hall, account, lambda tx, realm, today: founding.start_again(realm, today, hall.rng))


def give_up(hall: Hall, account: Account) -> Realm:
    return _change(hall, account, lambda tx, realm, today: founding.give_up(realm))


def named(hall: Hall, message: Message) -> Message:
    """With a login in place of the uid."""
    return replace(message, other=_login(hall, message.other))


def messages(hall: Hall, realm: Realm) -> list[Message]:
    return [named(hall, message) for message in _newest_first(realm)]


def read(hall: Hall, account: Account, rows: slice) -> tuple[list[Message], Realm]:
    """Marks these rows as seen. Returns all messages as they were before, and the realm afterwards."""
    before = []

    def action(tx: Transaction, realm: Realm, today: int) -> Realm:
        before.append(realm)
        notices.withdraw(tx, realm.uid, "attacked", MESSAGES_PAGE)
        return unread.see(realm, _newest_first(realm)[rows])

    after = _change(hall, account, action)
    return messages(hall, before[-1]), after


def highscore(hall: Hall) -> scores.Highscore:
    return scores.best(hall.store)


def _act(hall: Hall, account: Account, action: Action) -> Realm:
    def if_standing(tx: Transaction, realm: Realm, today: int) -> Realm:
        if realm.status != "standing":
            raise Refusal("realm_fallen")
        return action(tx, realm, today)

    return _change(hall, account, if_standing)


def _change(hall: Hall, account: Account, action: Action) -> Realm:
    def change(tx: Transaction) -> Realm:
        uid = accounts.still_logged_in(tx, account).uid
        today = _today(hall, tx)
        realm = action(tx, realms.load(tx, uid, today) or founding.found(uid, today, hall.rng), today)
        realms.save(hall.store, tx, realm)
        return realm

    hall.beat(PLACE, account.uid)
    return hall.store.transact(change)


def _newest_first(realm: Realm) -> list[Message]:
    """A day begins with its balance."""
    return sorted([*realm.balances, *realm.events], key=lambda message: message.day)[::-1]


def _battle(tx: Transaction, own: Realm, target: str, wanted: int | None, today: int) -> tuple[Realm, Realm]:
    """The attacker's own faults come first, so that a bluff learns nothing of the target."""
    attackers = battle.muster(own, wanted)
    return battle.fight(own, _other(tx, own, target, today, "cannot_be_attacked"), attackers)


def _today(hall: Hall, tx: Transaction) -> int:
    return calendar.load(tx).day_at(hall.clock())


def _seller(hall: Hall, tx: Transaction, offer_id: str, today: int) -> Realm | None:
    uid = books.seller_of(hall.store, tx, offer_id)
    seller = realms.reachable(tx, uid, today) if uid else None
    return seller if seller and any(offer.id == offer_id for offer in seller.offers) else None


def _unlist_if_void(hall: Hall, tx: Transaction, offer_id: str) -> None:
    """The offer of a realm that was damaged or deleted by hand would otherwise head its book for ever."""
    if books.seller_of(hall.store, tx, offer_id) and not _seller(hall, tx, offer_id, _today(hall, tx)):
        books.remove(hall.store, tx, offer_id)


def _other(tx: Transaction, own: Realm, login: str, today: int, refusal: str) -> Realm:
    other = realms.by_login(tx, login, today)
    if other is None:
        raise Refusal(refusal)
    if other.uid == own.uid:
        raise Refusal("own_realm")
    return other


def _tell_of_attack(tx: Transaction, defender: str, attacker: Player, now: float) -> None:
    """One notice for each attacker, or twenty attacks of one soldier would push out every other."""
    alarms = (one for one in notices.load(tx, defender) if one.kind == "attacked")
    notices.dismiss(tx, defender, *(one.number for one in alarms if one.opponents[0].uid == attacker.uid))
    notices.add(tx, defender, Notice(at=now, kind="attacked", page=MESSAGES_PAGE, opponents=(attacker,)))


def _login(hall: Hall, uid: str | None) -> str | None:
    if uid is None:
        return None
    with suppress(Damaged, Refusal):
        return accounts.load(hall.store, uid).login
    return NOBODY
