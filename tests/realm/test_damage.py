"""Files that cannot be read: whom they hold up, what they give away, and which are made again."""

import pytest

from admin import inspection
from game.hall.scores import leaderboard
from game.hall.upkeep import moderation
from tests.realm.rulers import API, arrange, offered

BOOK = "realm/market/wood-food.json"


def listed(player):
    return [offer["id"] for offer in player.get(API + "/market").json["offers"]]


@pytest.mark.parametrize("file", ["realm/realms/{}.json", "{}/account.json", "logins/ada.json"])
def test_a_damaged_player_looks_like_nobody_to_the_others(players, ada, bo, data, file):
    def replies(name):
        sent = bo.post(API + "/send", to=name, goods={"wood": 1})
        return sent.json, bo.post(API + "/attack", target=name, soldiers=1).json

    (data / file.format(ada.uid)).write_text("{")
    assert replies("ada") == replies("nobody")
    assert bo.do(API + "/send", to="cy", goods={"wood": 1})["resources"]["wood"] == 5


def test_a_damaged_realms_offer_leaves_the_market_and_its_goods_return_once_it_is_mended(
    players, ada, bo, data
):
    offer, file = offered(ada), data / f"realm/realms/{ada.uid}.json"
    sound = file.read_text()
    file.write_text("{")
    assert ada.get(API).refusal == (503, "damaged")
    assert bo.post(API + "/accept", **offer).refusal == (409, "offer_gone")
    assert listed(bo) == []
    file.write_text(sound)
    assert ada.do(API + "/withdraw", **offer)["resources"]["wood"] == 6


def test_a_refused_buyer_takes_no_sound_offer_off_the_market(players, ada, bo):
    offer = offered(ada)
    assert ada.post(API + "/accept", **offer).refusal == (409, "own_offer")
    assert bo.post(API + "/accept", offer="wood-food-0").refusal == (409, "offer_gone")
    assert bo.post(API + "/accept", offer="../x").refusal == (409, "offer_gone")
    assert listed(bo) == [offer["offer"]]


@pytest.mark.parametrize("first", ["look", "accept", "withdraw", "ban", "offer"])
def test_a_damaged_book_is_rebuilt_by_whatever_meets_it_first(hall, players, ada, bo, data, first):
    dear = offered(ada)
    cheap = bo.do(API + "/offer", give="wood", give_amount=2, want="food", want_amount=1)["offers"][0]["id"]
    bo.do(API + "/offer", give="food", give_amount=1, want="gold", want_amount=1)
    other_book = listed(bo)[0]
    (data / BOOK).write_text("{")
    left = [dear["offer"]] if first in ("look", "offer") else []
    if first == "offer":
        left.append(offered(players[2])["offer"])
    elif first == "ban":
        hall.store.transact(lambda tx: moderation.ban(hall, tx, ada.uid))
    elif first != "look":
        (bo if first == "accept" else ada).do(f"{API}/{first}", **dear)
    assert listed(bo) == [other_book, cheap, *left]
    assert inspection.damaged(hall) == []


def test_a_damaged_part_of_the_highscore_is_named_and_hides_no_other(hall, players, ada, bo, data):
    for victim in players[1:]:
        arrange(hall, victim, soldiers=0)
    ada.do(API + "/attack", target="cy", soldiers=1)
    part = leaderboard.document("realm", int(bo.uid)).key
    (data / part).write_text("{")
    assert ada.do(API + "/attack", target="bo", soldiers=1)["points"] == 2
    rows = [{"rank": 1, "login": "ada", "points": 2}]
    assert bo.get(API + "/highscore").json == {"rows": rows, "damaged": [part]}
    assert f"The file {part} is damaged" in bo.get("/realm/highscore").text
