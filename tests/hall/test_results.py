import pytest
from msgspec.structs import replace

from game.hall import results, stakes
from game.hall.money.audit import audit
from game.hall.player import NOBODY
from game.hall.scores import history, standings
from game.hall.scores.ratings import CHARTED_GAMES, PAIRING_LIMIT, PAIRING_SECONDS
from game.hall.upkeep import deletion
from game.store import Transaction
from tests.hall.finished import COMPUTER, GUEST, establish, finish, register, result


@pytest.fixture
def pair(hall):
    return register(hall, "ada", "bo")


def standing(hall, player, game="pool"):
    return standings.load(hall.store, player.uid, game)


def tally(hall, player):
    done = standing(hall, player)
    return done.wins, done.losses, done.draws, done.rated


def test_ratings_follow_elos_formula_and_a_draw_counts_half(hall, pair):
    ada, bo = pair
    assert finish(hall, ada, bo, winner=None) == (0, 0)
    assert finish(hall, ada, bo) == (16, -16)
    assert finish(hall, bo, ada, winner=1) == (-15, 15)
    assert finish(hall, ada, bo, winner=None) == (-3, 3)
    assert finish(hall, bo, ada) == (19, -19)
    done = standing(hall, ada)
    assert (done.rating, done.best, done.earlier) == (1209, 1231, (1200, 1200, 1216, 1231, 1228))
    assert tally(hall, ada) == (2, 1, 2, 5)


def test_each_game_of_the_hall_has_its_own_rating(hall, pair):
    finish(hall, *pair)
    assert finish(hall, *pair, winner=1, game="chess") == (-16, 16)
    assert [standing(hall, pair[0], game).rating for game in ("pool", "chess")] == [1216, 1184]


def test_a_short_game_is_won_but_not_rated_and_one_called_off_counts_for_nothing(hall, pair):
    assert finish(hall, *pair, rateable=False) is None
    assert finish(hall, *pair, rateable=False, winner=None) is None
    assert [tally(hall, player) for player in pair] == [(1, 0, 0, 0), (0, 1, 0, 0)]
    assert history.load(hall.store, pair[0].uid).length == 2


def test_one_pairing_is_rated_only_so_often_in_a_day(hall, clock, pair):
    ada, bo = pair
    began = clock.now
    for game in range(PAIRING_LIMIT):
        assert finish(hall, *(pair if game % 2 else pair[::-1]))
        clock.now += 60
    assert finish(hall, ada, bo) is finish(hall, bo, ada) is None
    assert finish(hall, ada, *register(hall, "cy"))
    clock.now = began + PAIRING_SECONDS - 1
    assert finish(hall, ada, bo) is None
    clock.now += 1
    assert finish(hall, ada, bo)
    assert finish(hall, ada, bo) is None


@pytest.mark.parametrize(("other", "wins"), [(GUEST, 1), (COMPUTER, 0)])
def test_guests_and_the_computer_keep_their_names_and_rate_nobody(hall, pair, other, wins):
    ended = result(hall, [pair[0], other])
    assert hall.store.transact(lambda tx: results.finish(tx, ended)) is None
    assert results.find(hall.store, ended.id) == replace(ended, expires=True)
    assert tally(hall, pair[0]) == (wins, 0, 0, 0)
    assert hall.store.keys(other.uid) == []


def test_a_game_of_more_than_two_is_counted_but_not_rated(hall):
    players = register(hall, "ada", "bo")
    assert finish(hall, *players, GUEST, winner=1) is None
    assert [tally(hall, player)[:2] for player in players] == [(0, 1), (1, 0)]


@pytest.mark.parametrize("record", ["", "../1/account", "0" * 12, "0" * 11 + "\n", "A" * 12])
def test_an_unknown_id_finds_nothing(hall, record):
    assert results.find(hall.store, record) is None


def test_games_of_different_players_share_no_document(hall):
    def touched(players):
        tx = Transaction(hall.store.read)
        results.finish(tx, result(hall, players))
        return tx.reads.keys() | tx.writes.keys()

    assert not touched(register(hall, "ada", "bo")) & touched(register(hall, "cy", "di"))


def test_a_long_history_is_sealed_in_segments_and_goes_with_its_account(hall, clock, pair):
    ada, bo = pair
    ended = [result(hall, pair, number % 2, at=clock.now + number * PAIRING_SECONDS) for number in range(200)]
    hall.store.transact(lambda tx: [results.finish(tx, one) for one in ended])
    head = history.load(hall.store, ada.uid)
    across_the_seal = history.newest(hall.store, ada.uid, head, slice(95, 105))
    assert [played.record for played in across_the_seal] == [one.id for one in ended[::-1][95:105]]
    assert (len(standing(hall, ada).earlier), len(standing(hall, ada).meetings)) == (CHARTED_GAMES, 1)

    def seal_another_and_leave(tx):
        results.finish(tx, result(hall, pair))
        deletion.delete(hall, tx, ada.uid)

    hall.store.transact(seal_another_and_leave)
    finish(hall, ada, bo)
    assert sorted(hall.store.keys(ada.uid)) == ["1/ledger.json", "1/stankonta.txt"]
    register(hall, "ada")
    assert [player.login for player in results.find(hall.store, ended[0].id).players] == [NOBODY, "bo"]


@pytest.mark.parametrize(
    ("key", "changes"),
    [
        ("1/history.json", (16, -16)),
        ("leaderboard/pool/1.json", (16, -16)),
        ("1/standings.json", None),
        ("1/account.json", None),
    ],
)
def test_a_damaged_file_is_left_alone_and_the_pot_is_paid(hall, data, pair, caplog, key, changes):
    establish(hall, *pair)
    hall.store.transact(lambda tx: stakes.collect(tx, "pot", ["1", "2"], 50, hall.clock()))
    (data / key).parent.mkdir(parents=True, exist_ok=True)
    (data / key).write_text("{")
    assert finish(hall, *pair, pot_name="pot", pot=100) == changes
    assert [(data / name).read_text() for name in (key, "1/stankonta.txt")] == ["{", "1050\n"]
    assert history.load(hall.store, "2").length == 1
    assert audit(hall).problems == []
    assert key in caplog.text
