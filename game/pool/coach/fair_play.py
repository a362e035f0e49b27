"""There is no help during a game between people: not for its players, and not for its position.

Nor is there any with the daily shot, whose solvers are listed.
"""

import threading
from collections.abc import Iterator
from math import inf

import numpy as np

from game.hall.damage import despite_damage
from game.hall.hall import Hall
from game.hall.refusal import Refusal
from game.matches.rules.state import Id
from game.pool.coach.analysis.position import Position
from game.pool.pool import Pool
from game.pool.rules.physics.batch.arrays import Points, as_points
from game.pool.rules.shot import Balls
from game.pool.rules.state import Match, Table, Terms
from game.pool.training import days
from game.pool.training.rules.course import EQUIPMENT
from game.store.pace import paced

SURVEY_SECONDS = 5
ALIKE = 0.75
"""Two positions are the same if so many of the balls of each have a twin in the other."""
_TWIN = 0.03
"""In table lengths, which is about a ball's width."""
_STILL_THERE, _FEW_BALLS = 0.3, 5
"""Between two surveys this share of the balls stays put, unless they are few or are being broken."""


def check_player(hall: Hall, uid: str | None) -> None:
    pool = hall.game(Pool)
    if (
        uid
        and (table := pool.seated_at(hall.store, uid))
        and any(one.running for one in pool.up_to_date([table]))
    ):
        raise Refusal("no_help_now")


def check_daily(hall: Hall, position: Position) -> None:
    """Clearing away the balls that the shot passes by does not make it another shot."""
    with despite_damage():
        if position.is_carom or not (puzzle := hall.store.get(days.puzzle_document(days.today(hall)))):
            return
        layout = _scaled(puzzle.balls, position.terms.on(EQUIPMENT))
        mirrored = _mirrored(_scaled(position.match.balls, position.terms))
        twins = np.abs(mirrored[:, :, None] - layout) < _TWIN
        has_the_shot = twins[:, 0, 0] & twins[:, 1:, puzzle.goals[0].first].any(1)
        if (has_the_shot & (twins.any(2).sum(1) >= ALIKE * np.isfinite(mirrored[0]).sum())).any():
            raise Refusal("daily_position")


class Lookout:
    """Surveys all tables at most every few seconds. A request reads only those that could match by now."""

    def __init__(self, hall: Hall) -> None:
        self._hall, self._surveying = hall, threading.Lock()
        self._surveyed = -inf
        self._games: dict[Id, Match] = {}

    def check_position(self, position: Position) -> None:
        """Every game opens alike, so an opening is nobody's secret."""
        if position.is_rack:
            return
        asked, shelf = position.match, self._hall.game(Pool).shelf
        mirrored = _mirrored(_scaled(asked.balls, asked.terms))
        for table_id, seen in paced(self._survey().items()):
            if (seen.terms.discipline == "carom") == position.is_carom and _may_have_become(seen, mirrored):
                game = _between_people(shelf.find(self._hall.store, table_id))
                if game and _is_same(game, asked, mirrored):
                    raise Refusal("position_in_play")

    def _survey(self) -> dict[Id, Match]:
        with self._surveying:
            if not 0 <= (now := self._hall.clock()) - self._surveyed < SURVEY_SECONDS:
                tables = self._hall.game(Pool).everywhere()
                self._games = {table.id: game for table in tables if (game := _between_people(table))}
                self._surveyed = now
            return self._games


def _between_people(table: Table | None) -> Match | None:
    return table.running if table and table.kind != "computer" else None


def _may_have_become(seen: Match, mirrored: Points) -> bool:
    if seen.is_break or sum(map(bool, seen.balls)) <= _FEW_BALLS:
        return True
    return any(_likeness(layout[1:], mirrored[:, 1:]).max() >= _STILL_THERE for layout in _layouts(seen))


def _is_same(game: Match, asked: Match, mirrored: Points) -> bool:
    """Whatever the balls' numbers, the table's size, and the side that it is seen from."""
    for layout in _layouts(game):
        if game.terms.discipline == "carom":
            alike = _likeness(layout, mirrored) == 1
        else:
            is_free = game.ball_in_hand or asked.ball_in_hand or np.isnan(layout[0])
            alike = _likeness(layout[1:], mirrored[:, 1:]) >= ALIKE
            alike &= is_free | (np.abs(mirrored[:, 0] - layout[0]) < _TWIN)
        if alike.any():
            return True
    return False


def _layouts(game: Match) -> Iterator[Points]:
    """A rolling shot's outcome is known already."""
    if game.rolling and game.shot:
        yield _scaled(game.shot.result.balls, game.terms)
    elif not game.is_break:
        yield _scaled(game.balls, game.terms)


def _likeness(layout: Points, mirrored: Points) -> np.ndarray:
    """For each mirror image, the lesser of the two shares of balls that have a twin."""
    twins = np.abs(mirrored[:, :, None] - layout) < _TWIN
    asked, there = np.isfinite(mirrored[0]).sum(), max(1, np.isfinite(layout).sum())
    return np.asarray(np.minimum(twins.any(2).sum(1) / asked, twins.any(1).sum(1) / there))


def _scaled(balls: Balls, terms: Terms) -> Points:
    """From the table's middle, with its length as 1 and its width as a half."""
    table, places = terms.gear.table, as_points(balls)
    along = (places.real - table.left) / (table.right - table.left) - 0.5
    return along + 0.5j * ((places.imag - table.top) / (table.bottom - table.top) - 0.5)


def _mirrored(layout: Points) -> Points:
    return np.array([layout, -layout, layout.conj(), -layout.conj()])
