"""The cue games. docs/developers/adding-a-game.md tells how to add one."""

from game.pool.rules.disciplines.carom import Carom
from game.pool.rules.disciplines.discipline import Discipline
from game.pool.rules.disciplines.eight_ball import EightBall
from game.pool.rules.disciplines.nine_ball import NineBall
from game.pool.rules.state import Terms

DISCIPLINES: dict[str, Discipline] = {"pool": EightBall(), "nineball": NineBall(), "carom": Carom()}


def of(terms: Terms) -> Discipline:
    return DISCIPLINES[terms.discipline]
