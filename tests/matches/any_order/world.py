"""A hall with two tables, three accounts and two guests, who use it as browsers do."""

import random
import tempfile
from pathlib import Path

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition

from app import create_app
from game.matches.seated_game import SeatedGame
from game.pool import tables
from game.pool.pool import Pool
from game.pool.rules.state import Terms
from game.web.config import from_environment
from tests.conftest import Clock
from tests.matches.any_order.witness import Witness
from tests.matches.cup import Cup
from tests.server import environment
from tests.visitor import Visitor, through_app

GRANT = 1000
ME = "/api/me/get_status"
players, picks, seats = st.integers(0, 4), st.integers(0, 5), st.integers(0, 1)
pairs = st.lists(players, min_size=2, max_size=2, unique=True)
in_a_game = precondition(lambda self: self.running())


class World(RuleBasedStateMachine):
    def __init__(self, endings):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.data, self.clock = Path(self.folder.name), Clock()
        self.app = create_app(from_environment(environment(self.data)), clock=self.clock)
        self.hall = self.app.extensions["hall"]
        object.__setattr__(self.hall, "rng", random.Random(1))
        self.clock.serve(self.hall)
        self.store, self.pool, self.cup = self.hall.store, self.hall.game(Pool), Cup(self.hall)
        self.coins, self.accounts, self.frozen, self.by_uid = 0, [], {}, {}
        self.is_disk_full = False
        self.witness = Witness(self.hall, self.by_uid.get, endings)
        self.people = [*(self.register(self.browser()) for _ in range(3)), self.guest(), self.guest()]
        self.tables = [1, self.new_table()]

    def browser(self):
        return Visitor(through_app(self.app))

    def guest(self):
        person = self.browser()
        person.session()
        person.do(f"/api/rooms/{person.do('/api/rooms', game='morris')['id']}/leave")
        person.uid = person.get(ME).json["player"]
        self.by_uid[person.uid] = person
        return person

    def register(self, person):
        person.register(f"player{len(self.accounts)}")
        self.accounts.append(person.uid)
        self.by_uid[person.uid] = person
        self.coins += GRANT
        return person

    def new_table(self):
        return self.store.transact(lambda tx: tables.create(tx, Terms(name="New"))).id

    def places(self):
        """By base path."""
        kinds = (game for game in self.hall.games if isinstance(game, SeatedGame))
        return {kind.api(place): place for kind in kinds for place in kind.everywhere()}

    def running(self):
        return {api: place for api, place in self.places().items() if place.is_running}

    def pick(self, among, number):
        return sorted(among.items())[number % len(among)]

    def seated(self, place):
        """A stranger stands in for a deleted account."""
        return [self.by_uid.get(player.uid) or self.browser() for player in place.players]

    def ask(self, person, api, action=None, **body):
        """A refusal is a fair answer. Any other error fails the test."""
        before = self.running().get(api)
        reply = person.post(api + action, **body) if action else person.get(api + "get_status")
        assert reply.status < 500 or (reply.status == 503 and self.is_disk_full), reply.text
        running = self.running()
        self.witness.note_games(running)
        # A request that finds the game over has not shown it to anyone.
        place = running.get(api) or (before if action and reply.status == 200 else None)
        if place and place.seat_of(person.uid) is not None and action != "away":
            self.witness.note_request(person, place.game_id)
        return reply
