"""The coach's part of `busy_hall`."""

from tests.pool.coach.asking import review_of


def review_a_game(hall, player):
    first, *_ = sorted(hall.store.keys("pool/games"))
    record = first.rpartition("/")[2].partition("-")[0]
    assert review_of(player, f"/api/pool/games/{record}/review")["shots"]
