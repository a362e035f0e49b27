"""Tries at a drill or the daily shot. Each is judged first, and then noted in one transaction."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from game.hall.damage import despite_damage
from game.hall.hall import Hall
from game.hall.people import accounts
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.pool.rules.shot import Stroke
from game.pool.training import days, players
from game.pool.training.rules.daily import Puzzle
from game.pool.training.rules.drills import DRILLS, Drill
from game.pool.training.rules.goal import MOST_STARS
from game.pool.training.rules.judge import Verdict, judge
from game.pool.training.rules.solvers import Solver
from game.store import Transaction
from game.wording import Wording


def drill(name: str) -> Drill:
    if name not in DRILLS:
        raise Refusal("not_found")
    return DRILLS[name]


def try_drill(hall: Hall, player: Player, name: str, strokes: Sequence[Stroke]) -> Verdict:
    task = drill(name)
    if not 1 <= len(strokes) <= len(task.goals):
        cause = Wording("this drill takes from 1 to %(most)s `strokes`", most=len(task.goals))
        raise Refusal("bad_request", cause=cause)
    verdict = judge(task, strokes)

    def note(tx: Transaction) -> None:
        before = players.load(tx, accounts.still_welcome(tx, player).uid)
        if (after := before.with_stars(name, verdict.stars)) != before:
            tx.put(players.document(player.uid), replace(after, at=hall.clock()))

    hall.store.transact(note)
    return verdict


def try_daily(hall: Hall, player: Player, day: int, stroke: Stroke, key: str) -> Verdict:
    verdict = judge(days.puzzle(hall, day), [stroke])
    solves = verdict.stars == MOST_STARS

    def note(tx: Transaction) -> None:
        before = players.load(tx, accounts.still_welcome(tx, player).uid)
        if (after := before.with_try(day, key, solves=solves)) == before:
            return
        tx.put(players.document(player.uid), replace(after, at=hall.clock()))
        if solves:
            with despite_damage():
                solver = Solver(accounts.nameless(player), after.tries)
                tx.put(days.solvers_document(day), days.solvers(tx, day).added(solver))

    hall.store.transact(note)
    return verdict


def note_look(hall: Hall, uid: str, day: int) -> None:
    """For programs, which need not say what day they mean."""
    hall.counts.add(f"daily/{day}/{uid}", 1, days.DAY_SECONDS, hall.clock())


def day_meant(hall: Hall, uid: str, named: date | None) -> int:
    """Today, unless the stroke was aimed at another day's position."""

    def has_seen(day: int) -> bool:
        return hall.counts.peek(f"daily/{day}/{uid}", hall.clock()).hits > 0

    today = days.today(hall)
    if named != days.date_of(today) if named else has_seen(today - 1) and not has_seen(today):
        raise Refusal("new_day")
    return today


def past_puzzle(hall: Hall, day: date) -> Puzzle:
    """Only yesterday's is shown. If nobody looked at it then, it is made now."""
    yesterday = days.today(hall) - 1
    if day != days.date_of(yesterday):
        raise Refusal("no_solution")
    return days.puzzle(hall, yesterday)
