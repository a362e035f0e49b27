from contextlib import closing

import pytest

from game.mace import hall_sync, mace
from tests.mace.venue import Venue


@pytest.fixture
def venue(hall, monkeypatch):
    monkeypatch.setattr(hall_sync, "SYNC_SECONDS", 0.02)
    with closing(Venue(hall)) as running:
        yield running


@pytest.fixture
def built_client(monkeypatch, tmp_path):
    """A stand-in, so that the hall offers the duel."""
    monkeypatch.setattr(mace, "CLIENT", tmp_path / "main.js")
    mace.CLIENT.touch()
