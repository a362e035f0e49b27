"""Time passes, the hall fails, and accounts come and go."""

from hypothesis import strategies as st
from hypothesis.stateful import rule

from game.hall.money import balance_file, ledger, wallet
from game.hall.upkeep import deletion, sweeper
from tests.matches.any_order.match_steps import MatchSteps
from tests.matches.any_order.world import ME, in_a_game, picks, players, seats
from tests.matches.disk import full_disk

POLL_SECONDS = 4


class HallSteps(MatchSteps):
    def serve_for(self, seconds):
        self.witness.note_time(self.running(), seconds)
        self.clock.now += seconds

    def poll(self, people):
        for address, place in self.places().items():
            for person in (one for one in self.seated(place) if one in people and place.is_under_way):
                self.ask(person, address)

    @rule(seconds=st.sampled_from((4, 12, 64)), polling=st.sets(players, max_size=3))
    def wait(self, seconds, polling):
        for _ in range(seconds // POLL_SECONDS):
            self.serve_for(POLL_SECONDS)
            self.poll([self.people[player] for player in polling])

    @in_a_game
    @rule(seat=seats, seen=st.booleans())
    def wait_for_the_opponents_in_vain(self, seat, seen):
        waiting = {address: self.seated(place) for address, place in self.running().items()}
        for address, people in waiting.items() if seen else ():
            self.ask(people[seat - 1], address)
        for _ in range(36 // POLL_SECONDS):
            self.serve_for(POLL_SECONDS)
            for address, people in waiting.items():
                self.ask(people[seat % len(people)], address)

    @rule(seconds=st.sampled_from((60, 601)))
    def wait_with_nobody_there(self, seconds):
        self.serve_for(seconds)
        sweeper.sweep(self.hall)

    @rule(seconds=st.sampled_from((5, 64, 3700, -3600)), first_back=players)
    def outage_or_clock_jump(self, seconds, first_back):
        sweeper.sweep(self.hall)
        before = self.running().keys()
        self.clock.jump(seconds)
        self.poll([self.people[first_back]])
        sweeper.sweep(self.hall)
        assert self.running().keys() == before

    @in_a_game
    @rule(number=picks, seconds=st.sampled_from((8, 64)))
    def fill_the_disk(self, number, seconds):
        """A move is turned away, and its player keeps asking."""
        address, place = self.pick(self.running(), number)
        self.is_disk_full = True
        with full_disk(self.hall):
            if self.move(address, place).status == 503:
                for _ in range(seconds // POLL_SECONDS):
                    self.clock.now += POLL_SECONDS
                    self.ask(self.seated(place)[place.turn], address)
        self.is_disk_full = False

    @rule(player=st.integers(3, 4))
    def become_an_account(self, player):
        person = self.people[player]
        if person.uid not in self.accounts:
            before = {game["api"] for game in person.get(ME).json["games"]}
            self.register(person)
            assert {game["api"] for game in person.get(ME).json["games"]} == before

    @rule(player=st.integers(0, 2), balance=st.sampled_from((0, 49, 5000, None)))
    def edit_balance(self, player, balance):
        """By hand, in the file. None is a typo, which freezes the wallet."""
        uid = self.people[player].uid
        before = self.stated(uid)
        self.frozen.pop(uid, None)
        if balance is None:
            self.frozen[uid] = before
        else:
            self.coins += balance - before
        self.balance_file(uid).write_text("lots" if balance is None else str(balance))
        wallet.current_balance(self.hall, uid)

    @rule(player=st.integers(0, 2))
    def delete_account(self, player):
        uid = self.people[player].uid
        self.store.transact(lambda tx: deletion.delete(self.hall, tx, uid))
        del self.by_uid[uid]
        self.frozen.pop(uid, None)
        closing = ledger.load(self.store, uid).lines[-1]
        assert (closing.kind, closing.balance) == ("closing", 0)
        self.coins += closing.amount
        self.people[player] = self.register(self.browser())

    def balance_file(self, uid):
        return self.data / balance_file.document(uid).key

    def stated(self, uid):
        return self.frozen[uid] if uid in self.frozen else int(self.balance_file(uid).read_text())
