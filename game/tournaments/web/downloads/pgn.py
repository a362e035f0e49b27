"""Every game of a tournament as PGN, sent as it is written."""

from collections.abc import Iterator

from game.hall.hall import Hall, PgnWriter
from game.hall.settings import for_display
from game.store import Damaged
from game.store.pace import paced
from game.tournaments.rules.state import Tournament


def games(hall: Hall, tournament: Tournament, write: PgnWriter) -> Iterator[str]:
    """A game that cannot be read leaves a line that PGN readers pass over."""
    tags = {"Event": tournament.plan.name, "Site": for_display(hall.store).name}
    for record, label in paced(_records(tournament)):
        try:
            text = write(record, {**tags, "Round": label})
        except Damaged:
            text = None
        yield (text or f"% A game of round {label} is missing.\n") + "\n"


def _records(tournament: Tournament) -> Iterator[tuple[str, str]]:
    """With its round: 3, or 3.2 for the second game of a pairing that had several."""
    for pairing in sorted(tournament.pairings, key=lambda one: one.round):
        for number, game in enumerate(pairing.games, 1):
            if game.record:
                yield game.record, f"{pairing.round}.{number}" if pairing.games[1:] else str(pairing.round)
