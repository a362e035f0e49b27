"""Positions for `server.arrange`."""

import time


def scene(spots, turn=0, ball_in_hand=False):
    """The first seat has the solids. Every ball without a spot went into the top left pocket."""
    return {
        "balls": [spots.get(number) for number in range(16)],
        "pocketed": [(number, 0) for number in range(1, 16) if number not in spots],
        "groups": ("solids", "stripes"),
        "turn": turn,
        "deadline": time.time() + 3600,  # No time foul on a slow machine.
        "ball_in_hand": ball_in_hand,
    }


# Shooting straight up pots the 1 in the top middle pocket; straight down hits the 9.
SPOTS = {0: (500, 300), 1: (500, 120), 2: (800, 400), 8: (200, 450), 9: (500, 450), 10: (750, 150)}
POT_THE_ONE = {"dx": 0, "dy": -1, "power": 0.25}
# Along the table without touching a ball, for many seconds.
LONG_MISS = {"dx": -1, "dy": 0, "power": 1}
