"""`bande mace` without the waits between the blows. The tests of the rules hold the real figures."""

import app
from game.mace.rules import match, sparring

if __name__ == "__main__":
    match.COUNTDOWN_TICKS = match.ROUND_OVER_TICKS = 10
    match.SPAWNS = tuple(((x, y, z / 3), yaw) for (x, y, z), yaw in match.SPAWNS)
    # The partner would otherwise win before a slow machine is through with a test.
    sparring.SWING_CHANCE = sparring.SMASH_CHANCE = 0
    app.main(["mace", "--port", "0"])
