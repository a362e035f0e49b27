"""What one player did in one game, read from its judged shots."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from game.hall.results import Result
from game.pool.computer.levels import LEVELS
from game.pool.opponent import player as computer
from game.pool.rules.disciplines.carom import is_point
from game.pool.rules.disciplines.discipline import WINNING_STROKES
from game.pool.rules.disciplines.eight_ball import group_of
from game.pool.rules.disciplines.nine_ball import NINE_BALL
from game.pool.rules.shot import EIGHT_BALL
from game.pool.rules.state import JudgedShot, Terms

BIG_BREAK = 3


class Tally(Struct, frozen=True, array_like=True):
    """Of 8-ball and 9-ball. It is stored as a list, since a career has a hundred."""

    shots: int = 0
    fouls: int = 0
    tries: int = 0
    """The shots that were neither a break nor a push out."""
    pots: int = 0
    """The tries that potted a ball."""
    breaks: int = 0
    good_breaks: int = 0
    run: int = 0
    """The most balls in one visit."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.shots + other.shots,
            self.fouls + other.fouls,
            self.tries + other.tries,
            self.pots + other.pots,
            self.breaks + other.breaks,
            self.good_breaks + other.good_breaks,
            max(self.run, other.run),
        )


class Showing(NamedTuple):
    at: float
    tally: Tally
    feats: Counter[str]
    """How often they did each thing that achievements count."""


class _Step(NamedTuple):
    shot: JudgedShot
    is_break: bool
    balls: int
    """How many it potted to the shooter's credit."""
    wins: bool
    """The rack, by its last ball."""


def of_game(result: Result, terms: Terms, shots: Sequence[JudgedShot], seat: int) -> Showing | None:
    """None if they took no shot, or if someone else may have taken theirs."""
    own = [shot for shot in shots if shot.by == seat]
    if not own or result.uncounted:
        return None
    opponent, has_won = result.players[1 - seat], result.winner == seat
    feats = Counter(
        games=1,
        computer_games=int(opponent.kind == "computer"),
        top_wins=int(has_won and opponent.uid == computer(max(LEVELS)).uid),
        wins=int(has_won and opponent.kind != "computer" and result.rateable),
    )
    if terms.discipline == "carom":
        feats["three_cushions"] = sum(not shot.foul and is_point(shot.result.contacts, 3) for shot in own)
        return Showing(result.at, Tally(), +feats)
    tally = Tally()
    for rack in _racks(_steps(result, terms, shots)):
        tally += _tally(rack, seat)
        feats.update(_feats(rack, seat))
    return Showing(result.at, tally, +feats)


def _steps(result: Result, terms: Terms, shots: Sequence[JudgedShot]) -> Iterator[_Step]:
    last_ball = NINE_BALL if terms.discipline == "nineball" else EIGHT_BALL
    for before, shot in zip((None, *shots), shots, strict=False):
        dropped = [] if shot.foul or shot.push_out else [ball for ball, _ in shot.result.pocketed]
        is_break = _is_break(before, shot)
        # Format 1 kept no score, and had no races.
        has_scored = shot.score.games[shot.by] > (before.score.games[shot.by] if before else 0)
        wins = last_ball in dropped and (
            has_scored or (shot is shots[-1] and result.reason in WINNING_STROKES)
        )
        if last_ball in dropped and not wins and not (is_break and terms.rules == "standard"):
            dropped = []  # That 8 lost the rack.
        elif last_ball == EIGHT_BALL and not is_break:
            own = shot.groups[shot.by] if shot.groups else None
            dropped = [ball for ball in dropped if ball == EIGHT_BALL or group_of(ball) == own]
        yield _Step(shot, is_break, len(dropped), wins)


def _is_break(before: JudgedShot | None, shot: JudgedShot) -> bool:
    """Between two shots of one rack, no more than one object ball is put back."""
    if None in shot.start:
        return False
    if before is None:
        return True
    return sum(was != lies for was, lies in zip(before.result.balls[1:], shot.start[1:], strict=False)) > 1


def _racks(steps: Iterator[_Step]) -> list[list[_Step]]:
    racks: list[list[_Step]] = []
    for step in steps:
        if step.is_break or not racks:
            racks.append([])
        racks[-1].append(step)
    return racks


def _tally(rack: list[_Step], seat: int) -> Tally:
    run = longest = 0
    for step in rack:
        run = run + step.balls if step.shot.by == seat and step.balls else 0
        longest = max(longest, run)
    own = [step for step in rack if step.shot.by == seat]
    tries = [step for step in own if not (step.is_break or step.shot.push_out)]
    return Tally(
        shots=len(own),
        fouls=sum(bool(step.shot.foul) for step in own),
        tries=len(tries),
        pots=sum(bool(step.balls) for step in tries),
        breaks=sum(step.is_break for step in own),
        good_breaks=sum(step.is_break and bool(step.balls) for step in own),
        run=longest,
    )


def _feats(rack: list[_Step], seat: int) -> dict[str, int]:
    own = [step for step in rack if step.shot.by == seat]
    has_won = any(step.wins for step in own)
    return {
        "balls": sum(step.balls for step in own),
        "big_breaks": sum(step.is_break and step.balls >= BIG_BREAK for step in own),
        "clean_racks": int(has_won and not any(step.shot.foul for step in own)),
        "run_outs": int(
            has_won and rack[0].is_break and all(step.shot.by == seat and step.balls for step in rack)
        ),
    }
