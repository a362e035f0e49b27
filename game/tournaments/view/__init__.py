"""A tournament as the API and the pages show it."""

from game.tournaments.view.shapes import Summary
from game.tournaments.view.status import Views, live, summary, winners

__all__ = ["Summary", "Views", "live", "summary", "winners"]
