"""Sending, accepting and declining a challenge. Each is one transaction."""

from msgspec.structs import replace

from game.challenges import documents
from game.challenges.documents import Challenge
from game.hall import news, record_id
from game.hall.hall import Hall
from game.hall.live import online
from game.hall.money import wallet
from game.hall.people import accounts, notices, pestering, ties
from game.hall.people.accounts import Account
from game.hall.people.notices import Notice
from game.hall.refusal import Refusal
from game.matches import origins
from game.matches.origins import Address
from game.matches.rules.state import Origin
from game.store import Reader, Transaction

NAME = "challenges"
MOST_SENT, MOST_RECEIVED, MOST_OPEN = 10, 30, 50
MOST_IN_TEN_MINUTES = 30
SLOW_SECONDS = 14 * 24 * 3600
_BUSY = ("seated_elsewhere", "seated_in_private", "too_many_rooms")


def has_lapsed(hall: Hall, challenge: Challenge) -> bool:
    if challenge.is_slow:
        return hall.clock() - challenge.at > SLOW_SECONDS
    return not online.has_stayed(hall.presence, challenge.sender, challenge.since, hall.uptime.read().uptime)


def pending(hall: Hall, reader: Reader, uid: str | None) -> list[Challenge]:
    return [one for one in documents.listed(reader, uid) if not has_lapsed(hall, one)]


def send(hall: Hall, account: Account, login: str | None, asked: origins.Terms) -> Challenge:
    """It replaces the sender's earlier one to the same player for the same game."""
    terms = dict(origins.carrier(hall, asked).terms_for_two(asked))
    pestering.count(hall, account.uid, NAME, MOST_IN_TEN_MINUTES)
    online.note(hall.presence, account.uid, hall.uptime.read().uptime)

    def change(tx: Transaction) -> Challenge:
        sender, now = accounts.still_logged_in(tx, account), hall.uptime.read()
        accounts.check_may_speak(tx, sender.uid, now.at)
        to = None if login is None else _addressee(tx, sender, login)
        new = Challenge(
            id=record_id.new(hall.rng), sender=sender.uid, to=to, terms=terms, at=now.at, since=now.uptime
        )
        _check_balance(hall, tx, sender.uid, new.stake)
        for old in pending(hall, tx, sender.uid):
            if (old.sender, old.to, old.terms["game"]) == (sender.uid, to, terms["game"]):
                if old.terms == terms:
                    return old
                documents.remove(tx, old)
        if sum(one.sender == sender.uid for one in pending(hall, tx, sender.uid)) >= MOST_SENT:
            raise Refusal("too_many_challenges", most=MOST_SENT)
        if len(pending(hall, tx, to)) >= (MOST_RECEIVED if to else MOST_OPEN):
            raise Refusal("no_room_for_challenge")
        documents.add(tx, new)
        if to:
            told = Notice(
                at=now.at,
                kind="challenged",
                game=str(terms["game"]),
                page=new.page,
                opponents=(sender.player,),
            )
            notices.add(tx, to, told)
        return new

    sent = hall.store.transact(change)
    news.hasten(hall)
    return sent


def accept(hall: Hall, account: Account, challenge_id: str, stake: int | None) -> Address:
    def change(tx: Transaction) -> Address:
        taker, challenge = accounts.still_logged_in(tx, account), documents.find(tx, challenge_id)
        if challenge and challenge.begun and challenge.to == taker.uid:
            return challenge.begun
        if challenge and challenge.sender == taker.uid:
            raise Refusal("own_challenge")
        if (
            not challenge
            or challenge.begun
            or challenge.to not in (None, taker.uid)
            or has_lapsed(hall, challenge)
        ):
            raise Refusal("challenge_gone")
        if ties.are_apart(tx, challenge.sender, taker.uid):
            raise Refusal("challenge_gone")
        if (stake or 0) != challenge.stake:
            raise Refusal("stake_not_confirmed", stake=challenge.stake)
        address = _begin(hall, tx, challenge, taker)
        _clear_the_way(tx, challenge, taker.uid)
        if challenge.is_slow:
            _tell_sender(hall, tx, challenge, taker, address.page)
        tx.put(
            documents.document(challenge.id), replace(challenge, to=taker.uid, begun=address, at=hall.clock())
        )
        return address

    for game in hall.games:
        game.catch_up(account.uid)
    address = hall.store.transact(change)
    news.hasten(hall)
    return address


def decline(hall: Hall, account: Account, challenge_id: str) -> None:
    """The sender's takes it back. One that has gone is as good as declined, but not one that has begun."""

    def change(tx: Transaction) -> None:
        challenge = documents.find(tx, challenge_id)
        if challenge is None:
            return
        if account.uid not in (challenge.sender, challenge.to):
            raise Refusal("challenge_gone")
        if challenge.begun:
            raise Refusal("challenge_taken")
        documents.remove(tx, challenge)
        if account.uid == challenge.to:
            told = Notice(
                at=hall.clock(),
                kind="declined",
                game=challenge.terms["game"],
                page="/",
                opponents=(account.player,),
            )
            notices.add(tx, challenge.sender, told)

    hall.store.transact(change)
    news.hasten(hall)


def _addressee(tx: Transaction, sender: Account, login: str) -> str:
    other = accounts.find_as_typed(tx, login)
    if other is None or other.banned:
        raise Refusal("no_such_player")
    if other.uid == sender.uid:
        raise Refusal("own_challenge")
    if ties.are_apart(tx, sender.uid, other.uid):
        raise Refusal("not_reachable", name=other.login)
    return other.uid


def _check_balance(hall: Hall, tx: Transaction, uid: str, stake: int) -> None:
    if stake and wallet.balance(tx, uid, hall.clock()) < stake:
        raise Refusal("balance_too_low", needed=stake)


def _begin(hall: Hall, tx: Transaction, challenge: Challenge, taker: Account) -> Address:
    """A game's refusals speak to whoever is at fault, who may be the other player."""
    _check_balance(hall, tx, taker.uid, challenge.stake)
    players = hall.rng.sample([accounts.load(tx, challenge.sender).player, taker.player], 2)
    try:
        return origins.start(hall, tx, players, challenge.terms, Origin(NAME, challenge.id))
    except Refusal as refusal:
        if refusal.code in ("balance_too_low", "wallet_frozen"):
            raise Refusal("opponent_cannot_pay") from refusal
        raise Refusal("player_busy") if refusal.code in _BUSY else refusal from None


def _tell_sender(hall: Hall, tx: Transaction, challenge: Challenge, taker: Account, page: str) -> None:
    """Unless the game has just told them that the first move is theirs."""
    if all(one.page != page for one in notices.load(tx, challenge.sender)):
        game = str(challenge.terms["game"])
        told = Notice(at=hall.clock(), kind="accepted", game=game, page=page, opponents=(taker.player,))
        notices.add(tx, challenge.sender, told)


def _clear_the_way(tx: Transaction, taken: Challenge, taker: str) -> None:
    """Nobody is drawn from this game into a second one, or into the same one twice."""
    two = {taken.sender, taker}
    for uid in sorted(two):
        for one in documents.listed(tx, uid):
            is_mirror = {one.sender, one.to} == two and one.terms["game"] == taken.terms["game"]
            if (
                one.id == taken.id
                or is_mirror
                or (one.sender in two and not one.is_slow and not taken.is_slow)
            ):
                documents.remove(tx, one)
