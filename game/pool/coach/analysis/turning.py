"""The few shots that turned a game."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from game.pool.coach.analysis.findings import Rating
from game.pool.rules.state import JudgedShot

MOST, MOST_IN_A_RACE = 3, 2
"""In each game."""
_COSTLY = 0.3
_A_BALL_IN_REPLY, _LONGEST_REPLY = 0.25, 8
_FORGIVEN = 0.4
"""What a mistake counts for if its maker won all the same."""


def turning_points(shots: Sequence[JudgedShot], ratings: Sequence[Rating], winner: int | None) -> set[int]:
    """The costliest mistakes for which there is a better shot, and in any case each loser's worst."""
    standings = [(0, 0), *(shot.score.games for shot in shots)]
    games = [list(game) for _, game in groupby(range(len(shots)), key=lambda index: standings[index])]
    marked: set[int] = set()
    for game in games:
        began, ended = standings[game[0]], standings[game[-1] + 1]
        won_by = next((seat for seat in (0, 1) if ended[seat] > began[seat]), winner)
        weights = {
            index: _weight(shots, ratings, index) * (_FORGIVEN if shots[index].by == won_by else 1)
            for index in game
            if ratings[index].better and ratings[index].cost
        }
        # Of equal mistakes the later one had less chance of being made good.
        ranked = sorted(weights, key=lambda index: (weights[index], index), reverse=True)
        worst = [index for index in ranked if shots[index].by != won_by][:1]
        costly = [index for index in ranked if weights[index] >= _COSTLY and index not in worst]
        marked.update([*worst, *costly][: MOST if len(games) == 1 else MOST_IN_A_RACE])
    return marked


def _weight(shots: Sequence[JudgedShot], ratings: Sequence[Rating], index: int) -> float:
    """A mistake weighs more for each shot that the opponent then made."""
    following = range(index + 1, min(len(shots), index + 1 + _LONGEST_REPLY))
    reply = takewhile(lambda later: shots[later].by != shots[index].by and ratings[later].made, following)
    return ratings[index].cost * (1 + _A_BALL_IN_REPLY * len(list(reply)))
