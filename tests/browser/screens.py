"""The layout checks of the table page, for the other pages that show the room."""

from tests.browser.players import MousePlayer, TouchPlayer
from tests.browser.test_table_layout import DESKTOPS, FAULTS, PHONES, table_size

__all__ = ["SCREENS", "faults", "table_size"]

SCREENS = {MousePlayer: DESKTOPS, TouchPlayer: PHONES}


def faults(player):
    return player.page.evaluate(FAULTS)
