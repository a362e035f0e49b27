"""Conquests, in the hall's history and on its leaderboard."""

from random import Random
from typing import NamedTuple

from game.hall import record_id, results
from game.hall.player import Player
from game.hall.results import Result
from game.hall.scores import ranking
from game.hall.scores.leaderboard import Leaderboard
from game.store import Reader, Transaction

TITLE = "realm"
SHOWN = 100


class Row(NamedTuple):
    rank: int
    login: str
    points: int


class Highscore(NamedTuple):
    rows: list[Row]
    damaged: list[str]
    """The files whose players are missing from it."""


def record_conquest(tx: Transaction, winner: str, loser: str, now: float, rng: Random) -> None:
    """Attacks that fail are not recorded: a history is public, and would show whose defences are worn."""
    record = record_id.new(rng)
    result = Result(
        id=record,
        game=TITLE,
        at=now,
        players=(Player(winner, ""), Player(loser, "")),
        winner=0,
        reason="conquered",
        moves=1,
        rateable=False,
    )
    results.finish(tx, result)


def best(reader: Reader) -> Highscore:
    board = Leaderboard(reader, TITLE)
    placed = ranking.best(reader, board, SHOWN)
    return Highscore([Row(one.place, one.account.login, one.standing.score) for one in placed], board.damaged)
