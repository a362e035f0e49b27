"""Reading and changing a tournament, with whatever has fallen due applied first."""

import logging
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import inf

from game.hall import news
from game.hall.hall import Hall
from game.hall.live import online
from game.hall.live.moment import Now
from game.hall.refusal import Refusal
from game.matches import origins
from game.store import Damaged, StoreError, Transaction
from game.store.locks import Queue
from game.store.offload import cooperative
from game.tournaments import documents, saving
from game.tournaments.rules import deadlines
from game.tournaments.rules import pairing as pairings
from game.tournaments.rules.state import SIDES, Tournament

PORTION = 6
"""Deadlines in one transaction. Each may write two players' notices, while other commits wait."""
BATCH = 8
"""Actions that share a transaction, each of which may begin a game."""
SECONDS_A_GAME = 0.1
"""A worker begins a crowd's games no faster, since each brings a burst of requests from two new pages."""

Action = Callable[[Transaction, Tournament, Now], Tournament]

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Errand:
    tournament_id: str
    action: Action
    outcome: Tournament | Refusal | None = None


class Desk:
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        # A whole round gets ready at once. Side by side, each commit would make all the others start again.
        self._queue = Queue()
        self._errands: dict[Errand, None] = {}
        self._second = 0
        self._due: dict[tuple[str, int], float] = {}

    def visit(self, tournament_id: str) -> Tournament:
        """It applies one portion of what is due, unless this worker is changing a tournament already."""
        tournament = documents.load(self.hall.store, tournament_id)
        if self.seconds_until_due(tournament) > 0 or self._queue.is_taken:
            return tournament
        return self._commit(tournament_id, self._apply_due)

    def change(self, tournament_id: str, action: Action) -> Tournament:
        self.visit(tournament_id)
        return self._commit(tournament_id, action)

    def change_with_others(self, tournament_id: str, action: Action) -> Tournament:
        """For what a whole round does at once. Whoever's turn it is also commits for those who wait."""
        self.visit(tournament_id)
        self._errands[own := Errand(tournament_id, action)] = None
        try:
            with self._queue.turn():
                if own.outcome is None:
                    waiting = (one for one in [*self._errands] if one.tournament_id == tournament_id)
                    self._run(
                        [own, *(one for one in waiting if one is not own and one.outcome is None)][:BATCH]
                    )
        finally:
            del self._errands[own]
        if isinstance(own.outcome, Refusal):
            raise own.outcome
        assert own.outcome
        return own.outcome

    def up_to_date(self, stored: Iterable[Tournament]) -> list[Tournament]:
        """Those that are still under way. One that cannot be saved is given as it is."""
        current = []
        for tournament in stored:
            try:
                current.append(self.visit(tournament.id))
            except StoreError as error:
                log.error("%s", error)
                current.append(tournament)
        return [one for one in current if one.is_live]

    def seconds_until_due(self, tournament: Tournament) -> float:
        """Every poll asks, so it is worked out once a second."""
        now, key = self.hall.uptime.read(), (tournament.id, tournament.version)
        if self._second != (second := int(now.at)):
            self._second, self._due = second, {}
        if key not in self._due:
            due = deadlines.next_deadline(tournament, now).at
            self._due[key] = -inf if self._without_the_departed(tournament, now) is not tournament else due
        return self._due[key] - now.uptime

    def _commit(self, tournament_id: str, action: Action) -> Tournament:
        with self._queue.turn():
            return self._transact(tournament_id, action)

    def _run(self, errands: list[Errand]) -> None:
        refused: dict[Errand, Refusal] = {}
        begun = 0

        def each(tx: Transaction, tournament: Tournament, now: Now) -> Tournament:
            nonlocal begun
            refused.clear()
            before = _games_in(tournament)
            for errand in errands:
                written = dict(tx.writes)
                try:
                    tournament = errand.action(tx, tournament, now)
                except Refusal as refusal:
                    tx.writes, refused[errand] = written, refusal
            begun = max(0, _games_in(tournament) - before)
            return tournament

        try:
            after = self._transact(errands[0].tournament_id, each)
        except Damaged:
            # It may be another's file that is damaged. The others then try for themselves.
            errands[0].outcome = self._transact(errands[0].tournament_id, errands[0].action)
            return
        for errand in errands:
            errand.outcome = refused.get(errand, after)
        if after.is_crowded and cooperative():
            time.sleep(begun * SECONDS_A_GAME)

    def _transact(self, tournament_id: str, action: Action) -> Tournament:
        hall = self.hall

        def change(tx: Transaction) -> Tournament:
            before, now = documents.load(tx, tournament_id), hall.uptime.read()
            return saving.save(hall, tx, before, action(tx, self._without_the_departed(before, now), now))

        after = hall.store.transact(change)
        if not after.is_crowded:
            news.hasten(hall)
        return after

    def _apply_due(self, _: Transaction, tournament: Tournament, now: Now) -> Tournament:
        self._due = {}
        for _step in range(PORTION):
            due = deadlines.next_deadline(tournament, now)
            if due.at > now.uptime:
                break
            if due.of == "pairing" and not origins.is_playable(self.hall, tournament.plan.terms):
                tournament = deadlines.with_full_wait(tournament, due.number, now)
            else:
                tournament = deadlines.apply(tournament, due, self.hall.rng, now)
            if due.of == "start":
                break  # Whoever it leaves out is told so by a change of its own.
        return tournament

    def _without_the_departed(self, tournament: Tournament, now: Now) -> Tournament:
        """In a season, a player is ready only for as long as they stay in the hall."""
        for number, pairing in tournament.under_way() if tournament.plan.round_days else ():
            for side in SIDES:
                uid, since = tournament.uids(pairing)[side], pairing.ready[side]
                if since is not None and not online.has_stayed(self.hall.presence, uid, since, now.uptime):
                    gone = pairings.with_ready(tournament.pairings[number], side, None)
                    tournament = tournament.with_pairing(number, gone)
        return tournament


def _games_in(tournament: Tournament) -> int:
    return sum(pairing.state == "playing" for _, pairing in tournament.under_way())
