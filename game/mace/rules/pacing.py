"""Which inputs count. Each tick earns a fighter one step, which may be taken late but never early."""

from collections.abc import Sequence

from game.mace.rules.state import Fighter, Input, Pace

MOST_STEPS_A_TICK = 2
# A fighter waits this many ticks for late inputs. Then it steps without them, so silence stops no fall.
MOST_OWED = 7
# Steps that a silent fighter keeps in hand, so that its next inputs need not queue.
SPARE = 2
# Inputs beyond these are skipped, oldest first: a standing queue would be lag for the rest of the match.
MOST_WAITING = 2


def due(pace: Pace, fighter: Fighter, waiting: Sequence[Input]) -> tuple[Pace, list[Input]]:
    owed = pace.owed + 1
    fresh = [keys for keys in waiting if keys.seq > pace.ack]
    if fresh:
        skipped = max(len(fresh) - owed - MOST_WAITING, 0)
        steps = fresh[skipped : skipped + min(owed, MOST_STEPS_A_TICK)]
        return Pace(steps[-1].seq, owed - len(steps), False), steps
    if not pace.silent and owed <= MOST_OWED:
        return Pace(pace.ack, owed, False), []
    count = min(max(owed - SPARE, 0), MOST_STEPS_A_TICK)
    return Pace(pace.ack, owed - count, True), [Input(yaw=fighter.yaw, pitch=fighter.pitch)] * count
