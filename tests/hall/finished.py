"""Games that end as a test says, through the hall's one settlement."""

from itertools import count

from game.hall import results
from game.hall.people import accounts
from game.hall.player import Player
from game.hall.results import Result
from game.hall.scores import standings
from game.hall.scores.standings import Proof, Standing

GUEST = Player("guest-1", "Guest 4821", kind="guest")
COMPUTER = Player("computer", "Computer ★", kind="computer")

_numbers = count(1)


def register(hall, *logins):
    return [accounts.register(hall, login, "a long password").player for login in logins]


def establish(hall, *players, game="pool"):
    """Their ratings count as earned, from their next rated game."""
    proven = Standing(proof=Proof(("901", "902", "903"), (1, 2, 3)))
    hall.store.transact(lambda tx: [standings.save(tx, player.uid, game, proven) for player in players])
    return players


def result(hall, players, winner=0, **fields):
    usual = {"game": "pool", "reason": "eight_potted", "pot": 0, "moves": 20, "rateable": True}
    fields = {"id": f"{next(_numbers):012x}", "at": hall.clock(), **usual, **fields}
    return Result(players=tuple(players), winner=winner, **fields)


def finish(hall, *players, **fields):
    """The first player wins, unless `winner` says otherwise. Returns how the ratings moved."""
    ended = result(hall, players, **fields)
    return hall.store.transact(lambda tx: results.finish(tx, ended))
