"""How the other games begin, and what players do in a game of any kind."""

from contextlib import suppress

from hypothesis import strategies as st
from hypothesis.stateful import initialize, rule

from game.hall.refusal import Refusal
from game.kniffel.state import Party
from game.pool.rules.state import Table
from tests.matches.any_order.table_steps import TableSteps
from tests.matches.any_order.world import in_a_game, pairs, picks, players
from tests.rooms.players import ONE_MINUTE, api

BOARDS = ("chess", "checkers", "morris")
ACTIONS = (None, "leave", "resign", "offer_draw", "decline_draw", "rematch", "withdraw", "away")


class MatchSteps(TableSteps):
    @initialize(game=st.sampled_from(BOARDS), seen=st.booleans())
    def a_board_game_is_on(self, game, seen):
        self.meet_at_a_board([2, 0], game, 100, seen)

    @rule(pair=pairs, game=st.sampled_from(BOARDS), stake=st.sampled_from((0, 100)), seen=st.booleans())
    def meet_at_a_board(self, pair, game, stake, seen):
        host, other = (self.people[player] for player in pair)
        terms = {"game": game, "stake": stake, "rated": stake > 0, "clock": ONE_MINUTE}
        if (opened := host.post("/api/rooms", **terms)).status == 200:
            other.post(api(opened.json["code"]) + "join", stake=stake)
            for person in (other, host)[: 1 + seen]:
                self.ask(person, api(opened.json["id"]))

    @initialize()
    def kniffel_is_on(self):
        self.gather_for_kniffel([1, 3])

    @rule(company=st.lists(players, min_size=1, max_size=3, unique=True))
    def gather_for_kniffel(self, company):
        host, *others = (self.people[player] for player in company)
        title = f"Party {self.hall.rng.random():.6f}"
        if (
            opened := host.post("/api/rooms", game="kniffel", title=title, size=4, complete=False)
        ).status == 200:
            for other in others:
                other.post("/api/rooms/kniffel/join", title=title)
            self.ask(host, api(opened.json["id"]), "start")

    @rule(pair=pairs, game=st.sampled_from(("pool", "kniffel", *BOARDS)))
    def be_paired_by_a_cup(self, pair, game):
        uids = [self.people[player].uid for player in pair]
        if set(uids) <= set(self.accounts):
            with suppress(Refusal):
                self.cup.pair(uids, game=game, stake=40, clock=ONE_MINUTE)
            self.witness.note_games(self.running())

    @in_a_game
    @rule(number=picks, moves=st.integers(1, 3))
    def play(self, number, moves):
        address, _ = self.pick(self.running(), number)
        for _ in range(moves):
            if place := self.running().get(address):
                self.move(address, place)

    @in_a_game
    @rule(ending=st.sampled_from(("resign", "offer_draw", None)))
    def finish_every_game(self, ending):
        for address, place in self.running().items():
            if isinstance(place, Party) or (isinstance(place, Table) and ending is None):
                while (now := self.running().get(address)) and self.move(address, now).status == 200:
                    continue
            else:
                for person in self.seated(place):
                    self.ask(person, address, ending)

    def move(self, address, place):
        if isinstance(place, Table):
            return self.move_at_table(address, place)
        mover = self.seated(place)[place.turn]
        status = (looked := self.ask(mover, address)).json
        if status.get("state") != "playing":
            return looked
        if not isinstance(place, Party):
            return self.ask(mover, address, "move", move=(status["legal"] or ["none"])[0], ply=status["ply"])
        if status["dice"] is None:
            return self.ask(mover, address, "roll", ply=status["ply"])
        free = next(iter(status["seats"][status["turn"]]["would"]))
        return self.ask(mover, address, "save", field=free, ply=status["ply"])

    @rule(number=picks, action=st.sampled_from(ACTIONS), who=st.lists(picks, min_size=1, max_size=2))
    def act(self, number, action, who):
        if peopled := {address: place for address, place in self.places().items() if place.people}:
            address, place = self.pick(peopled, number)
            for seat in who:
                self.ask(self.seated(place)[seat % len(place.players)], address, action)
