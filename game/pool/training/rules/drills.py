"""The drills, in the order in which they are taught. Stars are stored under their names."""

from typing import Literal

from game.pool.training.rules.course import stroke
from game.pool.training.rules.goal import Goal, Task, Zone
from game.wording import N_


class Drill(Task, frozen=True, kw_only=True):
    title: str
    lesson: str
    by_touch: str | None = None
    control: Literal["dial", "power", "spin"] | None = None
    """In the tutorial: the lesson for a finger in place of a mouse, and the control to point out."""


def _in_order(balls: int) -> tuple[Goal, ...]:
    return tuple(Goal(first=ball, pots=((ball, None),)) for ball in range(1, balls + 1))


CHAPTERS = {
    N_("First steps"): {
        "aim": Drill(
            title=N_("Aim"),
            lesson=N_(
                "Point with the mouse until the gold line runs into the marked pocket. Then hold the button,"
                " pull back and let go."
            ),
            by_touch=N_(
                "Tap beside the 1, and turn the dial until the gold line runs into the marked pocket. Then "
                "pull the gold handle and let go."
            ),
            control="dial",
            balls=((1.42, 0.24), (1.83, 0.15)),
            goals=(Goal(pots=((1, 1),)),),
            solution=(stroke(-7.6, 32),),
        ),
        "power": Drill(
            title=N_("Set the power"),
            lesson=N_(
                "The further you pull back, the further the cue ball runs after the pot. A power of about 30"
                " stops it in the rings."
            ),
            by_touch=N_(
                "The further you pull the gold handle, the further the cue ball runs after the pot. A power "
                "of about 30 stops it in the rings."
            ),
            control="power",
            balls=((0.45, 0.5), (0.93, 0.17)),
            goals=(Goal(pots=((1, 2),), zone=Zone((1.43, 0.24), (0.4, 0.27, 0.15))),),
            solution=(stroke(-30.9, 30),),
        ),
        "spin": Drill(
            title=N_("Add spin"),
            lesson=N_(
                "Click near the bottom of the large white ball to strike the cue ball low. With a power of "
                "about 40 it pots the 1 and spins back."
            ),
            by_touch=N_(
                "Tap near the bottom of the large white ball to strike the cue ball low. With a power of "
                "about 40 it pots the 1 and spins back."
            ),
            control="spin",
            balls=((0.99, 0.42), (0.99, 0.22)),
            goals=(Goal(pots=((1, 2),), zone=Zone((0.99, 0.62), (0.3, 0.22, 0.15))),),
            solution=(stroke(-90, 42, -1),),
        ),
    },
    N_("Potting"): {
        "cut": Drill(
            title=N_("The cut"),
            lesson=N_(
                "A ball moves straight away from the point where it is hit. Put the aim line’s ring on the "
                "side of the 1 that faces away from the pocket."
            ),
            balls=((1.25, 0.8), (1.7, 0.76)),
            goals=(Goal(pots=((1, 4),)),),
            solution=(stroke(-10.7, 38),),
        ),
        "rail": Drill(
            title=N_("Along the rail"),
            lesson=N_(
                "From beside the cushion, a pocket is narrower than it looks. Aim finely and play gently, "
                "and its jaws will let the ball in."
            ),
            balls=((1.0, 0.3), (1.55, 0.04)),
            goals=(Goal(pots=((1, 1),)),),
            solution=(stroke(-27.5, 36),),
        ),
        "combination": Drill(
            title=N_("Combination"),
            lesson=N_(
                "Work backward: find where the 1 must touch the 2. Then send the 1 to that spot as if it "
                "were a pocket."
            ),
            balls=((1.25, 0.52), (1.56, 0.34), (1.82, 0.15)),
            goals=(Goal(pots=((2, 1),)),),
            solution=(stroke(-29.2, 38),),
        ),
    },
    N_("The cue ball"): {
        "stop": Drill(
            title=N_("Stop shot"),
            lesson=N_(
                "A cue ball that arrives without spin stops dead on a full hit. Strike it low and firmly, so"
                " that the backspin has just worn off by then."
            ),
            balls=((1.0, 0.5), (1.36, 0.32)),
            goals=(Goal(pots=((1, 1),), zone=Zone((1.31, 0.34), (0.15, 0.1, 0.055))),),
            solution=(stroke(-26.75, 45, -0.8),),
        ),
        "follow": Drill(
            title=N_("Follow"),
            lesson=N_(
                "Struck high, the cue ball keeps turning forward and runs on after the hit. This close to "
                "the 1, it has no time to pick up that roll by itself."
            ),
            balls=((0.55, 0.72), (0.7, 0.645)),
            goals=(Goal(pots=((1, 1),), zone=Zone((1.25, 0.32), (0.28, 0.19, 0.11))),),
            solution=(stroke(-27, 42, 0.8),),
        ),
        "draw": Drill(
            title=N_("Draw shot"),
            lesson=N_(
                "Backspin brings the cue ball back, but the cloth wears it off on the way. The further away "
                "the ball is, the lower and harder you must strike."
            ),
            balls=((1.3, 0.655), (1.62, 0.815)),
            goals=(Goal(pots=((1, 4),), zone=Zone((1.25, 0.73), (0.3, 0.23, 0.17))),),
            solution=(stroke(27.3, 48, -1),),
        ),
        "stun": Drill(
            title=N_("The right angle"),
            lesson=N_(
                "Without spin, the cue ball leaves a cut at a right angle to the other ball’s path. Strike "
                "below centre, so that it arrives sliding."
            ),
            balls=((0.88, 0.62), (0.99, 0.3)),
            goals=(Goal(pots=((1, 2),), zone=Zone((1.54, 0.38), (0.29, 0.21, 0.14))),),
            solution=(stroke(-66.8, 48, -0.6),),
        ),
    },
    N_("Side spin and cushions"): {
        "side": Drill(
            title=N_("Side spin"),
            lesson=N_(
                "Side spin hardly shows until the cue ball meets a cushion, where it changes the angle. "
                "Strike high and left, and the cue ball swings out across the table."
            ),
            balls=((1.6, 0.5), (1.8, 0.13)),
            goals=(Goal(pots=((1, 1),), zone=Zone((0.63, 0.84), (0.26, 0.17, 0.09))),),
            solution=(stroke(-67.1, 50, 0.6, -0.8),),
        ),
        "check": Drill(
            title=N_("Check side"),
            lesson=N_(
                "Spin against the way the cue ball is going straightens its rebound and slows it down. Use "
                "right spin here, and watch the aim line shift with it."
            ),
            balls=((1.6, 0.5), (1.8, 0.13)),
            goals=(Goal(pots=((1, 1),), zone=Zone((1.86, 0.38), (0.19, 0.14, 0.09))),),
            solution=(stroke(-64.3, 42, 0, 0.8),),
        ),
        "bank": Drill(
            title=N_("Bank shot"),
            lesson=N_(
                "A ball leaves a cushion at about the angle at which it came. Send the 1 to the point on the"
                " cushion that mirrors its way into the pocket."
            ),
            balls=((0.72, 0.42), (0.76, 0.18)),
            goals=(Goal(pots=((1, 5),), bank=True),),
            solution=(stroke(-81.5, 54),),
        ),
        "kick": Drill(
            title=N_("Kick shot"),
            lesson=N_(
                "When the straight way is blocked, go by a cushion. Aim at the 1 as you would see it if the "
                "cushion were a mirror."
            ),
            balls=((0.9, 0.5), (1.86, 0.86), (1.4, 0.69)),
            goals=(Goal(pots=((1, 4),), kick=True),),
            solution=(stroke(-57.7, 46),),
        ),
    },
    N_("Safety play"): {
        "distance": Drill(
            title=N_("Leave it long"),
            lesson=N_(
                "With no pot on, leave your opponent a long way to go. Clip the 1 thinly, and the cue ball "
                "keeps its speed for the trip to the far end."
            ),
            balls=((1.4, 0.5), (1.85, 0.4)),
            goals=(Goal(zone=Zone((0.63, 0.86), (0.52, 0.38, 0.25))),),
            solution=(stroke(-6.2, 46),),
        ),
        "snooker": Drill(
            title=N_("Hide the cue ball"),
            lesson=N_(
                "The best safety leaves no straight shot at all. Stop the cue ball behind the other balls "
                "while the 1 runs away to a cushion."
            ),
            balls=((0.52, 0.6), (0.78, 0.5), (0.9, 0.62), (0.91, 0.55)),
            goals=(Goal(hide=True),),
            solution=(stroke(-18.1, 42, -0.7),),
        ),
    },
    N_("Thinking ahead"): {
        "one-cushion": Drill(
            title=N_("Off one cushion"),
            lesson=N_(
                "A rolling cue ball takes the same line every time, so only the power is left to judge. Let "
                "the cushion bring it back to the middle."
            ),
            balls=((1.4, 0.3), (1.8, 0.19)),
            goals=(Goal(pots=((1, 1),), zone=Zone((1.07, 0.76), (0.4, 0.29, 0.19))),),
            solution=(stroke(-10.7, 42, 0.8),),
        ),
        "two-cushions": Drill(
            title=N_("Off two cushions"),
            lesson=N_(
                "Going round a corner is the safe way out of it. Play with follow, and allow for the speed "
                "that each cushion takes."
            ),
            balls=((1.68, 0.65), (1.8, 0.16)),
            goals=(Goal(pots=((1, 1),), zone=Zone((0.92, 0.56), (0.3, 0.2, 0.12))),),
            solution=(stroke(-80.4, 52, 0.8),),
        ),
        "two-balls": Drill(
            title=N_("The next ball"),
            lesson=N_(
                "Before you pot the 1, decide where you want to play the 2 from. Then choose the spin and "
                "power that leave you there."
            ),
            balls=((0.85, 0.5), (0.99, 0.78), (1.72, 0.86)),
            goals=_in_order(2),
            solution=(stroke(58.1, 30), stroke(-12, 30)),
        ),
        "clearance": Drill(
            title=N_("Clear the table"),
            lesson=N_(
                "Pot all four balls in order, without a miss. Keep the cue ball’s trips short, and leave "
                "yourself an easy angle each time."
            ),
            balls=((0.55, 0.3), (0.22, 0.18), (0.25, 0.8), (0.97, 0.83), (1.75, 0.82)),
            goals=_in_order(4),
            solution=(stroke(-163.6, 46, -1), stroke(86.9, 46, 0.8), stroke(36.6, 42), stroke(-85.2, 38)),
        ),
    },
}
DRILLS = {name: drill for drills in CHAPTERS.values() for name, drill in drills.items()}
