"""The genre's classic faults. Goods are conserved through all of them."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from game.hall.upkeep import deletion, moderation
from tests.realm.rulers import API, arrange, offered
from tests.web.routes import as_admin


def goods(players):
    total = Counter()
    for realm in (player.get(API).json for player in players):
        total.update(realm["resources"])
        for offer in realm["offers"]:
            total[offer["give"]] += offer["give_amount"]
    return total


def race(*calls):
    start = Barrier(len(calls))

    def run(call):
        player, action, body = call
        start.wait()
        return player.post(f"{API}/{action}", **body).status

    with ThreadPoolExecutor(len(calls)) as threads:
        return sorted(threads.map(run, calls))


def test_wood_is_spent_once(players, ada):
    before = goods(players)
    assert race(*[(ada, "send", {"to": "BO", "goods": {"wood": 6}})] * 4) == [200, 409, 409, 409]
    assert goods(players) == before


@pytest.mark.parametrize(("rival", "action"), [(2, "accept"), (0, "withdraw")])
def test_an_offer_goes_once(players, ada, bo, rival, action):
    before, offer = goods(players), offered(ada)
    assert set(bo.get(API + "/market").json["offers"][0]) == {
        "id",
        "give",
        "give_amount",
        "want",
        "want_amount",
    }
    assert race((bo, "accept", offer), (players[rival], action, offer)) == [200, 409]
    assert (goods(players), bo.get(API + "/market").json["total"]) == (before, 0)


def test_two_attacks_defeat_a_realm_once(hall, players, ada, bo):
    arrange(hall, ada, soldiers=4)
    offered(ada)
    before = goods(players)
    assert race(*[(each, "attack", {"target": "ada", "soldiers": None}) for each in players[1:]]) == [
        200,
        409,
    ]
    assert (goods(players), bo.get(API + "/market").json["total"]) == (before, 0)
    assert [row["points"] for row in bo.get(API + "/highscore").json["rows"]] == [1]
    assert ada.do(API + "/start_again")["status"] == "standing"
    protected, absent = (bo.post(API + "/attack", target=name, soldiers=1).json for name in ("ada", "nobody"))
    assert protected == absent


def test_a_trading_house_under_construction_is_already_the_only_one(hall, players, ada):
    arrange(hall, ada, buildings={}, resources={**ada.get(API).json["resources"], "wood": 10, "stone": 10})
    ada.do(API + "/build", building="trading_house")
    assert ada.post(API + "/build", building="trading_house").refusal == (409, "one_trading_house")


def test_forged_orders_change_nothing(players, ada):
    before = goods(players)
    for amount in (-1, 0, 1.5, "1,5", "1.000", "²", 10**30, "9" * 5000, True):
        assert ada.post(API + "/send", to="bo", goods={"wood": amount}).status in (400, 422)
    assert ada.post(API + "/send", to="Ada", goods={"wood": 1}).refusal == (422, "own_realm")
    assert ada.post(API + "/build", building="trading_house").refusal == (409, "one_trading_house")
    assert goods(players) == before


@pytest.mark.parametrize("remove", [moderation.ban, deletion.delete])
def test_a_removed_player_is_out_of_reach(hall, players, ada, bo, remove):
    offered(ada)
    hall.store.transact(lambda tx: remove(hall, tx, ada.uid))
    assert bo.get(API + "/market").json["total"] == 0
    assert bo.post(API + "/send", to="ada", goods={"wood": 1}).refusal == (404, "no_such_realm")


@pytest.mark.parametrize(("zone", "minutes"), [("Pacific/Honolulu", 1440), ("UTC", 5)])
def test_new_settings_neither_lose_nor_double_a_day(ada, clock, zone, minutes):
    today = ada.get(API).json["day"]
    assert as_admin(ada).submit("/admin/realm-days", zone=zone, minutes=minutes).status == 303
    assert ada.get(API).json["day"] == today
    clock.now += 60 * minutes
    assert ada.get(API).json["day"] == today + 1


def test_the_front_page_leads_to_the_realm(ada):
    assert 'href="/realm/"' in ada.get("/").text
