import json
import re

import pytest

from tests.arrange import arrange, layout, set_terms
from tests.pool.links import code, link
from tests.pool.players import TOUCH_NOTHING, start_game

SPOTS = {0: (500, 300), 1: (500.1234, 120), 15: (200, 450)}


def settings(page):
    return json.loads(re.search(r'id="page-settings"[^>]*>(.*?)</script>', page.text, re.DOTALL)[1])["page"]


@pytest.mark.parametrize("appended", ["", ".", ").", "%E2%80%9C,", "_*", "%20!"])
def test_a_link_names_its_position_whatever_punctuation_follows(visitor, appended):
    page = settings(visitor().get(link(SPOTS, diameter=36, hand="free", targets="15-1") + appended))
    assert page["position"] == {
        "balls": [pytest.approx(SPOTS[ball], abs=1e-9) if ball in SPOTS else None for ball in range(16)],
        "hand": "free",
        "targets": [1, 15],
        "pocket": None,
        "cue": 0,
    }
    assert (page["table"]["diameter"], page["hasOwnBalls"]) == (36, True)


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        (link(SPOTS)[:-1], "its end is missing"),
        (link(SPOTS)[:-11], "its end is missing"),
        ("/pool/practice?position=", "its end is missing"),
        ("/pool/practice?position=%3Cb%3E" + code(SPOTS), "only letters and digits"),
        (link(SPOTS) + code(SPOTS), "ball 15 appears twice"),
        (link({**SPOTS, 2: (510, 300)}), "balls 0 and 2 overlap"),
        (link({**SPOTS, 2: (20, 300)}), "ball 2 is off the table"),
        (link({0: (1, 1), 12: (2, 1)}, discipline="nineball", equipment="9ft"), "no ball 12"),
        (link({0: (1, 1), 2: (2, 1)}, equipment="carom"), "all three balls"),
        (link(SPOTS, cue=1), "only carom"),
        (link(SPOTS, targets="1-2"), "targets must be"),
    ],
)
def test_a_wrong_link_is_refused_with_its_cause(visitor, address, cause):
    page = visitor().get(address)
    assert (page.status, cause in page.text) == (422, True)


def test_a_shot_of_a_game_opens_exactly_on_that_games_table(hall, visitor):
    set_terms(hall, diameter=34, cloth="#aa2222", guide="none")
    game = start_game(visitor().register("ada"), visitor().register("ben"))
    balls = layout(cue=(500 + 1 / 3, 300), b8=(200, 450), b9=(800, 450))
    solids = [(ball, 0) for ball in range(1, 8)]
    arrange(hall, balls=balls, ball_in_hand=False, turn=0, groups=("solids", "stripes"), pocketed=solids)
    game.play(**TOUCH_NOTHING)
    record = game.players[0].do(game.table + "leave")["outcome"]["record"]
    set_terms(hall, diameter=28, cloth="#1f7a4d")

    page = settings(visitor().get(f"/pool/practice?game={record}&shot=1"))
    assert page["position"]["balls"] == [at and list(at) for at in balls]
    assert page["position"]["pocket"] == 4
    assert [page["table"][name] for name in ("diameter", "cloth", "guide")] == [34, "#aa2222", "full"]
    assert "no shot 2" in visitor().get(f"/pool/practice?game={record}&shot=2").text
    assert visitor().get("/pool/practice?game=../x").status == 404
