"""The games that a room can hold, in the lobby's order."""

from typing import Any

from game.boards.checkers import Checkers
from game.boards.chess import Chess
from game.boards.engine import Engine
from game.boards.morris import Morris

ENGINES: list[Engine[Any]] = [
    Chess(),
    Checkers(),
    Morris(),
]
