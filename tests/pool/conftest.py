import pytest

from game.hall.money.audit import audit
from tests.arrange import arrange
from tests.pool.players import EIGHT_OVER_TOP_MIDDLE, SOLIDS_CLEARED, SOLIDS_FIRST, start_game


@pytest.fixture
def game(hall, ada, bo):
    """Ada in seat 0 against Bo, before the break. Whatever a test does, the books must hold afterwards."""
    yield start_game(ada, bo)
    assert audit(hall).problems == []


@pytest.fixture
def endgame(hall, game):
    """Ada wins by shooting straight up."""
    arrange(
        hall,
        balls=EIGHT_OVER_TOP_MIDDLE,
        pocketed=SOLIDS_CLEARED,
        groups=SOLIDS_FIRST,
        turn=0,
        ball_in_hand=False,
    )
    return game
