"""Two visitors at a table, and positions whose outcome is plain."""

from msgspec import convert, to_builtins

from game.pool.rules.equipment import named
from game.pool.rules.shot import Balls, Stroke
from tests.arrange import layout
from tests.visitor import TABLE

SOLIDS_FIRST = ("solids", "stripes")
SOLIDS_CLEARED = [(ball, 5) for ball in range(1, 8)]
"""The last went down at the bottom middle, so the 8 belongs in the top middle."""

EIGHT_OVER_TOP_MIDDLE = layout(cue=(500, 300), b8=(500, 110), b9=(800, 450))
STRAIGHT_UP = {"dx": 0, "dy": -1, "power": 0.3}
TOUCH_NOTHING = {"dx": -1, "dy": 0, "power": 0.02}


def true_report(status):
    shot = status["shot"]
    result = named(status["equipment"], status["diameter"]).simulate(
        convert(shot["balls"], Balls), convert(shot, Stroke)
    )
    return {"shot_id": shot["id"], **to_builtins(result)}


class Game:
    def __init__(self, players, table):
        self.players, self.table = players, table

    @property
    def status(self):
        return self.players[0].status(self.table)

    @property
    def shooter(self):
        return self.players[self.status["turn"]]

    @property
    def waiter(self):
        return self.players[1 - self.status["turn"]]

    def shoot(self, **stroke):
        return self.shooter.do(self.table + "shoot", shot_id=self.status["next_shot"], **stroke)

    def true_report(self):
        return true_report(self.status)

    def play(self, **stroke):
        self.shoot(**stroke)
        return self.players[0].do(self.table + "shot_result", **self.true_report())

    def wait(self, clock, seconds, polling=(0, 1)):
        """Lets time pass while these seats poll."""
        end = clock.now + seconds
        while clock.now < end:
            clock.now = min(clock.now + 2.5, end)
            statuses = [self.players[seat].status(self.table) for seat in polling]
        return statuses[-1] if polling else None

    def balances(self):
        return [player.balance() for player in self.players]


def seat_both(first, second, table=TABLE):
    for player in (first, second):
        player.do(table + "sit")
    return Game([first, second], table)


def start_game(first, second, table=TABLE):
    game = seat_both(first, second, table)
    first.do(table + "start_game")
    second.status(table)
    return game
