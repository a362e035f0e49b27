"""The twelve achievements, and what each unlocks. `static/pool/scene/looks.js` says how that looks."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.wording import N_

Part = Literal["cue", "cloth"]
HOUSE = "house"
"""The cue that everyone has, and the cloth that the table came with."""


class Achievement(NamedTuple):
    id: str
    title: str
    task: str
    measure: str
    goal: int
    part: Part
    reward: str
    reward_title: str

    def progress(self, measures: Mapping[str, int]) -> int:
        return min(self.goal, measures.get(self.measure, 0))


# fmt: off
ACHIEVEMENTS = (
    Achievement("first_pot", N_("Off the mark"), N_("Pot a ball in a game."),
                "balls", 1, "cloth", "tournament", N_("Tournament blue")),
    Achievement("tutorial", N_("Apprentice"), N_("Finish the first three drills."),
                "tutorial", 3, "cue", "lagoon", N_("Lagoon")),
    Achievement("clean_rack", N_("Clean hands"), N_("Win a rack with its last ball, and without a foul."),
                "clean_racks", 1, "cloth", "tweed", N_("Grey tweed")),
    Achievement("run", N_("On a roll"), N_("Pot five balls in one visit."),
                "run", 5, "cue", "ivory", N_("Ebony and pearl")),
    Achievement("three_cushions", N_("Round the table"), N_("Score a carom point by way of three cushions."),
                "three_cushions", 1, "cloth", "compass", N_("Compass")),
    Achievement("big_break", N_("Thunderclap"), N_("Pot three balls with one break."),
                "big_breaks", 1, "cue", "ember", N_("Ember")),
    Achievement("streak", N_("Regular"), N_("Solve the daily shot on seven days in a row."),
                "streak", 7, "cloth", "sunrise", N_("Sunrise")),
    Achievement("stars", N_("Star pupil"), N_("Collect forty stars in the drills."),
                "stars", 40, "cue", "comet", N_("Comet")),
    Achievement("wins", N_("Local hero"), N_("Win ten games against people."),
                "wins", 10, "cloth", "claret", N_("Claret")),
    Achievement("top_computer", N_("Giant killer"), N_("Beat the computer at its hardest level."),
                "top_wins", 1, "cue", "carbon", N_("Carbon")),
    Achievement("many_balls", N_("Night owl"), N_("Pot five hundred balls in games."),
                "balls", 500, "cloth", "midnight", N_("Midnight")),
    Achievement("run_out", N_("Break and run"), N_("Win a rack from your break without a miss."),
                "run_outs", 1, "cue", "gold", N_("Gold leaf")),
)
# fmt: on


def unlocking(part: Part, reward: str) -> Achievement | None:
    return next((one for one in ACHIEVEMENTS if (one.part, one.reward) == (part, reward)), None)
