"""Nobody is staked in a game that they did not agree to, or that they never saw."""

import pytest

from tests.matches.games import (
    CHESS,
    POOL,
    begin_seen,
    every_kind,
    finished,
    notices,
    staked_kinds,
    wait,
)
from tests.rooms.players import books_hold, ending
from tests.visitor import TABLE


def willing(status):
    if "rematch" in status:
        return status["rematch"]
    return [index for index, seat in enumerate(status["seats"]) if seat and seat["willing"]]


@every_kind
def test_a_wish_for_a_rematch_is_shown_and_the_second_begins_it(kind, hall, ada, bo):
    api = finished(kind, hall, ada, bo)
    assert ada.do(api + kind.rematch)["state"] == "finished"
    assert willing(bo.status(api)) == [0]
    assert bo.do(api + kind.rematch)["state"] == "playing"


@every_kind
@pytest.mark.parametrize("how", ["withdraw", "away", "silence"])
def test_it_lapses(kind, hall, clock, ada, bo, how):
    api = finished(kind, hall, ada, bo)
    ada.do(api + kind.rematch)
    if how == "silence":
        wait(clock, 10, api, bo)
    else:
        ada.do(api + how)
    assert willing(bo.status(api)) == []
    assert (bo.do(api + kind.rematch)["state"], ada.balance()) == ("finished", 1000)


def test_it_does_not_pass_to_the_next_stranger(hall, visitor, ada, bo):
    finished(POOL, hall, ada, bo)
    ada.do(TABLE + "start_game")
    bo.do(TABLE + "leave")
    cy = visitor().register("cy")
    cy.do(TABLE + "sit")
    assert (cy.do(TABLE + "start_game")["state"], ada.balance()) == ("ready", 1000)


@staked_kinds
def test_a_game_that_one_never_saw_is_called_off(kind, hall, clock, ada, bo):
    api = kind.begin(hall, ada, bo)
    assert ending(wait(clock, kind.patience + 2, api, bo)) == (None, "abandoned")
    assert (ada.balance(), bo.balance(), books_hold(hall)) == (1000, 1000, True)
    assert [notice["text"] for notice in notices(ada)] == [
        f"{hall.title_of(kind.name)}: your game with bo was called off, since you stayed away. "
        "Your stake is back."
    ]


@staked_kinds
def test_one_look_at_it_makes_it_count(kind, hall, clock, ada, bo):
    api = begin_seen(kind, hall, ada, bo)
    assert wait(clock, kind.patience + 2, api, bo)["outcome"]["winner"] == 1
    assert (ada.balance(), bo.balance()) == (950, 1050)


@staked_kinds
def test_neither_the_lobby_nor_leaving_the_page_is_a_look(kind, hall, clock, ada, bo):
    api = kind.begin(hall, ada, bo)
    for path in ("/", "/api/lobby/mine", "/api/me/get_status"):
        assert ada.get(path).status == 200
    ada.do(api + "away")
    assert ending(wait(clock, kind.patience + 2, api, bo)) == (None, "abandoned")


@pytest.mark.parametrize(("kind", "action"), [(POOL, "leave"), (CHESS, "resign")], ids=["pool", "chess"])
@pytest.mark.parametrize("leaver", [0, 1])
def test_leaving_on_purpose_gives_it_up_whoever_has_seen_it(kind, action, leaver, hall, ada, bo):
    api = kind.begin(hall, ada, bo)
    assert (ada, bo)[leaver].do(api + action)["outcome"]["winner"] == 1 - leaver
