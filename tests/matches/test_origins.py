"""Games that are started for named players."""

import pytest

from game.hall.refusal import Refusal
from game.hall.upkeep import deletion, moderation, sweeper
from game.matches.rules.absence import SOLO_SECONDS
from tests.kniffel.parties import load_dice
from tests.matches.cup import Cup
from tests.matches.games import every_kind, games, staked_kinds
from tests.pool.players import start_game
from tests.rooms.players import books_hold
from tests.visitor import TABLE


@pytest.fixture
def cup(hall):
    load_dice(hall)
    return Cup(hall)


def pair(cup, kind, *players, **terms):
    return cup.pair([player.uid for player in players], game=kind.name, complete=False, **terms)


@every_kind
def test_both_are_called_to_it_and_its_origin_hears_the_result_once(kind, cup, ada, bo):
    api = pair(cup, kind, ada, bo)
    assert [[game["api"] for game in games(player)] for player in (ada, bo)] == [[api], [api]]
    assert [player.status(api)["you"] for player in (ada, bo)] == [0, 1]
    assert cup.heard() == []
    for _ in range(2):
        kind.finish(api, ada, bo)
        for player in (ada, bo):
            status = player.do(api + kind.rematch)
        assert status["state"] == "playing"
    ((origin, result),) = cup.heard()
    assert (origin, result.game, [one.uid for one in result.players]) == ("0", kind.name, [ada.uid, bo.uid])


@every_kind
@pytest.mark.parametrize("end", ["nobody comes", "ban", "deletion"])
def test_the_origin_hears_of_any_other_end_too(kind, end, cup, hall, clock, ada, bo):
    pair(cup, kind, ada, bo, stake=70)
    if end != "nobody comes":
        remove = moderation.ban if end == "ban" else deletion.delete
        hall.store.transact(lambda tx: remove(hall, tx, bo.uid))
    for _ in range(2):
        clock.now += SOLO_SECONDS
        sweeper.sweep(hall)
    assert ([origin for origin, _ in cup.heard()], ada.balance(), books_hold(hall)) == (["0"], 1000, True)


@staked_kinds
def test_it_takes_the_stakes_or_nothing(kind, cup, hall, ada, bo):
    keys = hall.store.keys()
    with pytest.raises(Refusal, match="balance_too_low"):
        pair(cup, kind, ada, bo, stake=1001)
    assert hall.store.keys() == keys
    pair(cup, kind, ada, bo, stake=70)
    assert (ada.balance(), bo.balance(), books_hold(hall)) == (930, 930, True)


@pytest.mark.parametrize(
    ("terms", "code"), [({"game": "go"}, "unknown_game"), ({"game": "chess", "stake": -1}, "bad_request")]
)
def test_bad_terms_are_refused(cup, ada, bo, terms, code):
    with pytest.raises(Refusal, match=code):
        cup.pair([ada.uid, bo.uid], **terms)


def test_a_player_gets_up_from_a_waiting_table_but_not_from_a_game(cup, visitor, ada, bo):
    cy, di = (visitor().register(login) for login in ("cy", "di"))
    ada.do(TABLE + "sit")
    cup.pair([ada.uid, bo.uid], game="pool")
    start_game(cy, di)
    with pytest.raises(Refusal, match="seated_elsewhere"):
        cup.pair([cy.uid, di.uid], game="pool")
