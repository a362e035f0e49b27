"""Whatever happens in a tournament of any format and size, it ends and is fair."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from game.tournaments.rules import deadlines, progress, standings
from game.tournaments.rules import pairing as pairings
from game.tournaments.rules.state import Played
from tests.tournaments.rules.paper import NOW, TABLE, announced

FORMATS = "knockout", "double_knockout", "round_robin", "swiss"
SMALL = [*range(2, 18)] * 4


class Evening:
    def __init__(self, format_, players, seed):
        rng = self.rng = Random(f"{format_} {players} {seed}")
        self.now, self.trouble = NOW, rng.choice([0.02, 0.2, 0.6]) * min(1, 30 / players)
        self.cup = announced(
            format_,
            players,
            entry=rng.choice([1, 7, 1000]),
            split=rng.choice([(100,), (70, 30), (50, 30, 20), (34, 33, 11, 11, 11)]),
            race_to=rng.choice([1, 1, 2]) if players < 30 else 1,
            legs=rng.choice([1, 2]) if players < 10 else 1,
            rounds=rng.choice([None, rng.randint(1, 20)]) if players < 100 else None,
            round_days=rng.choice([None, None, 7]),
            seeding=rng.choice(["rating", "lot"]),
        )
        self.cup = progress.start(self.cup, rng, NOW)

    def step(self):
        rng, under_way = self.rng, list(self.cup.under_way())
        busy = [entrant for _, one in under_way for entrant in one.pair]
        assert busy, "it runs, but has nothing to wait for"
        assert len(busy) == len(set(busy))
        number, pairing = rng.choice(under_way)
        assert pairing.state == "playing" or not any(self.cup.entrants[one].left for one in pairing.pair)
        if rng.random() < self.trouble:
            rng.choice([self.leave, self.outage, self.call_off, self.decide, *[self.wait] * 2])(
                number, pairing
            )
        elif pairing.state == "due":
            for entrant in pairing.pair:
                self.cup = deadlines.note_back(self.cup, entrant, self.now)
            self.cup = self.cup.with_pairing(number, pairings.playing(self.cup.pairings[number], TABLE))
        else:
            self.cup = pairings.after_game(self.cup, number, Played("", rng.choice([0, 1, None])), self.now)

    def leave(self, *_):
        entrant, how = self.rng.randrange(len(self.cup.entrants)), self.rng.choice(["withdrew", "removed"])
        if how == "removed" or not self.cup.entrants[entrant].left:
            self.cup = progress.leave(self.cup, entrant, how, self.now)

    def outage(self, *_):
        uptime = self.now.uptime + 1
        self.now = replace(self.now, at=self.now.at + 3600, uptime=uptime, resumed=uptime, long_break=uptime)
        self.apply_what_is_due()

    def call_off(self, number, pairing):
        if pairing.state == "playing":
            absent = self.rng.sample([0, 1], self.rng.randint(0, 2))
            self.cup = pairings.after_call_off(self.cup, number, absent, self.now)

    def decide(self, number, pairing):
        if pairing.state == "due":
            winner = self.rng.choice([0, 1] if self.cup.plan.is_knockout else [0, 1, None])
            self.cup = progress.go_on(
                self.cup.with_pairing(number, pairing.ended(winner, "decided")), self.now
            )

    def wait(self, number, pairing):
        """Some come, and then the next deadline passes."""
        for side in self.rng.sample([0, 1], self.rng.randint(0, 2)) if pairing.state == "due" else ():
            pairing = pairings.with_ready(pairing, side, self.now.uptime)
        self.cup = self.cup.with_pairing(number, pairing)
        if self.cup.pause and self.rng.random() < 0.9:
            self.cup = deadlines.resumed(self.cup, None, self.now)
        if (seconds := deadlines.next_deadline(self.cup, self.now).at - self.now.uptime) < float("inf"):
            seconds = max(0, seconds) + 0.001
            self.now = replace(self.now, at=self.now.at + seconds, uptime=self.now.uptime + seconds)
            self.apply_what_is_due()

    def apply_what_is_due(self):
        for _ in range(10 * len(self.cup.entrants)):
            if (due := deadlines.next_deadline(self.cup, self.now)).at > self.now.uptime:
                return
            self.cup = deadlines.apply(self.cup, due, self.rng, self.now)
        raise AssertionError("deadlines fall due without end")


def check(format_, players, seed):
    evening = Evening(format_, players, seed)
    pot = evening.cup.pot
    for _ in range(100 * players**2):
        if evening.cup.is_live:
            evening.step()
        else:
            break
    cup = evening.cup
    assert not cup.is_live
    assert cup.pause is None
    assert sum(one.prize for one in cup.entrants) == (pot if cup.state == "finished" else 0)
    assert not any(one.prize for one in cup.entrants if one.left == "removed")
    if cup.state == "finished":
        assert {one.state for one in cup.pairings} == {"finished"}
        rows = [(row.place, cup.entrants[row.entrant].prize) for row in standings.table(cup)]
        assert [prize for _, prize in rows] == sorted((prize for _, prize in rows), reverse=True)
    if not cup.plan.is_knockout:
        # A bye is a meeting with None.
        meetings = Counter(frozenset(one.sides) for one in cup.pairings)
        assert max(meetings.values()) <= (1 if format_ == "swiss" else cup.plan.legs)
    return cup


@pytest.mark.parametrize("format_", FORMATS)
def test_a_small_tournament_ends_whatever_happens(format_):
    ended = [check(format_, players, seed) for seed, players in enumerate(SMALL)]
    assert sum(cup.state == "finished" for cup in ended) > len(SMALL) / 2
    endings = {one.ending for cup in ended for one in cup.pairings}
    assert endings >= {"played", "bye", "forfeit", "nobody", "missed", "left", "decided"}


@pytest.mark.parametrize("format_", FORMATS)
def test_a_large_tournament_ends_whatever_happens(format_):
    sizes = [41] if format_ == "round_robin" else [*Random(format_).sample(range(18, 256), 2), 256]
    for players in sizes:
        check(format_, players, 0)


def test_an_evening_that_an_outage_has_left_with_too_few_players_is_cancelled_and_not_paused():
    cup, late = announced("knockout", 1, starts_at=NOW.at + 60), replace(NOW, at=NOW.at + 7200)
    ended = deadlines.apply(cup, deadlines.next_deadline(cup, late), Random(1), late)
    assert (ended.pause, [one.act for one in ended.log]) == (None, ["too_few"])
