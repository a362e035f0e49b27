"""What the organiser does, or the admin in their place. Every act goes into the tournament's log."""

from typing import NamedTuple

from msgspec.structs import replace

from game.hall import names
from game.hall.hall import Hall
from game.hall.live.moment import Now
from game.hall.people import accounts, pestering, refused_names
from game.hall.people.accounts import Account
from game.hall.refusal import Refusal
from game.matches import origins
from game.matches.rules.days import DAY_SECONDS
from game.store import Transaction
from game.tournaments import documents, playing, telling
from game.tournaments.announcing import MOST_DAYS_AHEAD, announce
from game.tournaments.desk import Action
from game.tournaments.rules import deadlines, progress
from game.tournaments.rules.plan import Plan
from game.tournaments.rules.state import ADMIN, Act, Pairing, Tournament, Weekly
from game.wording import Wording

LONGEST_NAME = 60
MOST_OF_ONE, MOST_IN_THE_HALL, MOST_IN_AN_HOUR = 5, 200, 20
MOST_ACTS = 2000
SECOND_TAP_SECONDS, SECOND_EXTENSION_SECONDS = 10, 2
"""Within these, the same announcement or extension again is taken for a double tap."""


class Actor(NamedTuple):
    uid: str | None
    is_admin: bool = False

    def standing_in(self, tournament: Tournament, *, deciding: bool = False) -> str | None:
        """As whom they may act. `deciding` is for an act that settles who wins a pairing."""
        plays_for_a_prize = tournament.pot and tournament.entrant_of(self.uid) is not None
        is_biased = deciding and plays_for_a_prize and tournament.state == "running"
        if self.uid and self.uid == tournament.organiser and not is_biased:
            return self.uid
        return ADMIN if self.is_admin else None


def planned(hall: Hall, asked: origins.Terms) -> Plan:
    """From a request's fields, among which are the game's own terms."""
    plan = origins.convert({**asked, "terms": {}}, Plan)
    name, ahead = names.legible(plan.name[:1000], LONGEST_NAME), (plan.starts_at or 0) - hall.clock()
    if name is None:
        raise Refusal("tournament_name_invalid", most=LONGEST_NAME)
    if origins.convert(asked, origins.Staked).stake:
        raise Refusal("bad_request", cause=Wording("a tournament takes an `entry` rather than a `stake`"))
    if sum(plan.split) != 100 or list(plan.split) != sorted(plan.split, reverse=True):
        raise Refusal("split_invalid")
    if plan.starts_at is not None and not 0 < ahead <= MOST_DAYS_AHEAD * DAY_SECONDS:
        raise Refusal("start_time_invalid", days=MOST_DAYS_AHEAD)
    if plan.final_race_to is not None and plan.final_race_to < plan.race_to:
        raise Refusal("final_too_short")
    carrier = origins.carrier(hall, asked)
    terms = carrier.timed(carrier.terms_for_two({"rated": True, **asked, "stake": 0}), 1)
    return replace(plan, name=name, terms=dict(terms))


def create(hall: Hall, account: Account, asked: origins.Terms) -> Tournament:
    plan = planned(hall, asked)
    refused_names.check(hall.store, plan.name)
    pestering.count(hall, account.uid, "organising", MOST_IN_AN_HOUR, 3600)

    def change(tx: Transaction) -> Tournament:
        uid, now = accounts.still_logged_in(tx, account).uid, hall.clock()
        accounts.check_may_speak(tx, uid, now)
        own = [one for one in documents.of_player(hall.store, tx, uid) if one.organiser == uid]
        for one in own:
            if one.plan == plan and not one.entrants and now - one.since < SECOND_TAP_SECONDS:
                return one
        if len(own) >= MOST_OF_ONE:
            raise Refusal("too_many_organised", most=MOST_OF_ONE)
        if len(hall.store.keys(documents.LIVE)) >= MOST_IN_THE_HALL:
            raise Refusal("no_room_for_tournament")
        return announce(hall, tx, plan, uid)

    return hall.store.transact(change)


def start(hall: Hall, actor: Actor) -> Action:
    """It also ends a pause."""

    def action(_: Transaction, tournament: Tournament, now: Now) -> Tournament:
        by = _authority(tournament, actor)
        if tournament.state == "running":
            return deadlines.resumed(tournament, by, now) if tournament.pause else tournament
        present = sum(one.checked_in for one in tournament.entrants)
        if present < len(tournament.entrants) and now.at < (tournament.plan.starts_at or 0):
            raise Refusal("not_all_checked_in")
        if present < 2:
            raise Refusal("too_few_players")
        return progress.start(tournament.noting(Act(at=now.at, act="started", by=by)), hall.rng, now)

    return action


def cancel(actor: Actor) -> Action:
    def action(_: Transaction, tournament: Tournament, now: Now) -> Tournament:
        if tournament.state == "cancelled" and actor.standing_in(tournament):
            return tournament
        return progress.cancel(tournament, "cancelled", _authority(tournament, actor), now)

    return action


def remove(hall: Hall, actor: Actor, login: str) -> Action:
    def action(tx: Transaction, tournament: Tournament, now: Now) -> Tournament:
        by, account = _authority(tournament, actor, deciding=True), accounts.find_as_typed(tx, login)
        if account and tournament.has_removed(account.uid):
            return tournament
        entrant = tournament.entrant_of(account.uid if account else None)
        if account is None or entrant is None:
            raise Refusal("not_in_tournament")
        telling.send(
            hall,
            tx,
            tournament,
            account.uid,
            "removed",
            coins=tournament.plan.entry * (tournament.state == "open"),
        )
        noted = _noting(tournament, Act(at=now.at, act="removed", by=by, players=(account.uid,)))
        return progress.leave(noted, entrant, "removed", now)

    return action


def extend(actor: Actor, number: int | None, minutes: int) -> Action:
    """Without a number, for every pairing that is due."""

    def action(_: Transaction, tournament: Tournament, now: Now) -> Tournament:
        by, due = _authority(tournament, actor), _due(tournament, number)
        players = () if number is None else tournament.uids(due[number])
        act = Act(at=now.at, act="extended", by=by, players=players, minutes=minutes)
        last = tournament.log[-1] if tournament.log else None
        if last and replace(last, at=now.at) == act and now.at - last.at < SECOND_EXTENSION_SECONDS:
            return tournament
        for one, pairing in due.items():
            assert pairing.wait
            longer = replace(pairing.wait, seconds=pairing.wait.seconds + 60 * minutes)
            tournament = tournament.with_pairing(one, replace(pairing, wait=longer))
        return _noting(tournament, act)

    return action


def decide(actor: Actor, number: int, winner: str | None) -> Action:
    """Without a winner it is a draw."""

    def action(tx: Transaction, tournament: Tournament, now: Now) -> Tournament:
        by, pairing = _authority(tournament, actor, deciding=True), _due(tournament, number)[number]
        uids, account = tournament.uids(pairing), accounts.find_as_typed(tx, winner or "")
        uid = account.uid if account else None
        if uid not in uids and (winner is not None or tournament.plan.is_knockout):
            raise Refusal("winner_needed")
        act = Act(at=now.at, act="decided", by=by, players=uids, winner=uid)
        decided = pairing.ended(uids.index(uid) if uid else None, "decided")
        return progress.go_on(_noting(tournament, act).with_pairing(number, decided), now)

    return action


def recur(tournament: Tournament, zone: str | None) -> Tournament:
    """For the admin alone. Without a zone it is the last of its series."""
    playing.check_live(tournament)
    if tournament.plan.starts_at is None:
        raise Refusal("no_set_time")
    if tournament.successor:
        raise Refusal("next_is_announced")
    return replace(tournament, weekly=Weekly(zone, tournament.plan.starts_at) if zone else None)


def _authority(tournament: Tournament, actor: Actor, *, deciding: bool = False) -> str:
    by = actor.standing_in(tournament, deciding=deciding)
    if by is None:
        raise Refusal("organiser_plays" if actor.standing_in(tournament) else "not_organiser")
    playing.check_live(tournament)
    return by


def _due(tournament: Tournament, number: int | None) -> dict[int, Pairing]:
    due = {n: one for n, one in tournament.under_way() if one.state == "due" and number in (None, n)}
    if not due:
        raise Refusal("pairing_not_due")
    return due


def _noting(tournament: Tournament, act: Act) -> Tournament:
    if len(tournament.log) >= MOST_ACTS:
        raise Refusal("too_many_acts", most=MOST_ACTS)
    return tournament.noting(act)
