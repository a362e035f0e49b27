"""Whoever may have missed a ring takes everything for rung."""

from contextlib import closing

import pytest

from game.store import bell as bells
from game.store.bell import FileBell


@pytest.fixture
def bell(tmp_path):
    (bell := FileBell(str(tmp_path / "bell"))).ring(["earlier"])
    return bell


def test_each_ring_is_overheard_once(bell):
    read_on = bell.overhear()
    assert read_on() is None
    bell.ring(["a", "b"])
    assert list(read_on()) == [bell.tone("a"), bell.tone("b")]
    assert read_on() == ()


def test_no_ring_is_missed_when_the_file_is_replaced(bell, tmp_path):
    read_on = bell.overhear()
    read_on()
    bell.ring(["a"])
    (tmp_path / "bell").unlink()
    bell.ring(["b"])
    assert list(read_on()) == [bell.tone("a"), bell.tone("b")]
    assert read_on() == ()


def test_after_a_long_time_a_whole_file_may_have_been_missed(bell, tmp_path, monkeypatch):
    monkeypatch.setattr(bells, "STALE_SECONDS", -1)
    read_on = bell.overhear()
    assert [read_on(), read_on()] == [None, ()]
    (tmp_path / "bell").unlink()
    assert read_on() is None


def test_a_listener_that_cannot_read_the_file_takes_everything_for_rung_until_it_can(tmp_path, monkeypatch):
    monkeypatch.setattr(bells, "DEAF_SECONDS", 0)
    bell = FileBell(str(tmp_path / "missing/bell"))
    with closing(bell.listen()) as rings:
        assert next(rings) is None
        (tmp_path / "missing").mkdir()
        assert next(rings) is None
        bell.ring(["a"])
        assert list(next(rings)) == [bell.tone("a")]
