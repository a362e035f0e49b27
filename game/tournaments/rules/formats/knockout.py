"""Brackets. All their pairings exist from the start, and each says where its players come from."""

from collections.abc import Iterable, Sequence

from game.tournaments.rules.state import Bracket, Pairing, Source, Tournament


def bracket(players: int, *, is_double: bool) -> list[Pairing]:
    """The best seeds get the byes, and meet each other as late as can be."""
    order = [0]
    while len(order) < players:
        order = [seed for one in order for seed in (one, 2 * len(order) - 1 - one)]
    main: Bracket = "winners" if is_double or players > 2 else "final"
    pairings = [
        Pairing(round=1, bracket=main, sides=(better, worse if worse < players else None))
        for better, worse in zip(order[::2], order[1::2], strict=True)
    ]

    def play(name: Bracket, firsts: Sequence[Source], seconds: Sequence[Source]) -> range:
        before = len(pairings)
        for sources in zip(firsts, seconds, strict=True):
            number = 1 + max(pairings[source.pairing].round for source in sources)
            pairings.append(Pairing(round=number, bracket=name, sources=sources))
        return range(before, len(pairings))

    latest = range(len(pairings))
    beaten_once, is_crossed = _losers(latest), True
    while len(latest) > 1:
        unbeaten = _winners(latest)
        latest = play("winners" if is_double or len(latest) > 2 else "final", unbeaten[::2], unbeaten[1::2])
        if is_double:
            survivors = _winners(play("losers", beaten_once[::2], beaten_once[1::2]))
            # They drop in at the far end by turns, which puts off a second meeting.
            dropping = _losers(reversed(latest) if is_crossed else latest)
            beaten_once, is_crossed = _winners(play("losers", dropping, survivors)), not is_crossed
    if is_double:
        play("final", _winners(latest), beaten_once)
    return pairings


def second_final(tournament: Tournament) -> list[Pairing]:
    """If the unbeaten player has lost the first."""
    *earlier, final = tournament.pairings
    unbeaten = final.sides[0]
    if earlier[-1].bracket == "final" or final.winner != 1 or unbeaten is None:
        return []
    if tournament.entrants[unbeaten].left:
        return []
    sources = *_winners([len(earlier)]), *_losers([len(earlier)])
    return [Pairing(round=final.round + 1, bracket="final", sources=sources)]


def _winners(numbers: Iterable[int]) -> list[Source]:
    return [Source(number, "winner") for number in numbers]


def _losers(numbers: Iterable[int]) -> list[Source]:
    return [Source(number, "loser") for number in numbers]
