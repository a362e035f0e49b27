"""Its own count of who saw which game, and of the time in which the hall took moves."""

from collections import Counter
from dataclasses import dataclass, field

from game.hall import results
from game.hall.money import ledger
from game.hall.scores import history
from game.pool.pool import SEAT_SECONDS


@dataclass
class Watch:
    api: str
    minutes: float | None
    heard: dict
    """When each player last made a request at the game, or else when it began."""
    seen: set = field(default_factory=set)
    thought: Counter = field(default_factory=Counter)
    """Seconds by player."""


class Witness:
    def __init__(self, hall, person_of, endings):
        self.hall, self.person_of, self.endings = hall, person_of, endings
        self.served = 0.0
        self.watches = {}

    def note_games(self, running):
        for api, place in running.items():
            if place.game_id not in self.watches:
                clock = getattr(getattr(place, "terms", None), "clock", None)
                people = [self.person_of(place.players[seat].uid) for seat in place.people]
                watch = Watch(api, clock and clock.minutes, dict.fromkeys(people, self.served))
                self.watches[place.game_id] = watch

    def note_request(self, person, record):
        self.watches[record].seen.add(person)
        self.watches[record].heard[person] = self.served

    def note_time(self, running, seconds):
        self.served += seconds
        for place in running.values():
            self.watches[place.game_id].thought[self.person_of(place.players[place.turn].uid)] += seconds

    def check_endings(self, running):
        for record in self.watches.keys() - {place.game_id for place in running.values()}:
            watch, result = self.watches.pop(record), results.find(self.hall.store, record)
            if result is None:
                continue
            self.endings[result.game, result.reason] += 1
            for seat, player in enumerate(result.players):
                person = self.person_of(player.uid)
                if person and person not in watch.seen:
                    self.endings["unseen", result.reason] += 1
                    assert not self._cost_anything(result, player), f"{player.login} never saw {result}"
                if person and result.outcome(seat) == "lost":
                    self._check_deadline(watch, person, result.reason)

    def _cost_anything(self, result, player):
        if player.kind != "account":
            return False
        store = self.hall.store
        coins = sum(line.amount for line in ledger.lines(store, player.uid) if line.game == result.pot_name)
        owed_back = result.pot and result.winner is None  # A frozen wallet gets it later.
        played = history.load(store, player.uid).lines
        has_lost_rating = any(one.record == result.id and (one.change or 0) < 0 for one in played)
        is_winner = result.winner is not None and result.players[result.winner].uid == player.uid
        return has_lost_rating or (coins < 0 and not owed_back and not is_winner)

    def _check_deadline(self, watch, loser, reason):
        if reason == "walkover":
            assert self.served - watch.heard[loser] >= SEAT_SECONDS
        if reason == "time":
            assert watch.thought[loser] >= 60 * watch.minutes
