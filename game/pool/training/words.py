"""What a player is told about a goal, and about a try that fell short of it."""

from flask_babel import gettext

from game.pool.training.rules.goal import Goal
from game.pool.training.rules.judge import Flaw, Verdict
from game.pool.training.rules.sketches import Kind
from game.web.words import Words
from game.wording import N_

REFUSALS: Words = {
    "new_day": (409, N_("A new day has begun, and it has a new shot.")),
    "no_solution": (404, N_("A daily shot’s solution is shown on the next day only.")),
}

FLAWS: dict[Flaw, str] = {
    "no_contact": N_("The cue ball never reached the %(ball)s."),
    "wrong_ball": N_("You hit the %(ball)s first. Begin with the ringed ball."),
    "scratch": N_("The cue ball went into a pocket."),
    "no_kick": N_("The cue ball has to come off a cushion before it hits the %(ball)s."),
    "untouched": N_("Nothing reached the %(ball)s."),
    "too_soft": N_("Too soft: the %(ball)s stopped on its way to the pocket."),
    "too_thin": N_("Too thin: the %(ball)s missed the pocket. Aim nearer to its middle."),
    "too_full": N_("Too full: the %(ball)s missed the pocket. Aim nearer to its edge."),
    "missed": N_("The %(ball)s missed the pocket."),
    "wrong_pocket": N_("The %(ball)s went into the wrong pocket."),
    "no_bank": N_("The %(ball)s has to come off a cushion first."),
    "stray": N_("The %(ball)s dropped, and it should have stayed on the table."),
    "no_rail": N_("No ball reached a cushion after the hit, which is a foul."),
    "in_sight": N_("The cue ball still has a clear line to the %(ball)s."),
    "short": N_("The cue ball stopped %(centimetres)s cm short of the ring."),
    "long": N_("The cue ball ran through the ring and stopped %(centimetres)s cm from it."),
    "wide": N_("The cue ball took another line and stopped %(centimetres)s cm from the ring."),
}

KINDS: dict[Kind, tuple[str, str]] = {
    "position": (N_("Position play"), N_("The pot is the easy part. Spin takes the cue ball to the ring.")),
    "bank": (N_("Bank shot"), N_("The way to the pocket leads across the table and back.")),
    "combination": (N_("Combination"), N_("One ball can pot another.")),
    "kick": (N_("Kick shot"), N_("The straight way is blocked, so go by a cushion.")),
    "double": (N_("Two in one"), N_("After the first pot, the cue ball still has work to do.")),
    "round_trip": (N_("Round trip"), N_("The cushions bring the cue ball to the ring.")),
    "carom": (N_("Off the ball"), N_("Glance off one ball, and the cue ball pots the other.")),
}
"""Each one's title and hint."""


def remark(verdict: Verdict) -> str | None:
    return verdict.flaw and gettext(FLAWS[verdict.flaw]) % {
        "ball": verdict.ball,
        "centimetres": verdict.centimetres,
    }


def demand(goal: Goal) -> str:
    balls = [ball for ball, _ in goal.pots]
    if goal.hide:
        wording = N_("Hit the %(first)s and hide the cue ball")
    elif not balls:
        wording = N_("Hit the %(first)s and stop in the ring")
    elif goal.kick:
        wording = N_("Cushion first, then pot the %(ball)s")
    elif goal.bank:
        wording = N_("Pot the %(ball)s off a cushion")
    elif len(balls) > 1:
        wording = N_("Pot the %(first)s and the %(ball)s in one shot")
    elif balls != [goal.first]:
        wording = N_("Hit the %(first)s first, and pot the %(ball)s")
    else:
        wording = N_("Pot the %(ball)s and stop in the ring") if goal.zone else N_("Pot the %(ball)s")
    return str(gettext(wording) % {"first": goal.first, "ball": balls[-1] if balls else goal.first})
