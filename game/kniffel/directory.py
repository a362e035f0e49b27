"""A small document for each party, under its name: it keeps names unique, and is all that the list reads."""

import hashlib
from contextlib import suppress

from msgspec import Struct

from game.hall import damage
from game.hall.names import folded, legible
from game.hall.refusal import Refusal
from game.kniffel.state import Party
from game.matches import rooms
from game.matches.seated_game import SeatedGame
from game.store import Damaged, Document, Reader, Store, Transaction

FOLDER = "rooms/kniffel/names"
LONGEST_TITLE = 40
MOST_PARTIES = 200


class Listed(Struct, frozen=True, rename="camel"):
    name: str
    size: int
    player_count: int
    complete: bool
    started: bool
    players: tuple[str, ...]


class Entry(Struct, frozen=True):
    room: str
    listed: Listed


def as_title(typed: str) -> str:
    title = legible(typed, LONGEST_TITLE)
    if title is None:
        raise Refusal("title_invalid", most=LONGEST_TITLE)
    return title


def find(kind: SeatedGame[Party], reader: Reader, typed: str) -> Party | None:
    try:
        entry = reader.get(_document(typed))
    except Damaged:
        # It says nothing that the rooms do not.
        ids = [
            party.id
            for party in kind.everywhere()
            if party.listed and _document(party.title).key == _document(typed).key
        ]
    else:
        ids = [entry.room] if entry and rooms.ID.fullmatch(entry.room) else []
    with suppress(Refusal):
        return kind.load(reader, ids[0]) if ids else None
    return None


def check_space(store: Store) -> None:
    if len(list(store.keys(FOLDER))) >= MOST_PARTIES:
        raise Refusal("too_many_games", most=MOST_PARTIES)


def follow(tx: Transaction, before: Party | None, after: Party) -> None:
    """Rolls and saves leave it alone."""
    if before and not after.listed:
        remove(tx, before)
    elif before is None or _entry(before) != _entry(after):
        tx.put(_document(after.title), _entry(after))


def remove(tx: Transaction, party: Party) -> None:
    if party.listed:
        tx.delete(_document(party.title))


def listed(store: Store) -> list[Listed]:
    found = damage.readable(store.keys(FOLDER), lambda key: store.get(Document(key, Entry)))
    return sorted(
        (entry.listed for entry in found if entry), key=lambda one: (one.started, one.name.casefold())
    )


def _entry(party: Party) -> Entry:
    names = tuple(player.login for player in party.players)
    line = Listed(party.title, party.size, len(names), party.complete, party.game is not None, names)
    return Entry(party.id, line)


def _document(typed: str) -> Document[Entry]:
    name = folded(typed[: 10 * LONGEST_TITLE])
    return Document(f"{FOLDER}/{hashlib.sha256(name.encode()).hexdigest()[:32]}.json", Entry)
