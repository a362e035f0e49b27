"""What players say at a table or the like, for any game. Each place keeps its last messages."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.hall.hall import Hall
from game.hall.people import accounts, pestering
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.store import Damaged, Document, Reader, Transaction
from game.wording import Wording

MAX_LENGTH = 200
KEPT = 50
MOST_MESSAGES, PER_SECONDS = 8, 20
PHRASES = ("hello", "good_luck", "nice", "close", "oops", "thanks", "good_game", "again")
"""They travel as codes, so that everyone reads them in their own language."""

# Control characters, lone surrogates, and the marks that turn the direction of the text around them.
FORBIDDEN = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


class Message(Struct, frozen=True, kw_only=True):
    number: int
    """Grows with the clock, so that it also grows across a chat that was cleared."""
    at: float
    uid: str
    login: str
    text: str | None
    phrase: str | None
    request: str = ""
    """The key of the request that brought it, so that it is not said twice."""


class Chat(Struct, frozen=True):
    messages: tuple[Message, ...]


def post(hall: Hall, place: str, player: Player, text: str | None, phrase: str | None, key: str = "") -> None:
    """Takes either a text or a phrase."""
    if (text is None) == (phrase is None):
        raise Refusal("bad_request", cause=Wording("give either `text` or `phrase`"))
    if phrase is not None and phrase not in PHRASES:
        raise Refusal(
            "bad_request", cause=Wording("`phrase` must be one of %(phrases)s", phrases=", ".join(PHRASES))
        )
    line, now = None if text is None else _one_line(text), hall.clock()
    pestering.count(hall, player.uid, "chat", MOST_MESSAGES, PER_SECONDS)

    def append(tx: Transaction) -> None:
        earlier = _messages(tx, place)
        if key and any((one.uid, one.request) == (player.uid, key) for one in earlier):
            return
        accounts.check_may_speak(tx, player.uid, now)
        number = max(int(now * 1000), earlier[-1].number + 1 if earlier else 1)
        message = Message(
            number=number, at=now, uid=player.uid, login=player.login, text=line, phrase=phrase, request=key
        )
        tx.put(document(place), Chat((*earlier, message)[-KEPT:]))

    hall.store.transact(append)


def since(hall: Hall, place: str, after: int) -> list[Message]:
    return [message for message in _messages(hall.store, place) if message.number > after]


def latest(store: Reader, place: str) -> int:
    """The newest message's number, or 0. Every poll asks, so it takes no lock and outlives damage."""
    try:
        messages = _messages(store, place)
    except Damaged:
        return 0
    return messages[-1].number if messages else 0


def names(reader: Reader, place: str, uid: str) -> bool:
    """Whether it may hold something that this player said."""
    try:
        return any(message.uid == uid for message in _messages(reader, place))
    except Damaged:
        return True


def remove(tx: Transaction, place: str) -> None:
    tx.delete(document(place))


def forget(tx: Transaction, place: str, uid: str) -> None:
    """Removes what one player said. A damaged chat may hold some of that, so it goes as a whole."""
    try:
        messages = _messages(tx, place)
    except Damaged:
        remove(tx, place)
        return
    others = tuple(message for message in messages if message.uid != uid)
    if others != messages:
        tx.put(document(place), Chat(others))


def pass_on(tx: Transaction, place: str, guest: str, player: Player) -> None:
    """What a guest said becomes their account's, and goes when that is deleted."""
    with suppress(Damaged):
        said = _messages(tx, place)
        now = tuple(
            replace(one, uid=player.uid, login=player.login) if one.uid == guest else one for one in said
        )
        if now != said:
            tx.put(document(place), Chat(now))


def _one_line(text: str) -> str:
    line = " ".join(text.split())
    if len(line) > MAX_LENGTH:
        raise Refusal("chat_too_long", most=MAX_LENGTH)
    if FORBIDDEN.search(line):
        raise Refusal("chat_unprintable")
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in line):
        raise Refusal("chat_empty")
    return line


def _messages(reader: Reader, place: str) -> tuple[Message, ...]:
    chat = reader.get(document(place))
    return chat.messages if chat else ()


@lru_cache(maxsize=4096)
def document(place: str) -> Document[Chat]:
    return Document(f"chat/{place}.json", Chat)
