"""Players, the admin, the clock and the disk act in any order, in every kind of match."""

from collections import Counter

from hypothesis import settings
from hypothesis.stateful import invariant, run_state_machine_as_test

from game.hall.money import owed
from game.hall.money.audit import audit
from game.matches.rules.absence import SOLO_SECONDS
from tests.matches.any_order.hall_steps import HallSteps
from tests.pool.players import start_game


class AnyOrder(HallSteps):
    @invariant()
    def coins_are_conserved_and_no_balance_is_negative(self):
        balances = [self.stated(uid) for uid in self.accounts]
        waiting = sum(entry.amount for uid in self.accounts for entry in owed.entries(self.store, uid))
        pots = sum(getattr(place, "pot", 0) for place in self.running().values())
        assert min(balances) >= 0
        assert sum(balances) + waiting + pots == self.coins

    @invariant()
    def nobody_loses_in_a_game_they_never_saw_or_while_the_hall_took_no_moves(self):
        self.witness.check_endings(self.running())

    def teardown(self):
        """Nothing is stuck: time alone ends every game, and two newcomers can play at each table."""
        with self.folder:
            for _ in range(3):
                self.wait_with_nobody_there(SOLO_SECONDS)
            self.witness.check_endings(self.running())
            assert [place.people for place in self.places().values()] == [[], []]
            assert sorted(origin for origin, _ in self.cup.heard()) == sorted(self.cup.started)
            for uid, balance in self.frozen.items():
                self.balance_file(uid).write_text(str(balance))
            for table in map(self.table, (0, 1)):
                first, second = self.register(self.browser()), self.register(self.browser())
                start_game(first, second, table)
                assert first.do(table + "leave")["outcome"]["winner"] == 1
            report = audit(self.hall)
            assert (report.problems, report.pots, report.granted) == ([], 0, self.coins)


def test_in_any_order_coins_are_conserved_nobody_loses_unawares_and_nothing_sticks(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)  # Nothing crashes here, and it is most of the time.
    endings = Counter()
    run_state_machine_as_test(
        lambda: AnyOrder(endings), settings=settings(max_examples=25, stateful_step_count=40)
    )
    assert {reason for _, reason in endings} >= {"walkover", "time", "resigned", "points", "abandoned"}
    assert endings["unseen", "abandoned"]
