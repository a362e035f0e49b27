import pytest

from game.hall.money.audit import audit
from tests.tournaments.evening import Evening


@pytest.fixture
def host(visitor):
    return visitor().register("host")


@pytest.fixture
def evening(hall, host, visitor):
    """Announces a tournament for so many players: p1, p2 and so on. The books must balance afterwards."""

    def announce(count=2, **plan):
        players = {f"p{number}": visitor().register(f"p{number}") for number in range(1, count + 1)}
        return Evening(host, players, **plan)

    yield announce
    assert audit(hall).problems == []
