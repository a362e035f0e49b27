"""Files that others say should be there, and how each is made again from what is left."""

import itertools
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from admin.actions import LOG, perform
from game.hall import codes, damage
from game.hall.hall import Hall
from game.hall.money import balance_file, ledger
from game.hall.people import accounts, passwords
from game.hall.people.accounts import Account
from game.hall.refusal import Refusal
from game.hall.upkeep import lost_pots
from game.matches import rooms
from game.matches.kind import MatchKind
from game.matches.rules.state import Id
from game.matches.seated_game import SeatedGame
from game.store import Damaged, Document, Reader, Transaction
from game.store.pace import paced
from game.tournaments import documents as tournaments
from game.tournaments import salvage
from game.wording import Wording

_OWN_FILE = re.compile(r"([0-9]+)/(?:account|ledger)\.json")


class Gap(NamedTuple):
    key: str
    remedy: Wording
    can_be_mended: bool = True


Check = Callable[[Transaction], Gap | None]
"""Stages the remedy for the gap that it finds."""


class _MendedMeanwhile(Exception):
    """It takes the line in the log back."""


def find(hall: Hall) -> list[Gap]:
    return [gap for gap, _ in _gaps(hall)]


def mend(hall: Hall) -> None:
    def once(check: Check, tx: Transaction) -> None:
        # Every remedy writes the log, so of two at once the second starts again, and finds nothing to do.
        tx.get(LOG.document)
        if check(tx) is None:
            raise _MendedMeanwhile

    for gap, check in _gaps(hall):
        if gap.can_be_mended:
            with suppress(_MendedMeanwhile, Refusal):
                # Not the name, which must not outlive its account.
                detail = "logins/" if gap.key.startswith("logins/") else gap.key
                perform(hall, "file_mended", partial(once, check), detail=detail)


def _gaps(hall: Hall) -> Iterator[tuple[Gap, Check]]:
    for check in paced(_checks(hall)):
        trial = Transaction(hall.store.read)
        with suppress(Damaged, Refusal):  # Damage has a list of its own.
            # Half of a commit looks like a gap too, but then what was read does not hold.
            if (gap := check(trial)) and hall.store.commit(trial.reads, {}):
                yield gap, check


def _checks(hall: Hall) -> Iterator[Check]:
    uids = {found[1] for key in paced(hall.store.keys()) if (found := _OWN_FILE.fullmatch(key))}
    for uid in sorted(uids, key=int):
        yield from (partial(_login, hall, uid), partial(_wallet, hall, uid))
    no_password = cache(lambda: passwords.hash_new(secrets.token_hex(16), hall.password_rounds))
    for login in accounts.logins(hall.store):
        yield partial(_account, hall, login, no_password)
    kinds = [game for game in hall.games if isinstance(game, SeatedGame)]
    for kind in kinds:
        for place in kind.everywhere():
            yield partial(_code, kind, place.id)
            yield from (partial(_list_of_places, kind, place.id, uid) for uid in sorted(place.engaged))
    yield from _tournament_checks(hall)
    for game, shares in lost_pots.unpaid(hall.store, "").stakes.items():
        if game.startswith(prefix := tournaments.channel("")):
            yield partial(_fees, hall, game.removeprefix(prefix))
        elif len(shares) > 1:
            yield from (partial(_pot, kind, game) for kind in kinds)


def _tournament_checks(hall: Hall) -> Iterator[Check]:
    for tournament in tournaments.everywhere(hall.store, tournaments.LIVE):
        yield partial(_tournament_code, tournament.id)
        for uid in sorted({tournament.organiser or "", *(one.uid for one in tournament.entrants)} - {""}):
            if tournament.id not in tournaments.ids_of(hall.store, hall.store, uid):
                yield partial(_list_of_tournaments, hall, tournament.id, uid)


def _is_absent(reader: Reader, document: Document[Any]) -> bool:
    return reader.get(Document(document.key, bytes)) is None


def _login(hall: Hall, uid: str, tx: Transaction) -> Gap | None:
    account = accounts.load(tx, uid)
    pointer, holder = accounts.login_document(account.login), None
    with suppress(Damaged):
        holder = tx.get(pointer)
    if holder == uid:
        return None
    rival = tx.get(accounts.document(holder)) if holder and holder.isascii() and holder.isdigit() else None
    if rival is None or rival.login.lower() != account.login.lower():
        tx.put(pointer, uid)
        return Gap(pointer.key, Wording("%(name)s cannot log in. It is written again.", name=account.login))
    first, second = sorted((account, rival), key=lambda one: int(one.uid))
    names = (f"{second.login[: 20 - len(str(number))]}{number}" for number in itertools.count(2))
    renamed = replace(
        second, login=next(one for one in names if _is_absent(tx, accounts.login_document(one)))
    )
    tx.put(pointer, first.uid)
    tx.put(accounts.login_document(renamed.login), renamed.uid)
    tx.put(accounts.document(renamed.uid), renamed)
    for game in hall.games:
        with damage.despite_damage():
            game.update_player(tx, renamed.player)
    remedy = Wording(
        "A second %(name)s has registered since. The first keeps the name, and the second becomes %(other)s.",
        name=first.login,
        other=renamed.login,
    )
    return Gap(pointer.key, remedy)


def _account(hall: Hall, login: str, no_password: Callable[[], str], tx: Transaction) -> Gap | None:
    uid = tx.get(accounts.login_document(login)) or ""
    if not (uid.isascii() and uid.isdigit() and _is_absent(tx, accounts.document(uid))):
        return None
    lines = list(ledger.lines(tx, uid))
    if not lines or lines[-1].kind == "closing":
        return None  # It was deleted on purpose.
    # An epoch that none of its old sessions has: some may have been ended for good reason.
    epoch = int(hall.clock())
    account = Account(uid=uid, login=login, password_hash=no_password(), created=lines[0].at, epoch=epoch)
    tx.put(accounts.document(uid), account)
    remedy = Wording("%(name)s gets the account back, and then needs a reset link from you.", name=login)
    return Gap(accounts.document(uid).key, remedy)


def _wallet(hall: Hall, uid: str, tx: Transaction) -> Gap | None:
    from_backup = Wording("Put it back from a backup.")
    if _is_absent(tx, ledger.document(uid)):
        return Gap(ledger.document(uid).key, from_backup, can_be_mended=False)
    books = ledger.load(tx, uid)
    if _is_absent(tx, balance_file.document(uid)):
        balance_file.write(tx, uid, books.balance)
        return Gap(balance_file.document(uid).key, Wording("It is written again from the ledger."))
    lost = next((key for key in ledger.sealed_keys(uid, books) if hall.store.stamp(key) is None), None)
    return Gap(lost, from_backup, can_be_mended=False) if lost else None


def _code(kind: MatchKind[Any], place_id: Id, tx: Transaction) -> Gap | None:
    code = kind.shelf.load(tx, place_id).invitation
    if not code or not _is_absent(tx, codes.document(code)):
        return None
    name = kind.shelf.name
    tx.put(codes.document(code), codes.Destination(name, str(place_id), by_code=name == rooms.NAME))
    return Gap(codes.document(code).key, Wording("It is written again from the table or room."))


def _list_of_places(kind: MatchKind[Any], place_id: Id, uid: str, tx: Transaction) -> Gap | None:
    document = kind.index.document(uid)
    if uid not in kind.shelf.load(tx, place_id).engaged or place_id in (tx.get(document) or ()):
        return None
    kind.index.follow(tx, place_id, (), (uid,))
    return Gap(document.key, Wording("It is written again from the table or room."))


def _pot(kind: MatchKind[Any], game: str, tx: Transaction) -> Gap | None:
    title, _, text = game.rpartition("-")[0].rpartition("-")
    place_id = kind.shelf.id_in(f"{kind.shelf.folders[0]}/{text}.json")
    if title not in kind.titles() or place_id is None or not _is_absent(tx, kind.shelf.document(place_id)):
        return None
    # Only now: a game that ended since the ledgers were last read may have taken its room along.
    shares = lost_pots.find(kind.hall.store, game, despite_damage=True).get(game)
    if shares is None:
        return None
    lost_pots.refund(tx, {game: shares}, kind.hall.clock())
    remedy = Wording("It held a pot of %(pot)s. The stakes go back.", pot=shares.total())
    return Gap(kind.shelf.document(place_id).key, remedy)


def _tournament_code(tournament_id: str, tx: Transaction) -> Gap | None:
    code = tournaments.load(tx, tournament_id).code
    if not code or not _is_absent(tx, codes.document(code)):
        return None
    tx.put(codes.document(code), codes.Destination(tournaments.NAME, tournament_id))
    return Gap(codes.document(code).key, Wording("It is written again from the tournament."))


def _list_of_tournaments(hall: Hall, tournament_id: str, uid: str, tx: Transaction) -> Gap | None:
    is_theirs = tournaments.involves(tournaments.load(tx, tournament_id, (tournaments.LIVE,)), uid)
    is_listed = tournament_id in tournaments.ids_of(hall.store, tx, uid)
    if is_listed or not is_theirs or _is_absent(tx, accounts.document(uid)):
        return None
    tournaments.note(hall.store, tx, uid, tournament_id)
    return Gap(tournaments.list_of(uid).key, Wording("It is written again from the tournament."))


def _fees(hall: Hall, tournament_id: str, tx: Transaction) -> Gap | None:
    if not (pot := salvage.refund_lost(hall, tournament_id, tx)):
        return None
    remedy = Wording("It held a pot of %(pot)s. The entry fees go back.", pot=pot)
    return Gap(tournaments.document(tournament_id, "open").key, remedy)
