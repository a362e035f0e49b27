from contextlib import closing

import pytest

from game.mace import rounds
from tests.mace.venue import Venue


@pytest.fixture
def venue(hall, monkeypatch):
    monkeypatch.setattr(rounds, "ROUND_SECONDS", 0.02)
    with closing(Venue(hall)) as running:
        yield running
