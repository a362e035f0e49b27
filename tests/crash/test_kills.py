from tests.crash.soak import soak


def test_games_go_on_through_kills_with_nothing_lost_and_nobody_forfeiting(on_disk):
    counts = soak(on_disk, kills=15, seed=1)
    assert (counts["worker kills"], counts["server kills"]) == (12, 3)
    assert counts["games finished"] > 0
    assert counts["requests cut off"] > 0
