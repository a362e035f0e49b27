"""Games in positions that are drawn as text, and played through the real rules and physics."""

import math
import random

from msgspec.structs import replace

from game.pool.rules import match as rules
from game.pool.rules.shot import Stroke
from game.pool.rules.state import Score, Terms
from tests.pool.computer.positions import PLAYERS

NUMBERS = {"o": 0, "w": 0, "y": 1, "r": 2, **{str(ball): ball for ball in range(1, 10)}}
UP, RIGHT, DOWN, LEFT = -90, 0, 90, 180


def new_game(discipline, **terms):
    """Seat 0 opens."""
    terms = Terms(name="", discipline=discipline, **terms).on("carom" if discipline == "carom" else "9ft")
    match = rules.begin(terms, PLAYERS, None, random.Random(1), 0)
    return replace(match, turn=0, opener=0, score=Score(innings=(1, 0)))


def drawn(match, picture, **fields):
    """The picture fills the cloth, with a ball in the middle of its cell. The break counts as played."""
    rows, table = [row.split() for row in picture.strip().splitlines()], match.terms.gear.table
    spots = {
        NUMBERS[sign]: ((column + 0.5) / len(row) * table.right, (line + 0.5) / len(rows) * table.bottom)
        for line, row in enumerate(rows)
        for column, sign in enumerate(row)
        if sign != "."
    }
    balls = tuple(spots.get(ball) for ball in range(len(match.balls)))
    return replace(match, **{"balls": balls, "shots": match.shots + 1, "ball_in_hand": False, **fields})


def struck(match, heading, speed, *, push_out=False, **spin):
    dx, dy = math.cos(math.radians(heading)), math.sin(math.radians(heading))
    stroke = Stroke(dx=dx, dy=dy, power=1, speed=speed, **spin)
    return rules.shoot(match, match.turn, match.next_shot, stroke, 0, push_out=push_out)


def play(match, heading, speed, **more):
    return rules.conclude(struck(match, heading, speed, **more), 0)


def with_score(match, **counts):
    return replace(match, score=replace(match.score, **counts))
