import random

import pytest
from msgspec import convert

from game.pool.coach.fair_play import SURVEY_SECONDS
from game.pool.rules import placement, rack
from game.pool.rules.disciplines.carom import is_point
from game.pool.rules.equipment import named
from game.pool.rules.shot import Stroke
from tests.arrange import arrange, layout
from tests.pool.players import SOLIDS_FIRST, STRAIGHT_UP
from tests.visitor import TABLE

HINT = "/api/pool/hint"
CLASSIC = {"discipline": "pool", "equipment": "classic"}
TWO_POTS = layout(cue=(500, 300), b3=(500, 130), b12=(850, 470))
SCATTERED = layout(
    cue=(500, 300), b1=(500, 130), b2=(200, 200), b3=(300, 420), b8=(640, 260), b9=(800, 450), b10=(860, 140)
)
ON_A_CLUB_TABLE = [(0.9, 0.5), None, (1.5, 0.35), (0.4, 0.7)]
CAROM = {"discipline": "carom", "equipment": "carom", "balls": [(0.6, 0.5), (1.1, 0.9), (2.2, 0.4)]}


def carried_out(hint, balls, equipment="classic"):
    return named(equipment, 28).simulate(
        (hint["spot"] or balls[0], *balls[1:]), convert(hint["stroke"], Stroke)
    )


@pytest.mark.parametrize(
    ("asked", "ball"),
    [
        ({**CLASSIC, "balls": TWO_POTS, "targets": [12]}, 12),
        ({**CLASSIC, "balls": layout(cue=(500, 300), b8=(500, 130)), "diameter": 28}, 8),
        ({"discipline": "nineball", "equipment": "7ft", "balls": ON_A_CLUB_TABLE, "diameter": 0.05715}, 2),
    ],
)
def test_a_hint_pots_the_ball_that_it_names(guest, asked, ball):
    hint = guest().do(HINT, **asked)
    assert (hint["intent"], hint["ball"], hint["spot"]) == ("pot", ball, None)
    assert carried_out(hint, asked["balls"], asked["equipment"]).pocketed[0] == (ball, hint["pocket"])
    assert f"the {ball} " in hint["reason"]
    assert 0.4 < hint["chance"] <= 1


def test_a_hint_sends_the_eight_to_its_required_pocket_though_another_is_easier(ada):
    balls = layout(cue=(500, 300), b8=(600, 220))
    easiest = ada.do(HINT, **CLASSIC, balls=balls)["pocket"]
    hint = ada.do(HINT, **CLASSIC, balls=balls, pocket=4)
    assert (easiest != 4, carried_out(hint, balls).pocketed) == (True, ((8, 4),))


def test_a_ball_in_hand_is_placed_where_it_may_lie(ada):
    balls = (None, *TWO_POTS[1:])
    hint = ada.do(HINT, **CLASSIC, balls=balls, ball_in_hand=True, behind_line=True)
    assert placement.problem(balls, hint["spot"], named("classic", 28).table, behind_line=True) is None
    assert (hint["ball"], hint["pocket"]) in carried_out(hint, balls).pocketed


def test_a_hint_at_carom_scores_with_the_ball_that_was_named(ada):
    hint = ada.do(HINT, **CAROM, cue=1)
    assert (hint["intent"], hint["stroke"]["cue"]) == ("point", 1)
    assert is_point(carried_out(hint, CAROM["balls"], "carom").contacts, 3)


@pytest.mark.parametrize(
    ("asked", "status", "cause"),
    [
        ({"balls": layout(cue=(500, 300), b3=(510, 300))}, 422, "balls 0 and 3 overlap"),
        ({"balls": layout(cue=(500, 300), b3=(10, 300))}, 422, "ball 3 is not on the cloth"),
        ({"balls": layout(b3=(500, 300))}, 422, "the cue ball is not on the table"),
        ({"balls": layout(cue=(500, 300))}, 422, "no ball to play for"),
        ({"targets": [0, 4, -1, 99]}, 422, "no ball to play for"),
        ({"cue": 1}, 422, "only carom"),
        ({**CAROM, "balls": CAROM["balls"][:2]}, 422, "carom needs exactly"),
        ({"discipline": "nineball"}, 400, "9-ball needs a club table"),
        ({"diameter": 3}, 400, "diameter"),
        ({"balls": [None] * 17}, 400, "balls"),
        ({"balls": [(1e300, 0)]}, 400, "balls"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(ada, asked, status, cause):
    refused = ada.post(HINT, **{**CLASSIC, "balls": TWO_POTS, **asked})
    assert refused.status == status
    assert cause in refused.text


def test_a_player_has_no_hint_until_their_game_is_over(game, ada):
    assert ada.post(HINT, **CLASSIC, balls=TWO_POTS).refusal == (409, "no_help_now")
    ada.do(TABLE + "leave")
    assert ada.post(HINT, **CLASSIC, balls=TWO_POTS).status == 200


def test_a_game_against_the_computer_is_no_obstacle(hall, ada):
    arrange(hall, ada.do("/api/pool/computer", level=1)["id"], balls=TWO_POTS, turn=0, intent=None)
    assert ada.post(HINT, **CLASSIC, balls=TWO_POTS).status == 200


def test_a_second_browser_has_no_hint_for_a_running_games_position(hall, game, ada, guest):
    def ask(balls):
        return guest().post(HINT, **CLASSIC, balls=balls)

    arrange(hall, balls=SCATTERED, groups=SOLIDS_FIRST, turn=0, ball_in_hand=False)
    roughly = [at and (at[0] + 12, at[1] - 9) for at in SCATTERED]
    mirrored = [at and (1000 - at[0], at[1]) for at in SCATTERED]
    renumbered = [SCATTERED[0], *reversed(SCATTERED[1:])]
    for balls in (SCATTERED, roughly, mirrored, renumbered, SCATTERED[:10]):
        assert ask(balls).refusal == (409, "position_in_play")
    assert ask(TWO_POTS).status == 200
    # No time passes, so these are found without another survey.
    game.shoot(**STRAIGHT_UP)
    after = game.true_report()["balls"]
    assert ask(after).refusal == (409, "position_in_play")
    ada.do(TABLE + "leave")
    assert ask(after).status == 200


def test_the_tables_are_surveyed_only_now_and_then(hall, game, guest, clock, monkeypatch):
    arrange(hall, balls=SCATTERED)
    listed, keys = [], hall.store.keys
    monkeypatch.setattr(hall.store, "keys", lambda folder="": listed.append(folder) or keys(folder))
    for seconds, surveys in ((0, 1), (1, 1), (SURVEY_SECONDS, 2)):
        clock.now += seconds
        assert guest().post(HINT, **CLASSIC, balls=SCATTERED).status == 409
        assert listed.count("pool/hosted") == surveys


def test_a_rack_has_its_hint_while_others_are_breaking(game, guest):
    balls = rack.rack(random.Random(0), named("classic", 28).table)
    hint = guest().do(HINT, **CLASSIC, balls=balls, ball_in_hand=True, behind_line=True)
    assert (hint["intent"], hint["stroke"]["power"]) == ("break", 1)


def test_an_address_that_has_had_its_thinking_is_told_when_to_come_back(hall, ada, clock):
    hall.counts.add("thinking/60/127.0.0.1", 30_000, 60, clock())
    assert ada.post(HINT, **CLASSIC, balls=TWO_POTS).refusal == (429, "too_many")
