"""Everyone meets everyone, by the circle method."""

from game.tournaments.rules.state import Pairing


def rounds(players: int) -> int:
    """Of one leg."""
    return players if players % 2 else players - 1


def pair(players: int, number: int) -> list[Pairing]:
    """Each player moves first in half of their games, give or take one. The second leg swaps the sides."""
    circle = rounds(players)
    leg, step = divmod(number - 1, circle)
    centre = (circle - 1 - step) % circle
    pairs = []
    for distance in range(1, circle // 2 + 1):
        ahead, behind = (centre + distance) % circle, (centre - distance) % circle
        pairs.append((ahead, behind) if distance % 2 else (behind, ahead))
    if players % 2 == 0:
        pairs.append((centre, circle) if step % 2 else (circle, centre))
    pairings = [Pairing(round=number, sides=(two[leg], two[1 - leg])) for two in pairs]
    return [*pairings, Pairing(round=number, sides=(centre, None))] if players % 2 else pairings
