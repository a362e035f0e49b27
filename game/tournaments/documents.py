"""Where tournaments are kept, and each player's list of theirs and of their trophies."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.hall import damage, record_id
from game.hall.player import is_account
from game.hall.refusal import Refusal
from game.store import Damaged, Document, Reader, Store, Transaction
from game.store.series.logbook import Logbook
from game.tournaments.rules.state import State, Tournament
from game.wording import Wording

NAME = "tournaments"
LIVE, FINISHED, CANCELLED = FOLDERS = f"{NAME}/live", f"{NAME}/finished", f"{NAME}/cancelled"
"""One that ends moves out of the first, so that nothing has to read past tournaments to find the present."""
PLAYERS, TROPHIES = f"{NAME}/players", f"{NAME}/trophies"
KEPT_TROPHIES = 500

Ids: Any = tuple[Annotated[str, Meta(pattern=f"^{record_id.PATTERN.pattern}\\Z")], ...]
RECENT = Logbook[str](Document(f"{NAME}/recent.json", Ids), keeps=30)
"""The public ones that have finished."""


class Trophy(Struct, frozen=True, kw_only=True):
    tournament: str
    name: str
    game: str
    at: float
    place: int
    players: int
    public: bool


def document(tournament_id: str, state: State) -> Document[Tournament]:
    return _document({"finished": FINISHED, "cancelled": CANCELLED}.get(state, LIVE), tournament_id)


def live(tournament_id: str) -> Document[Tournament]:
    """Of one that is open or running."""
    return _document(LIVE, tournament_id)


def trophies(uid: str) -> Logbook[Trophy]:
    return Logbook(Document(f"{TROPHIES}/{uid}.json", tuple[Trophy, ...]), KEPT_TROPHIES)


@lru_cache(maxsize=4096)
def list_of(uid: str) -> Document[tuple[str, ...]]:
    """It may still name some that have ended: an end should not have to write to every player's list."""
    return Document(f"{PLAYERS}/{uid}.json", Ids)


def page(tournament_id: str) -> str:
    return f"/{NAME}/{tournament_id}"


def channel(tournament_id: str) -> str:
    """What the chat and the ledgers call it."""
    return f"{NAME}-{tournament_id}"


def load(reader: Reader, tournament_id: str, folders: tuple[str, ...] = FOLDERS) -> Tournament:
    """The id may be any text."""
    for folder in folders if record_id.PATTERN.fullmatch(tournament_id) else ():
        if found := reader.get(kept := _document(folder, tournament_id)):
            if found.id != tournament_id:
                raise Damaged(kept.key, Wording("it is a copy of %(id)s", id=found.id))
            return found
    raise Refusal("no_such_tournament")


def is_gone(reader: Reader, tournament_id: str) -> bool:
    try:
        load(reader, tournament_id)
    except Refusal:
        return True
    return False


def id_in(key: str) -> str:
    return key.rpartition("/")[2].removesuffix(".json")


def everywhere(store: Store, *folders: str) -> Iterator[Tournament]:
    """A damaged one is logged and left out."""
    ids = sorted({id_in(key) for folder in folders for key in store.keys(folder)})
    return damage.readable(ids, partial(load, store, folders=folders))


def ids_of(store: Store, reader: Reader, uid: str) -> tuple[str, ...]:
    try:
        return (is_account(uid) and reader.get(list_of(uid))) or ()
    except Damaged:
        # It says nothing that the tournaments do not.
        return tuple(one.id for one in everywhere(store, LIVE) if involves(one, uid))


def of_player(store: Store, reader: Reader, uid: str) -> list[Tournament]:
    """Those under way that this player has entered or organises."""
    listed = damage.readable(ids_of(store, reader, uid), partial(load, reader, folders=(LIVE,)))
    return [one for one in listed if involves(one, uid)]


def note(store: Store, tx: Transaction, uid: str, tournament_id: str) -> None:
    others = (one for one in ids_of(store, tx, uid) if one != tournament_id)
    tx.put(list_of(uid), (*(one for one in others if store.stamp(live(one).key)), tournament_id))


def recent(store: Store) -> list[Tournament]:
    with suppress(Damaged):
        return list(damage.readable(RECENT.entries(store), partial(load, store)))
    return []


def involves(tournament: Tournament, uid: str) -> bool:
    return tournament.organiser == uid or tournament.entrant_of(uid) is not None


@lru_cache(maxsize=1024)
def _document(folder: str, tournament_id: str) -> Document[Tournament]:
    return Document(f"{folder}/{tournament_id}.json", Tournament)
