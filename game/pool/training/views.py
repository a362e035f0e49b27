"""What a viewer is told about the daily shot and about a try. Today's solution is in none of it."""

from datetime import date

from msgspec import Struct
from msgspec.structs import asdict

from game.hall.damage import despite_damage, readable
from game.hall.hall import Hall
from game.hall.people import accounts, ties
from game.hall.player import PlayerView, player_view
from game.pool.rules.shot import Balls, Stroke
from game.pool.training import days, players, words
from game.pool.training.rules.course import EQUIPMENT
from game.pool.training.rules.goal import Goal
from game.pool.training.rules.judge import Verdict
from game.pool.training.rules.solvers import Solver, Solvers
from game.store import Reader


class GoalView(Goal, frozen=True, kw_only=True):
    """The ball `first` must be hit first, and exactly the balls in `pots` must drop."""

    text: str


class VerdictView(Verdict, frozen=True, kw_only=True):
    """Three stars solve a daily shot."""

    text: str | None
    """What went wrong."""


class SolverView(PlayerView):
    tries: int


class DailyView(Struct, kw_only=True):
    day: date
    """In UTC."""
    equipment: str = EQUIPMENT
    balls: Balls
    goal: GoalView
    tries: int
    solved: bool
    streak: int
    solvers: list[SolverView]
    solver_count: int
    verdict: VerdictView | None
    """Of the try that this answers."""


class PastDaily(Struct):
    day: date
    equipment: str
    balls: Balls
    goal: GoalView
    solution: Stroke


class DrillView(Struct):
    name: str
    balls: Balls
    goals: list[GoalView]
    """One for each shot."""
    solution: tuple[Stroke, ...]
    stars: int
    """The player's best."""


class Course(Struct):
    equipment: str
    drills: list[DrillView]


class Judged(Struct):
    verdict: VerdictView


class JudgedRun(Judged):
    stars: int
    """The player's best."""


def goal(shown: Goal) -> GoalView:
    return GoalView(**asdict(shown), text=words.demand(shown))


def verdict(shown: Verdict) -> VerdictView:
    return VerdictView(**asdict(shown), text=words.remark(shown))


def daily(hall: Hall, uid: str | None, day: int, judged: Verdict | None = None) -> DailyView:
    puzzle, own, solvers = days.puzzle(hall, day), players.load(hall.store, uid), Solvers()
    with despite_damage():
        solvers = days.solvers(hall.store, day)
    named = readable(solvers.first, lambda one: _named(hall.store, one, uid or ""))
    return DailyView(
        day=days.date_of(day),
        balls=puzzle.balls,
        goal=goal(puzzle.goals[0]),
        tries=own.tries_on(day),
        solved=day in own.solved,
        streak=own.streak(day),
        solvers=[one for one in named if one],
        solver_count=solvers.count,
        verdict=verdict(judged) if judged else None,
    )


def _named(reader: Reader, solver: Solver, viewer: str) -> SolverView | None:
    player = solver.player
    if player.kind == "account":
        account = accounts.load(reader, player.uid)
        if account.banned or ties.are_apart(reader, viewer, player.uid):
            return None
        player = account.player
    return SolverView(**asdict(player_view(player)), tries=solver.tries)
