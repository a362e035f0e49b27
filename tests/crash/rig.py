"""Runs an action on a simulated disk, interrupts it at every step, and checks what is found afterwards."""

import dataclasses
import itertools
import random
import re
from contextlib import suppress
from functools import cache

from app import GAMES
from game.hall.money.audit import audit
from game.hall.upkeep.install import install
from game.store import Document, Unavailable
from game.store.document import is_key
from game.store.files import FileStore
from tests.crash.scenarios import mend
from tests.crash.simulated_disk import FOLDER, SimulatedDisk, files

_SALTED = re.compile(rb"\$2b\$[^\"]+")
_is_document = cache(is_key)
LATER = b"written later"


class Rig:
    def __init__(self, real_hall, folder, scenario):
        """`scenario` prepares a hall and returns the action. Only locks and heartbeats are real files."""
        self._real_hall, self._folder, self._root = real_hall, folder, str(folder)
        self._checked, self._audited = set(), set()
        disk = SimulatedDisk({self._root: FOLDER})
        hall = self._hall(disk)
        install(hall)
        hall.clock.serve(hall)
        self._action = scenario(hall)
        self._start = disk.facts
        self.before = self._documents(disk.facts)
        disk = SimulatedDisk(self._start)
        self._action(self._hall(disk))
        self.after = self._documents(disk.facts)
        self.changed = sorted({key for key, _ in self.before ^ self.after})

    def crash_everywhere(self, skipped_sync=None):
        """Returns the states in which the hall was found, and how many syncs the action makes."""
        disk = SimulatedDisk(self._start)
        hall = self._hall(disk)
        disk.syncs, disk.skipped_sync = 0, skipped_sync
        found = set()
        for killed in _moments(disk, lambda: self._action(hall)):
            found |= self._check_crash(killed, {self.before, self.after}, again=True)
            self._check_later_writes(killed.after_kill())
        self._check_crash(disk, {self.after}, again=True)
        return found, disk.syncs

    def fill_the_disk_everywhere(self, failing):
        """`failing(n)` says which calls fail, beginning with the nth. Returns how often it was refused."""
        refusals = 0
        for number in itertools.count(1):
            disk = SimulatedDisk(self._start)
            hall = self._hall(disk)
            disk.calls, disk.failing = 0, failing(number)
            allowed = {self.after}
            try:
                self._action(hall)
            except Unavailable:
                allowed.add(self.before)
                refusals += 1
            if disk.calls < number:
                break
            self._check_crash(disk, allowed, again=False)
            self._recover_on_a_full_disk(disk, allowed, failing)
            # With space again, the same process carries on, and what it was refused works.
            disk.failing = lambda *_: False
            hall.store.recover()
            if self._documents(disk.facts) == self.before:
                self._action(self._hall(disk))
            self._check(disk, {self.after})
        return refusals

    def _check_crash(self, crashed, allowed, again):
        """After a kill and after each power cut; `again` crashes the recovery in the same ways."""
        found = set()
        for disk in [crashed.after_kill(), *self._unseen_power_cuts(crashed, allowed, again)]:
            moments = _moments(disk, lambda disk=disk: self._store(disk).recover(), wanted=again)
            state = self._check(disk, allowed)
            for killed in moments:
                self._check_crash(killed, allowed, again=False)
            found.add(state)
        return found

    def _unseen_power_cuts(self, crashed, allowed, again):
        for facts in crashed.after_power_cuts():
            case = frozenset(facts.items()), len(allowed), again
            if case not in self._checked:
                self._checked.add(case)
                yield SimulatedDisk(facts)

    def _recover_on_a_full_disk(self, crashed, allowed, failing):
        for number in itertools.count(1):
            disk = crashed.after_kill()
            store = self._store(disk)
            disk.calls, disk.failing = 0, failing(number)
            with suppress(Unavailable):
                store.recover()
            if disk.calls < number:
                return
            disk.failing = lambda *_: False
            store.recover()
            self._check(disk, allowed)

    def _check_later_writes(self, disk):
        """Another worker writes the same keys, one by one, and then the power fails."""
        store = self._store(disk)
        for key in self.changed:
            store.transact(lambda tx, key=key: tx.put(Document(key, bytes), LATER))
        disk = SimulatedDisk(next(disk.after_power_cuts()))
        self._store(disk).recover()
        found = dict(self._documents(disk.facts))
        assert [key for key in self.changed if found.get(key) != LATER] == []

    def _check(self, disk, allowed):
        state = self._documents(disk.facts)
        assert state in allowed, f"it differs in {sorted({key for key, _ in state ^ self.after})}"
        if state not in self._audited:
            hall = self._hall(disk.after_kill())
            mend(hall)
            report = audit(hall)
            assert (report.problems, report.adjustments) == ([], [])
            self._audited.add(state)
        return state

    def _documents(self, facts):
        return frozenset(
            (key, _SALTED.sub(b"", content) if key.endswith("account.json") else content)
            for key, content in files(facts, self._root).items()
            if _is_document(key)
        )

    def _store(self, disk):
        return FileStore(self._folder, disk)

    def _hall(self, disk):
        hall = dataclasses.replace(self._real_hall, store=self._store(disk), rng=random.Random(1), games=[])
        hall.games.extend(plugin.game(hall) for plugin in GAMES)
        hall.store.on_failure = lambda: None  # The halt is a heartbeat, and would outlast this disk.
        return hall


def _moments(disk, work, wanted=True):
    """The disk as a kill would leave it after each step of the work."""
    moments = []
    if wanted:
        disk.after_step = lambda: moments.append(disk.after_kill())
    work()
    disk.after_step = lambda: None
    return moments
