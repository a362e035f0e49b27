"""Games whose shots come out as a test says, judged by the real referee."""

import random

from msgspec.structs import replace

from game.hall import record_id, results
from game.hall.player import Player
from game.hall.results import Result
from game.pool import records
from game.pool.career import service, tally
from game.pool.rules import disciplines, match
from game.pool.rules.shot import ShotResult, Stroke
from game.pool.rules.state import Shot, Terms

ANY_STROKE = Stroke(dx=1, dy=0, power=0.5)
POCKET = 0


class Script:
    """Seat 0 breaks."""

    def __init__(self, discipline="nineball", equipment="9ft", players=None, **terms):
        terms = Terms(name="", blind=0, discipline=discipline, **terms).on(equipment)
        players = players or (Player("1", "ada"), Player("2", "bo"))
        self.match = replace(match.begin(terms, players, None, random.Random(1), 0), turn=0, opener=0)

    def shot(self, *dropped, push_out=False, contacts=()):
        """It hits a legal ball, moves every ball a little, and drops these. 0 is a scratch."""
        now = self.match
        result = ShotResult(
            balls=tuple(
                None if not at or ball in dropped else (at[0], at[1] + 1e-4)
                for ball, at in enumerate(now.balls)
            ),
            pocketed=tuple((ball, POCKET) for ball in dropped),
            first_hit=disciplines.of(now.terms).targets(now, now.turn)[0],
            rails=(0,),
            seconds=1,
            rail_after_contact=True,
            railed=(1, 2, 3, 4),
            crossed_line=True,
            contacts=contacts,
        )
        shot = Shot(
            id=now.shots,
            by=now.turn,
            at=0,
            start=now.balls,
            stroke=ANY_STROKE,
            result=result,
            pocket=POCKET,
            push_out=push_out,
        )
        self.match = match.conclude(replace(now, shot=shot, rolling=True, shots=now.shots + 1), 0)
        return self

    def play(self, *shots):
        for dropped in shots:
            self.shot(*dropped)
        return self

    def result(self, record="", at=0):
        """A game that is not over is given up by seat 1."""
        played = self.match if self.match.outcome else match.end(self.match, 0, "left", 0)
        return Result(
            id=record,
            game=played.terms.discipline,
            at=at,
            players=played.players,
            winner=played.outcome.winner,
            reason=played.outcome.reason,
            moves=played.shots,
            rateable=played.shots >= 8 or played.outcome.reason != "left",
            casual=True,
        )

    def of(self, seat):
        return tally.of_game(self.result(), self.match.terms, self.match.unsealed, seat)

    def keep(self, hall, *, counted=True):
        """As a finished game of this hall. One that is not `counted` ended before there were careers."""
        result = self.result(record_id.new(hall.rng), hall.clock())

        def finish(tx):
            tx.put(
                records.document(result.id, 1), records.Segment(self.match.terms, self.match.unsealed, True)
            )
            results.finish(tx, result)
            if counted:
                service.count_game(tx, result)

        hall.store.transact(finish)
        return result.id


def run_out(*players):
    """The first player pots three balls with the break, and then the other six."""
    return Script(players=players).play((1, 2, 3), *((ball,) for ball in range(4, 10)))
