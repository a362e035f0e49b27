import shutil
from pathlib import Path

import pytest

from app import create_app
from game.hall.upkeep import expiry
from game.pool import tables
from game.pool.coach import reviews
from game.pool.coach.analysis import rating
from game.web.config import from_environment
from tests.arrange import arrange, layout, set_terms
from tests.pool.coach.asking import review_of
from tests.pool.players import (
    EIGHT_OVER_TOP_MIDDLE,
    SOLIDS_CLEARED,
    SOLIDS_FIRST,
    STRAIGHT_UP,
    TOUCH_NOTHING,
    Game,
    start_game,
)
from tests.server import environment
from tests.visitor import TABLE, Visitor, through_app

BOTH_ON_THE_EIGHT = [*SOLIDS_CLEARED, *((ball, 5) for ball in range(9, 16))]


@pytest.fixture
def lost(hall, game):
    """Ada stops short with the 8, and Bo pots it. It gives the review's address."""
    balls = layout(cue=(500, 300), b8=(500, 150))
    arrange(hall, balls=balls, pocketed=BOTH_ON_THE_EIGHT, groups=SOLIDS_FIRST, turn=0, ball_in_hand=False)
    game.play(**{**STRAIGHT_UP, "power": 0.09})
    outcome = game.play(**STRAIGHT_UP)["outcome"]
    assert outcome["winner"] == 1
    return f"/api/pool/games/{outcome['record']}/review"


@pytest.fixture
def one_by_one(monkeypatch):
    monkeypatch.setattr("game.pool.coach.coach.PORTION_SECONDS", 0)


def test_a_lost_game_shows_its_turning_point_and_a_shot_that_wins(lost, hall, game, ada, bo, guest):
    missed, won = review_of(guest(), lost)["shots"]
    assert (missed["made"], missed["turning"], missed["reason"]) == (
        False,
        True,
        "Too soft: the 8 stopped short of the pocket.",
    )
    assert (missed["left"]["seat"], missed["left"]["text"]) == (1, "An easy shot for the opponent")
    assert (won["made"], won["turning"], won["better"], won["left"]) == (True, False, None, None)
    assert missed["chance"] < 0.1 < 0.9 < missed["better"]["chance"]
    assert ada.get(lost, **{"Accept-Language": "de"}).json["shots"][0]["reason"].startswith("Zu sanft")

    for player in (ada, bo):
        player.do(TABLE + "start_game")
    start = ada.get(lost.removesuffix("/review")).json["shots"][0]["start"]
    arrange(hall, balls=start, pocketed=BOTH_ON_THE_EIGHT, groups=SOLIDS_FIRST, turn=0, ball_in_hand=False)
    assert game.play(**missed["better"]["stroke"])["outcome"]["winner"] == 0


def test_it_is_worked_out_in_portions_and_kept(lost, ada, bo, one_by_one, monkeypatch):
    assert ada.get(lost).json == {"done": 0, "total": 2, "wait": 0, "shots": []}
    assert ada.do(lost)["done"] == 0
    complete = bo.do(lost)
    monkeypatch.delattr(rating, "rate")
    assert complete["done"] == 2
    assert ada.get(lost).json == ada.do(lost) == complete


def test_a_portion_that_another_viewer_stored_meanwhile_is_not_added_again(lost, ada, hall, one_by_one):
    record = lost.split("/")[-2]
    ada.do(lost)
    first = reviews.load(hall.store, record)
    hall.store.transact(lambda tx: reviews.extend(tx, record, 0, first))
    assert reviews.load(hall.store, record) == first


def test_a_second_viewer_is_told_to_wait_while_the_first_is_served(lost, ada, hall, clock):
    hall.counts.add(f"think/review-{lost.split('/')[-2]}", 1, 5, clock())
    assert ada.do(lost) == {"done": 0, "total": 2, "wait": 1, "shots": []}


def test_a_damaged_segment_is_worked_out_again(lost, ada, data, monkeypatch):
    monkeypatch.setattr(reviews, "SEGMENT_SHOTS", 1)
    complete = review_of(ada, lost)
    first, _ = sorted(data.glob("pool/reviews/*/*.json"))
    first.write_text("{")
    assert ada.get(lost).json["done"] == 0
    assert review_of(ada, lost) == complete


def test_no_review_is_worked_out_for_someone_in_a_game(lost, ada, bo, guest):
    for player in (ada, bo):
        player.do(TABLE + "start_game")
    assert ada.post(lost).refusal == (409, "no_help_now")
    assert review_of(guest(), lost)["done"] == 2


def test_a_race_has_no_review_until_it_is_over(hall, ada, bo):
    set_terms(hall, race_to=2)
    game = start_game(ada, bo)
    arrange(hall, balls=EIGHT_OVER_TOP_MIDDLE, pocketed=SOLIDS_CLEARED, groups=SOLIDS_FIRST, turn=1)
    game.play(**TOUCH_NOTHING)
    game.shooter.do(TABLE + "place_cue", x=500, y=300)
    assert game.play(**STRAIGHT_UP)["state"] == "playing"
    path = f"/api/pool/games/{tables.SHELF.load(hall.store, 1).running.record}/review"
    assert ada.post(path).refusal == ada.get(path).refusal == (404, "no_such_game")
    game.play(**TOUCH_NOTHING)
    ada.do(TABLE + "leave")
    _, won, broke = review_of(ada, path)["shots"]
    assert (won["made"], won["left"], broke["intent"], broke["behind_line"]) == (True, None, "break", True)


def test_a_guests_review_expires_with_the_game(hall, guest, clock, data):
    player = guest()
    table = player.do("/api/pool/computer", level=1)["id"]
    arrange(
        hall,
        table,
        balls=EIGHT_OVER_TOP_MIDDLE,
        pocketed=SOLIDS_CLEARED,
        groups=SOLIDS_FIRST,
        turn=0,
        intent=None,
    )
    record = Game([player], f"/api/pool/{table}/").play(**STRAIGHT_UP)["outcome"]["record"]
    review_of(player, f"/api/pool/games/{record}/review")
    assert list(data.glob("pool/reviews/*/*.json"))
    clock.jump(expiry.LIFETIME_SECONDS)
    for _ in range(expiry.SHARES):
        clock.jump(3600)
        expiry.remove_unclaimed(hall)
    assert list(data.glob("pool/reviews/*/*.json")) == []


def test_a_game_without_a_shot_has_an_empty_review(game, ada):
    record = ada.do(TABLE + "leave")["outcome"]["record"]
    assert ada.do(f"/api/pool/games/{record}/review") == {"done": 0, "total": 0, "wait": 0, "shots": []}


def test_a_review_leaves_some_of_the_thinking_of_an_address_for_its_games(lost, ada, hall, clock):
    hall.counts.add("thinking/60/127.0.0.1", 25_000, 60, clock())
    assert ada.do(lost) == {"done": 0, "total": 2, "wait": 60, "shots": []}
    clock.now += 61
    assert review_of(ada, lost)["done"] == 2


def test_a_game_of_the_first_format_is_reviewed(tmp_path, clock):
    data = shutil.copytree(Path(__file__).parents[2] / "formats/format-1", tmp_path / "first")
    [segment] = data.glob("pool/games/*/*.json")
    viewer = Visitor(through_app(create_app(from_environment(environment(data)), clock=clock)))
    viewer.session()
    [shot] = review_of(viewer, f"/api/pool/games/{segment.name.partition('-')[0]}/review")["shots"]
    assert (shot["intent"], shot["reason"]) == ("break", "The cue ball hit no ball at all.")
    assert shot["better"]["stroke"]["power"] == 1
