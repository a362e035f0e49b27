import pytest

from game.hall.money.audit import audit
from tests.admin.panel import log_in
from tests.pool.players import start_game


@pytest.fixture
def admin(visitor):
    return log_in(visitor())


@pytest.fixture
def game(hall, ada, bo):
    """Ada (uid 1) against Bo (uid 2), for 50 each. Whatever a test does, the books must hold afterwards."""
    yield start_game(ada, bo)
    assert audit(hall).problems == []
