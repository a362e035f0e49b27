"""Players, the admin and the clock act in any order."""

import dataclasses
import random
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from msgspec.structs import replace

from app import open_hall
from game.hall.money import balance_file, ledger, owed, wallet
from game.hall.money.audit import audit
from game.hall.people import accounts
from game.hall.refusal import Refusal
from game.hall.upkeep import deletion, sweeper
from game.hall.upkeep.install import install
from game.pool import hosting, service, tables
from game.pool.pool import POLICY, Pool
from game.pool.rules.shot import Stroke
from game.pool.rules.state import Terms
from game.web.config import Config
from tests import places
from tests.arrange import arrange
from tests.conftest import Clock
from tests.pool.players import EIGHT_OVER_TOP_MIDDLE, SOLIDS_CLEARED, SOLIDS_FIRST, STRAIGHT_UP
from tests.visitor import PASSWORD

GRANT = 1000
players, spots, seats = st.integers(0, 3), st.integers(0, 1), st.integers(0, 1)
strokes = st.builds(Stroke, dx=st.floats(0.1, 1), dy=st.floats(-1, 1), power=st.floats(0.05, 1))
in_a_game = precondition(lambda self: self.running())


class AnyOrder(RuleBasedStateMachine):
    """Four players and two tables. One that is deleted is replaced."""

    def __init__(self, endings):
        super().__init__()
        self.endings = endings
        self.folder = tempfile.TemporaryDirectory()
        hall = open_hall(Config(data=Path(self.folder.name), password_rounds=4), Clock())
        self.hall = dataclasses.replace(hall, rng=random.Random(1), games=[])
        self.pool = Pool(self.hall)
        self.hall.games.append(self.pool)
        self.store, self.clock = hall.store, hall.clock
        install(self.hall)
        self.coins, self.uids, self.frozen = 0, [], {}
        self.players = [self.newcomer() for _ in range(4)]
        self.places = [1, self.new_table()]

    def newcomer(self):
        account = accounts.register(self.hall, f"player{len(self.uids)}", PASSWORD)
        self.uids.append(account.uid)
        self.coins += GRANT
        return account

    def new_table(self):
        return self.store.transact(lambda tx: tables.create(tx, Terms(name="New"))).id

    def running(self):
        return [table for table in tables.SHELF.everywhere(self.store, tables.PUBLIC) if table.running]

    def game_at(self, place):
        running = self.running()
        return running[place % len(running)]

    def attempt(self, action, *arguments):
        """A refusal is a fair answer. Any other error fails the test."""
        with suppress(Refusal):
            action(*arguments)

    @initialize(place=spots)
    def a_game_is_on(self, place):
        self.sit_down_together(place, [0, 1])

    @rule(place=spots, pair=st.lists(players, min_size=2, max_size=2, unique=True))
    def sit_down_together(self, place, pair):
        """Single steps at random would seldom get as far as a game."""
        for player in pair:
            self.sit(place, player)
        self.start(place)

    @rule(place=spots, player=players)
    def sit(self, place, player):
        self.attempt(service.sit, self.pool, self.places[place], self.players[player], None)

    @rule(place=spots, player=players)
    def leave(self, place, player):
        self.attempt(places.leave, self.hall, self.places[place], self.players[player].uid)

    @rule(place=spots)
    def start(self, place):
        for player in self.players:
            self.attempt(service.start_game, self.pool, self.places[place], player.uid, None)

    @in_a_game
    @rule(place=spots, stroke=st.none() | strokes, out_of_turn=st.booleans())
    def shoot(self, place, stroke, out_of_turn):
        """Without a stroke, the 8 lies ready and is potted."""
        table = self.game_at(place)
        match = table.running
        if stroke is None and not match.rolling:
            arrange(
                self.hall, table.id, balls=EIGHT_OVER_TOP_MIDDLE, pocketed=SOLIDS_CLEARED, groups=SOLIDS_FIRST
            )
        for seat in (1 - match.turn, match.turn) if out_of_turn else (match.turn,):
            uid = match.players[seat].uid
            self.attempt(
                places.do,
                self.hall,
                table.id,
                uid,
                service.shooting(match.next_shot, stroke or Stroke(**STRAIGHT_UP), None),
            )

    @precondition(lambda self: any(table.running.shot for table in self.running()))
    @rule(seat=seats, honest=st.booleans())
    def report(self, seat, honest):
        table = next(table for table in self.running() if table.running.shot)
        shot = table.running.shot
        events = shot.result if honest else replace(shot.result, pocketed=((8, 0),))
        self.attempt(
            service.report_shot, self.pool, table.id, table.running.players[seat].uid, shot.id, events
        )

    @in_a_game
    @rule(place=spots, offering=st.lists(seats, min_size=1, max_size=2, unique=True))
    def offer_draw(self, place, offering):
        table = self.game_at(place)
        for seat in offering:
            self.attempt(places.offer_draw, self.hall, table.id, table.running.players[seat].uid)

    @rule(seconds=st.sampled_from((4, 32, 160)), polling=st.sets(players))
    def wait(self, seconds, polling):
        present = [(tables.seated_at(self.store, self.players[n].uid), self.players[n].uid) for n in polling]
        for _ in range(seconds // 4):
            self.clock.now += 4
            for table, uid in present:
                places.visit(self.hall, table.id if table else self.places[0], uid)

    @in_a_game
    @rule(place=spots, seat=seats)
    def wait_for_the_opponent_in_vain(self, place, seat):
        uid = self.game_at(place).running.players[seat].uid
        self.wait(32, {[player.uid for player in self.players].index(uid)})

    @rule(seconds=st.sampled_from((60, 601)))
    def wait_with_nobody_there(self, seconds):
        self.clock.now += seconds
        sweeper.sweep(self.hall)

    @rule(place=spots, blind=st.sampled_from((1, 75, 600, GRANT)), turn_time=st.sampled_from((5, 30)))
    def edit_table(self, place, blind, turn_time):
        terms = Terms(name="Edited", blind=blind, min_balance=0, turn_time=turn_time)
        self.store.transact(lambda tx: hosting.set_terms(self.pool, tx, self.places[place], terms))

    @rule(player=players, balance=st.sampled_from((0, 49, 5000, None)))
    def edit_balance(self, player, balance):
        """By hand, in the file. None is a typo, which freezes the wallet."""
        uid = self.players[player].uid
        before = self.stated(uid)
        self.frozen.pop(uid, None)
        if balance is None:
            self.frozen[uid] = before
        else:
            self.coins += balance - before
        self.balance_file(uid).write_text("lots" if balance is None else str(balance))
        wallet.current_balance(self.hall, uid)

    @rule(place=spots)
    def delete_table(self, place):
        self.store.transact(lambda tx: places.close(self.hall, tx, self.places[place]))
        self.places[place] = self.new_table()

    @rule(player=players)
    def delete_account(self, player):
        uid = self.players[player].uid
        self.store.transact(lambda tx: deletion.delete(self.hall, tx, uid))
        self.frozen.pop(uid, None)
        closing = ledger.load(self.store, uid).lines[-1]
        assert (closing.kind, closing.balance) == ("closing", 0)
        self.coins += closing.amount
        self.players[player] = self.newcomer()

    def balance_file(self, uid):
        return Path(self.folder.name, balance_file.document(uid).key)

    def stated(self, uid):
        return self.frozen[uid] if uid in self.frozen else int(self.balance_file(uid).read_text())

    @invariant()
    def coins_are_conserved_and_no_balance_is_negative(self):
        balances = [self.stated(uid) for uid in self.uids]
        waiting = sum(entry.amount for uid in self.uids for entry in owed.entries(self.store, uid))
        assert min(balances) >= 0
        assert sum(balances) + waiting + sum(table.running.pot for table in self.running()) == self.coins

    @invariant()
    def endings_are_counted(self):
        for table in self.pool.everywhere():
            if table.match and table.match.outcome:
                self.endings[table.match.outcome.reason] += 1

    def teardown(self):
        """No table is stuck: once everyone has gone, two newcomers can play a game at each."""
        with self.folder:
            self.wait_with_nobody_there(POLICY.deserted)
            for uid, balance in self.frozen.items():
                self.balance_file(uid).write_text(str(balance))
            for table_id in self.places:
                pair = self.newcomer(), self.newcomer()
                for account in pair:
                    service.sit(self.pool, table_id, account, None)
                assert service.start_game(self.pool, table_id, pair[0].uid, None).running
                assert places.leave(self.hall, table_id, pair[0].uid).match.outcome.winner == 1
            report = audit(self.hall)
            assert (report.problems, report.pots, report.granted) == ([], 0, self.coins)


def test_in_any_order_coins_are_conserved_and_no_table_sticks(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)  # Nothing crashes here, and it is most of the time.
    endings = Counter()
    run_state_machine_as_test(
        lambda: AnyOrder(endings), settings=settings(max_examples=30, stateful_step_count=40)
    )
    assert endings.keys() >= {"left", "walkover", "draw", "eight_potted"}
