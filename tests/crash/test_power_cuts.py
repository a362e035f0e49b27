"""Each money transaction, interrupted at every step by a kill, a power cut or a full disk."""

import os

import pytest

from game.store import Damaged
from game.store.disk import MOST_OPEN, Disk
from tests import places
from tests.crash import scenarios
from tests.crash.rig import Rig

every_scenario = pytest.mark.parametrize("scenario", scenarios.WRITES, ids=lambda scenario: scenario.__name__)


def stays_full(first):
    return lambda call, needs_space: call >= first and needs_space


def fails_once(first):
    """Any kind of call, as where even an fsync needs space."""
    return lambda call, _: call == first


@every_scenario
def test_a_crash_leaves_all_or_nothing_and_keeps_what_was_acknowledged(hall, data, scenario):
    rig = Rig(hall, data, scenario)
    assert scenarios.WRITES[scenario] in rig.changed
    found, _ = rig.crash_everywhere()
    assert found == {rig.before, rig.after}


@every_scenario
@pytest.mark.parametrize("failing", [stays_full, fails_once])
def test_a_full_disk_leaves_all_or_nothing_and_the_hall_goes_on(hall, data, scenario, failing):
    assert Rig(hall, data, scenario).fill_the_disk_everywhere(failing) > 0


def one_file(hall):
    scenarios.stake(hall)(hall)
    return lambda hall: places.offer_draw(hall, 1, scenarios.ADA)


@pytest.mark.parametrize(("scenario", "syncs"), [(scenarios.stake, 12), (one_file, 2)])
def test_leaving_out_any_one_fsync_is_caught(hall, data, scenario, syncs):
    rig = Rig(hall, data, scenario)
    assert rig.crash_everywhere()[1] == syncs
    for skipped in range(1, syncs + 1):
        with pytest.raises((AssertionError, Damaged)):
            rig.crash_everywhere(skipped_sync=skipped)


def test_the_real_disk_syncs_where_the_simulated_one_does(tmp_path, monkeypatch):
    synced, paths, write = [], [tmp_path / str(number) for number in range(MOST_OPEN + 1)], os.write
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor)))
        patch.setattr(os, "write", lambda descriptor, content: write(descriptor, content[:2]))
        Disk().write(dict.fromkeys(map(str, paths), b"whole"))
        Disk().sync_folders([str(tmp_path)])
    assert [status.st_ino for status in synced] == [path.stat().st_ino for path in (*paths, tmp_path)]
    assert {status.st_size for status in synced[:-1]} == {len(b"whole")}
