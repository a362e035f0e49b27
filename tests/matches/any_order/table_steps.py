"""What players and the admin do at the pool tables."""

from hypothesis import strategies as st
from hypothesis.stateful import initialize, rule
from msgspec import to_builtins

from game.pool import hosting
from game.pool.rules.state import Terms
from tests import places
from tests.arrange import arrange
from tests.matches.any_order.world import GRANT, World, pairs, players, seats
from tests.pool.players import EIGHT_OVER_TOP_MIDDLE, SOLIDS_CLEARED, SOLIDS_FIRST, STRAIGHT_UP

spots = st.integers(0, 1)
strokes = st.fixed_dictionaries(
    {"dx": st.floats(0.1, 1), "dy": st.floats(-1, 1), "power": st.floats(0.05, 1)}
)


class TableSteps(World):
    def table(self, spot):
        return f"/api/pool/{self.tables[spot]}/"

    @initialize(spot=spots, seen=st.booleans())
    def a_game_is_on(self, spot, seen):
        self.sit_down_together(spot, [0, 1], seen)

    @rule(spot=spots, pair=pairs, seen=st.booleans())
    def sit_down_together(self, spot, pair, seen):
        """Single steps at random would seldom get as far as a game."""
        for player in pair:
            self.sit(spot, player)
        for player in pair[: 1 + seen]:
            self.start(spot, player)

    @rule(spot=spots, player=players)
    def sit(self, spot, player):
        self.ask(self.people[player], self.table(spot), "sit")

    @rule(spot=spots, player=players)
    def start(self, spot, player):
        self.ask(self.people[player], self.table(spot), "start_game")

    @rule(spot=spots, stroke=strokes, seat=seats)
    def shoot_in_or_out_of_turn(self, spot, stroke, seat):
        if table := self.running().get(self.table(spot)):
            self.ask(
                self.seated(table)[seat], self.table(spot), "shoot", shot_id=table.match.next_shot, **stroke
            )

    @rule(spot=spots, seat=seats)
    def report_falsely(self, spot, seat):
        table = self.running().get(self.table(spot))
        if table and (shot := table.match.shot):
            report = {**to_builtins(shot.result), "pocketed": [[8, 0]]}
            self.ask(self.seated(table)[seat], self.table(spot), "shot_result", shot_id=shot.id, **report)

    def move_at_table(self, api, table):
        """A rolling shot is reported. Otherwise the 8 lies ready, and is potted."""
        match, mover = table.match, self.seated(table)[table.turn]
        if match.rolling:
            return self.ask(
                mover, api, "shot_result", shot_id=match.shot.id, **to_builtins(match.shot.result)
            )
        if not self.is_disk_full:
            ready = {"balls": EIGHT_OVER_TOP_MIDDLE, "pocketed": SOLIDS_CLEARED, "groups": SOLIDS_FIRST}
            arrange(self.hall, table.id, shots=9, **ready)
        return self.ask(mover, api, "shoot", shot_id=self.running()[api].match.next_shot, **STRAIGHT_UP)

    @rule(spot=spots, blind=st.sampled_from((1, 75, 600, GRANT)), turn_time=st.sampled_from((5, 30)))
    def edit_table(self, spot, blind, turn_time):
        terms = Terms(name="Edited", blind=blind, min_balance=0, turn_time=turn_time)
        self.store.transact(lambda tx: hosting.set_terms(self.pool, tx, self.tables[spot], terms))

    @rule(spot=spots)
    def delete_table(self, spot):
        self.store.transact(lambda tx: places.close(self.hall, tx, self.tables[spot]))
        self.tables[spot] = self.new_table()
