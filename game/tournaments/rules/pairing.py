"""One pairing: getting ready, its games, and what follows when someone does not come."""

from collections.abc import Collection

from msgspec.structs import replace

from game.hall.live.moment import Now
from game.tournaments.rules import progress
from game.tournaments.rules.state import SIDES, Pairing, Played, Table, Tournament

MOST_REPLAYS = 3
"""Of a drawn pairing in a knockout. Then the better seed goes on."""
MOST_CALL_OFFS = 3
"""Someone who says that they are ready, and never opens the game, must not hold everyone up for good."""


def with_ready(pairing: Pairing, side: int, since: float | None) -> Pairing:
    ready = (pairing.ready[0], since) if side else (since, pairing.ready[1])
    came = pairing.came if since is None or side in pairing.came else (*pairing.came, side)
    return replace(pairing, ready=ready, came=came)


def turned_back(pairing: Pairing, side: int) -> Pairing:
    return replace(with_ready(pairing, side, None), came=tuple(one for one in pairing.came if one != side))


def race_to(tournament: Tournament, pairing: Pairing) -> int:
    plan = tournament.plan
    return (pairing.bracket == "final" and plan.final_race_to) or plan.race_to


def games_to_win(tournament: Tournament, pairing: Pairing) -> int:
    """A game that has races of its own plays the whole race at one table."""
    return 1 if "race_to" in tournament.plan.terms else race_to(tournament, pairing)


def replays(tournament: Tournament, pairing: Pairing) -> int:
    """Which replay its next game is. 0 for a regular game."""
    return max(0, len(pairing.games) + 2 - 2 * games_to_win(tournament, pairing))


def seating(pairing: Pairing) -> tuple[int, int]:
    """The entrants by seat in its next game. They swap after each."""
    first, second = pairing.pair
    return (second, first) if len(pairing.games) % 2 else (first, second)


def playing(pairing: Pairing, table: Table) -> Pairing:
    return replace(pairing, state="playing", table=table, wait=None, ready=(None, None), came=())


def after_game(tournament: Tournament, number: int, game: Played, now: Now) -> Tournament:
    """A race to n has at most 2n - 1 regular games, however many are drawn."""
    pairing = tournament.pairings[number]
    pairing = replace(pairing, games=(*pairing.games, game))
    wins, replay = [pairing.wins(side) for side in SIDES], replays(tournament, pairing)
    leader = None if wins[0] == wins[1] else wins.index(max(wins))
    is_over = replay > 0 or max(wins) >= games_to_win(tournament, pairing)
    has_left = [bool(tournament.entrants[one].left) for one in pairing.pair]
    if is_over and leader is not None and not has_left[leader]:
        pairing = pairing.ended(leader, "played")
    elif not is_over or any(has_left) or (tournament.plan.is_knockout and replay <= MOST_REPLAYS):
        pairing = progress.called(tournament, pairing, now)
    elif tournament.plan.is_knockout:
        pairing = pairing.ended(pairing.pair.index(min(pairing.pair)), "seed")
    else:
        pairing = pairing.ended(None, "played")
    return progress.go_on(tournament.with_pairing(number, pairing), now)


def after_call_off(tournament: Tournament, number: int, absent: Collection[int], now: Now) -> Tournament:
    """Both are called again. If one of the two sides stayed away, the other has come already."""
    pairing = progress.called(tournament, tournament.pairings[number], now)
    pairing = replace(pairing, call_offs=pairing.call_offs + (tournament.pause is None))
    if len(absent) == 1:
        pairing = with_ready(pairing, 0 if 1 in absent else 1, now.uptime)
    tournament = tournament.with_pairing(number, pairing)
    is_given_up = pairing.call_offs >= MOST_CALL_OFFS
    return time_is_up(tournament, number, now) if is_given_up else progress.go_on(tournament, now)


def time_is_up(tournament: Tournament, number: int, now: Now) -> Tournament:
    pairing, plan = tournament.pairings[number], tournament.plan
    if len(pairing.came) == 2:
        ended = pairing.ended(pairing.came[0] if plan.is_knockout else None, "missed")
    else:
        ended = pairing.ended(pairing.came[0], "forfeit") if pairing.came else pairing.ended(None, "nobody")
    for entrant in stayed_away(ended):
        is_out = ended.ending == "nobody" if plan.is_knockout else _missed_the_last(tournament, entrant)
        if is_out and not tournament.entrants[entrant].left:
            tournament = tournament.with_entrant(entrant, left="absent")
    return progress.go_on(tournament.with_pairing(number, ended), now)


def stayed_away(pairing: Pairing) -> list[int]:
    if pairing.ending not in ("forfeit", "nobody"):
        return []
    return [pairing.pair[side] for side in SIDES if side != pairing.winner]


def _missed_the_last(tournament: Tournament, entrant: int) -> bool:
    """An evening does not wait for the same player in every round."""
    theirs = (one for one in reversed(tournament.pairings) if entrant in one.sides)
    last = next((one for one in theirs if one.ending not in (None, "bye", "left")), None)
    return tournament.plan.round_days is None and last is not None and entrant in stayed_away(last)
