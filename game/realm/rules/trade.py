"""Sending goods, and offers. Goods only ever move: between stocks, and into and out of escrow."""

from msgspec.structs import replace

from game.hall.refusal import Refusal
from game.realm.rules.catalogue import Goods
from game.realm.rules.state import Message, Offer, Realm, gain, negated, pay, tell

MAX_OFFERS = 10


def require_trading_house(realm: Realm) -> None:
    if not realm.count("trading_house"):
        raise Refusal("needs_trading_house")


def dispatch(sender: Realm, goods: Goods) -> Realm:
    require_trading_house(sender)
    return pay(sender, goods)


def deliver(sender: Realm, receiver: Realm, goods: Goods) -> tuple[Realm, Realm]:
    """The second half of sending. The receiver needs no trading house."""
    sent = Message(kind="sent", day=sender.day, goods=negated(goods), other=receiver.uid)
    received = Message(kind="received", day=receiver.day, goods=dict(goods), other=sender.uid)
    return tell(sender, sent), tell(gain(receiver, goods), received)


def place(realm: Realm, offer: Offer) -> Realm:
    require_trading_house(realm)
    if offer.give == offer.want:
        raise Refusal("same_resource")
    if len(realm.offers) >= MAX_OFFERS:
        raise Refusal("too_many_offers", most=MAX_OFFERS)
    held: Goods = {offer.give: offer.give_amount}
    news = Message(kind="offered", day=realm.day, goods=negated(held), wanted={offer.want: offer.want_amount})
    return tell(replace(pay(realm, held), offers=(*realm.offers, offer)), news)


def withdraw(realm: Realm, offer_id: str) -> Realm:
    realm, offer = _take_out(realm, offer_id)
    held = {offer.give: offer.give_amount}
    return tell(gain(realm, held), Message(kind="withdrawn", day=realm.day, goods=held))


def withdraw_all(realm: Realm) -> Realm:
    for offer in realm.offers:
        realm = withdraw(realm, offer.id)
    return realm


def accept(buyer: Realm, seller: Realm, offer_id: str) -> tuple[Realm, Realm]:
    require_trading_house(buyer)
    if buyer.uid == seller.uid:
        raise Refusal("own_offer")
    seller, offer = _take_out(seller, offer_id)
    held, price = {offer.give: offer.give_amount}, {offer.want: offer.want_amount}
    bought = Message(kind="bought", day=buyer.day, goods=held | negated(price))
    sold = Message(kind="sold", day=seller.day, goods=price | negated(held))
    return tell(gain(pay(buyer, price), held), bought), tell(gain(seller, price), sold)


def _take_out(realm: Realm, offer_id: str) -> tuple[Realm, Offer]:
    for offer in realm.offers:
        if offer.id == offer_id:
            return replace(realm, offers=tuple(each for each in realm.offers if each != offer)), offer
    raise Refusal("offer_gone")
