from msgspec import to_builtins

from game.pool.training import days
from game.pool.training.rules.drills import DRILLS

DAILY = "/api/pool/daily"
FEEBLE = {"dx": 1, "dy": 0, "speed": 0.01}


def pass_drill(player, name):
    return player.do(f"/api/pool/drills/{name}", strokes=to_builtins(DRILLS[name].solution))


def solution(hall):
    return to_builtins(days.puzzle(hall, days.today(hall)).solution[0])


def solve(hall, player):
    return player.do(DAILY, **solution(hall))
