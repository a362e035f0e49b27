"""The drills and daily shots of `busy_hall`."""

from game.pool.training import days
from tests.pool.training.tries import pass_drill, solve


def train(hall, *players):
    days.puzzle(hall, days.today(hall) - 1)
    for player in players:
        pass_drill(player, "aim")
        solve(hall, player)
