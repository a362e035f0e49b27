"""Random tournaments in a real hall, with real games. The books balance after every step."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from app import GAMES
from game.hall.money import ledger
from game.hall.money.audit import audit
from game.hall.people import accounts
from game.hall.refusal import Refusal
from game.hall.upkeep import deletion, moderation
from game.rooms.rules import play
from game.tournaments import documents, organising, playing
from game.tournaments.organising import Actor
from game.tournaments.tournaments import Tournaments
from tests import places
from tests.visitor import PASSWORD

FORMATS = "knockout", "double_knockout", "round_robin", "swiss"
MOST_STEPS = 400


class Club:
    def __init__(self, hall, format_, seed):
        hall = replace(hall, rng=Random(seed), games=[])
        hall.games.extend(plugin.game(hall) for plugin in GAMES)
        self.hall, self.rng, self.desk = hall, Random(seed), hall.game(Tournaments).desk
        host, *self.members = (
            accounts.register(hall, f"p{n}", PASSWORD) for n in range(self.rng.randint(6, 8))
        )
        self.host, self.game = Actor(host.uid), self.rng.choice(["chess", "nineball"])
        plan = {"name": "Cup", "game": self.game, "format": format_, "entry": 37, "split": [50, 30, 20]}
        self.id = organising.create(hall, host, plan).id
        self.granted = audit(hall).granted

    @property
    def cup(self):
        return documents.load(self.hall.store, self.id)

    def step(self, deed):
        with suppress(Refusal):
            deed(self.rng.choice(self.members))
        report, cup = audit(self.hall), self.cup
        assert report.problems == []
        assert report.pots == cup.pot
        assert report.balances + report.pots + self.taken_away() == self.granted
        busy = [uid for _, one in cup.under_way() for uid in cup.uids(one)]
        assert len(busy) == len(set(busy))
        for member in self.members:
            games = [one for game in self.hall.games for one in game.engagements(member.uid)]
            assert sum(one.state == "playing" for one in games) <= 1

    def taken_away(self):
        """With the accounts that were deleted."""
        lines = (line for one in self.members for line in ledger.lines(self.hall.store, one.uid))
        return -sum(line.amount for line in lines if line.kind == "closing")

    def join(self, member):
        playing.join(self.desk, self.id, member, 37)

    def withdraw(self, member):
        playing.withdraw(self.desk, self.id, member)

    def ready(self, member):
        playing.ready(self.desk, self.id, member)

    def start(self, _):
        self.desk.change(self.id, organising.start(self.hall, self.host))

    def remove(self, member):
        self.desk.change(self.id, organising.remove(self.hall, self.host, member.login))

    def ban(self, member):
        self.hall.store.transact(lambda tx: moderation.ban(self.hall, tx, member.uid))

    def delete(self, member):
        self.hall.store.transact(lambda tx: deletion.delete(self.hall, tx, member.uid))

    def wait(self, _):
        self.hall.clock.now += self.rng.choice([20, 100, 310])
        for game in self.hall.games:
            game.sweep()

    def outage(self, member):
        self.hall.clock.jump(3600)
        self.hall.uptime.keep()
        self.wait(member)

    def go_on(self, _):
        """Some pairing begins its game, which both mostly see, or ends it."""
        cup = self.cup
        number, pairing = self.rng.choice(list(cup.under_way()))
        uids = self.rng.sample(cup.uids(pairing), 2)
        if pairing.state == "due":
            for uid in uids:
                self.ready(accounts.load(self.hall.store, uid))
            for uid in uids if self.rng.random() < 0.8 else ():
                places.visit(self.hall, self.place_of(self.cup.pairings[number]), uid)
        elif self.rng.random() < 0.3:
            for uid in uids:
                places.offer_draw(self.hall, self.place_of(pairing), uid)
        elif self.game == "chess":
            places.do(self.hall, self.place_of(pairing), uids[0], play.resign)
        else:
            places.leave(self.hall, self.place_of(pairing), uids[0])

    def place_of(self, pairing):
        if pairing.table is None:
            raise Refusal("no_game_due")
        name = pairing.table.api.split("/")[3]
        return name if self.game == "chess" else int(name)


@pytest.fixture
def settings_given(back_end, new_database):
    return {"BANDE_DATABASE_URL": new_database(back_end)}


@pytest.mark.parametrize(
    ("back_end", "format_", "seed"),
    [
        *(("files", FORMATS[seed % 4], seed) for seed in range(4)),
        ("sqlite", "double_knockout", 1),
        ("postgres", "swiss", 3),
    ],
)
def test_a_tournament_ends_and_keeps_every_coin_whatever_its_players_do(hall, format_, seed):
    club = Club(hall, format_, seed)
    mishaps = [club.withdraw, club.remove, club.ban, club.delete]
    for member in club.members:
        club.step(lambda _, member=member: club.join(member))
    for deed in (club.withdraw, club.join, club.rng.choice(mishaps), club.start):
        club.step(deed)
    deeds = [*mishaps, club.outage, *[club.wait, club.ready] * 3, *[club.go_on] * 25]
    for _ in range(MOST_STEPS):
        if club.cup.is_live:
            club.step(club.rng.choice(deeds))
    cup = club.cup
    assert cup.state == "finished" or cup.log[-1].act == "nobody_came"
    assert sum(one.prize for one in cup.entrants) == 37 * len(cup.entrants) * (cup.state == "finished")
