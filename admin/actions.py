"""The log of what the admin did. It names players by uid alone, so a deleted account leaves no name in it."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from game.hall.hall import Hall
from game.store import Document, Transaction
from game.store.series.logbook import Logbook

Kind = Literal[
    "table_created",
    "table_changed",
    "table_deleted",
    "room_closed",
    "tournament_started",
    "tournament_resumed",
    "tournament_removed",
    "tournament_extended",
    "tournament_decided",
    "tournament_cancelled",
    "tournament_recurs",
    "tournament_stopped",
    "file_mended",
    "backup_downloaded",
    "rank_set",
    "balance_changed",
    "password_reset",
    "reset_link_made",
    "invitation_made",
    "invitation_withdrawn",
    "banned",
    "ban_lifted",
    "silenced",
    "silence_lifted",
    "renamed",
    "report_closed",
    "names_changed",
    "account_deleted",
    "text_published",
    "text_removed",
    "settings_changed",
    "admin_password_changed",
]


class Action(Struct, frozen=True, omit_defaults=True):
    at: float
    kind: Kind
    uid: str | None = None
    detail: str = ""


LOG = Logbook(Document("admin/log.json", tuple[Action, ...]), keeps=2000)


def about(hall: Hall, uid: str) -> list[Action]:
    return [action for action in LOG.entries(hall.store) if action.uid == uid]


def perform(
    hall: Hall, kind: Kind, change: Callable[[Transaction], object], uid: str | None = None, detail: str = ""
) -> None:
    """The change and its line in the log are one transaction."""

    def logged(tx: Transaction) -> None:
        change(tx)
        LOG.add(tx, Action(hall.clock(), kind, uid, detail))

    hall.store.transact(logged)
