"""Making a report. The chat in it is the server's own, so nobody can put words into another's mouth."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from game.hall import chat
from game.hall.chat import Message
from game.hall.hall import Hall
from game.hall.people import accounts, pestering, reports
from game.hall.people.accounts import Account
from game.hall.people.reports import Id, Reason, Report
from game.hall.player import is_account
from game.hall.refusal import Refusal
from game.store import Transaction

LONGEST_NOTE = 300
PER_PLAYER, PER_ADDRESS, LIMIT_SECONDS = 5, 30, 3600
MOST_OPEN, MOST_OF_GUESTS, MOST_OF_ONE = 500, 100, 10
"""Guests cost nothing to make, so they must not be able to fill the queue."""


class Complaint(NamedTuple):
    by: str
    address: str
    """It is counted, and not stored."""
    reason: Reason
    note: str = ""


def of_message(hall: Hall, complaint: Complaint, place: str, number: int) -> None:
    said = chat.since(hall, place, 0)
    meant = next((one for one in said if one.number == number), None)
    if meant is None:
        raise Refusal("no_such_message")
    _file(hall, complaint, Id(complaint.by, meant.uid, number), meant.login, said)


def of_player(hall: Hall, complaint: Complaint, account: Account, places: Iterable[str]) -> None:
    """Of the chats at `places`, the one in which the account spoke last is attached."""

    def last_word(said: list[Message]) -> int:
        return max((one.number for one in said if one.uid == account.uid), default=0)

    chats = (chat.since(hall, place, 0) for place in places if chat.latest(hall.store, place))
    said = max(filter(last_word, chats), key=last_word, default=[])
    _file(hall, complaint, Id(complaint.by, account.uid), account.login, said)


def _file(hall: Hall, complaint: Complaint, report_id: Id, name: str, said: list[Message]) -> None:
    if report_id.by == report_id.about:
        raise Refusal("own_report")
    note, document = _tidied(complaint.note), reports.document(report_id)
    if hall.store.stamp(document.key) is not None:
        return
    _check_room(reports.ids(hall.store), complaint.by)
    pestering.count(hall, complaint.by, "report", PER_PLAYER, LIMIT_SECONDS)
    pestering.count(hall, complaint.address, "report/from", PER_ADDRESS, LIMIT_SECONDS)
    lines = tuple(replace(one, request="") for one in said)
    report = Report(at=hall.clock(), name=name, reason=complaint.reason, note=note, chat=lines)

    def store(tx: Transaction) -> None:
        for uid in filter(is_account, (report_id.by, report_id.about)):
            accounts.load(tx, uid)  # It may have been deleted just now.
        if tx.get(document) is None:
            tx.put(document, report)

    hall.store.transact(store)


def _tidied(note: str) -> str:
    line = " ".join(note.split())
    if len(line) > LONGEST_NOTE or chat.FORBIDDEN.search(line):
        raise Refusal("note_invalid", most=LONGEST_NOTE)
    return line


def _check_room(waiting: list[Id], by: str) -> None:
    if sum(one.by == by for one in waiting) >= MOST_OF_ONE:
        raise Refusal("too_many_reports", most=MOST_OF_ONE)
    of_guests = sum(not is_account(one.by) for one in waiting)
    if len(waiting) >= MOST_OPEN or (not is_account(by) and of_guests >= MOST_OF_GUESTS):
        raise Refusal("reports_full")
