"""What the admin does on a tournament's own page goes into the panel's log too."""

from admin.actions import LOG, Action, Kind
from game.store import Transaction
from game.tournaments.rules.state import Act, Deed

KINDS: dict[Deed, Kind] = {
    "started": "tournament_started",
    "resumed": "tournament_resumed",
    "removed": "tournament_removed",
    "extended": "tournament_extended",
    "decided": "tournament_decided",
    "cancelled": "tournament_cancelled",
}


def note(tx: Transaction, tournament_id: str, act: Act) -> None:
    uid = act.players[0] if act.act == "removed" else act.winner
    LOG.add(tx, Action(act.at, KINDS[act.act], uid, tournament_id))
