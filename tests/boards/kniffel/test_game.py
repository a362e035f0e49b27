import random

import msgspec
import pytest

from game.boards.kniffel import game as moves
from game.boards.kniffel.game import Game, Illegal
from game.boards.kniffel.scoring import UPPER

FREE, FULL = (None,) * 6, (1,) * 6


def test_anyone_may_start():
    assert {moves.begin(8, True, random.Random(seed)).turn for seed in range(60)} == set(range(8))


def test_held_dice_stay_and_the_others_are_rolled():
    rng, game = random.Random(1), Game(cards=(FREE,), turn=0, dice=(1, 2, 3, 4, 5), rolls_left=2)
    columns = zip(*(moves.roll(game, [4, 1, 1], rng).dice for _ in range(80)), strict=True)
    faces = set(range(1, 7))
    assert [set(column) for column in columns] == [faces, {2}, faces, faces, {5}]


@pytest.mark.parametrize(
    ("turn", "leaver", "then", "keeps_dice"),
    [(1, 0, 0, True), (1, 2, 1, True), (1, 1, 1, False), (2, 2, 0, False)],
)
def test_the_turn_stays_right_when_someone_leaves(turn, leaver, then, keeps_dice):
    after = moves.without(Game(cards=(FREE,) * 3, turn=turn, dice=(6,) * 5, rolls_left=1), leaver)
    assert (after.turn, after.dice is not None, after.ply == 0) == (then, keeps_dice, keeps_dice)


def test_a_game_is_over_when_the_last_free_field_leaves():
    after = moves.without(Game(cards=(FULL, FREE, FULL), turn=1), 1)
    assert (after.is_over, after.leaders) == (True, (0, 1))


@pytest.mark.parametrize("seed", range(20))
def test_any_game_with_people_leaving_ends_with_full_cards(seed):
    rng = random.Random(seed)
    game = moves.begin(8, False, rng)
    while not game.is_over:
        game = moves.roll(game, [], rng)
        if len(game.cards) > 1 and rng.random() < 0.2:
            game = moves.without(game, rng.randrange(len(game.cards)))
        if game.dice:
            game = moves.save(game, UPPER[game.cards[game.turn].index(None)])
        free = [card.count(None) for card in game.cards]
        assert free[game.turn] == max(free) <= min(free) + 1
    with pytest.raises(Illegal, match="field_filled"):
        moves.save(game, "ones")


@pytest.mark.parametrize("damage", [{"turn": 1}, {"cards": [[1]]}, {"rolls_left": 1}, {"dice": [7] * 5}])
def test_an_impossible_game_cannot_be_read(damage):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"cards": [FREE], "turn": 0, **damage}, Game)
