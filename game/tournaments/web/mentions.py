"""Tournaments on the hall's other pages: trophies on a profile, and fees and prizes in a ledger."""

from contextlib import suppress
from typing import NamedTuple

from flask import Blueprint
from flask_babel import gettext

from game.hall.damage import despite_damage
from game.hall.money.ledger import Line
from game.hall.people import accounts
from game.hall.player import is_account
from game.hall.refusal import Refusal
from game.store import Damaged
from game.store.pace import paced
from game.tournaments import documents
from game.tournaments.documents import Trophy
from game.tournaments.rules.state import Tournament
from game.web.context import current_hall, current_uid, name_of_game

blueprint = Blueprint("tournament_mentions", __name__)


class Shown(NamedTuple):
    trophy: Trophy
    title: str
    is_named: bool
    """Whether this viewer may know the tournament's name and address."""


class Booking(NamedTuple):
    what: str
    tournament: Tournament | None
    """None once its file has gone."""


@blueprint.app_template_global()
def trophies_of(login: str) -> list[Shown]:
    """Newest first."""
    hall, viewer = current_hall(), current_uid()
    account = accounts.find(hall.store, login)
    won: tuple[Trophy, ...] = ()
    with despite_damage():
        won = documents.trophies(account.uid).entries(hall.store) if account else ()
    is_own = account is not None and account.uid == viewer
    return [
        Shown(one, name_of_game(one.game), one.public or is_own or _took_part(viewer, one))
        for one in paced(won)
    ]


@blueprint.app_template_global()
def tournament_booking(line: Line) -> Booking | None:
    """None for a line about something else."""
    if not (line.game and line.game.startswith(prefix := documents.channel(""))):
        return None
    names = {"stake": gettext("Entry fee"), "win": gettext("Prize")}
    return Booking(names.get(line.kind, gettext("Entry fee refunded")), _find(line.game.removeprefix(prefix)))


def _took_part(uid: str | None, trophy: Trophy) -> bool:
    if uid is None or not is_account(uid):
        return False
    tournament = _find(trophy.tournament)
    return tournament is not None and documents.involves(tournament, uid)


def _find(tournament_id: str) -> Tournament | None:
    with suppress(Damaged, Refusal):
        return documents.load(current_hall().store, tournament_id)
    return None
