"""Battles, protection, garrisons and the market, through the API."""

import pytest

from game.realm import books
from game.realm.rules.state import KEPT_BALANCES
from game.realm.rules.trade import MAX_OFFERS
from tests.realm.rulers import API, arrange

DAY = 24 * 3600
PLENTY = dict.fromkeys(("food", "wood", "stone", "coal", "iron", "gold"), 100)


def news(player):
    return player.get(API + "/messages").json["messages"]


@pytest.mark.parametrize(
    ("attackers", "walls_left", "guards_left", "back_home", "status"),
    [(1, 1, 2, 4, "standing"), (3, 0, 1, 2, "standing"), (4, 0, 0, 1, "standing"), (5, 0, 0, 1, "defeated")],
)
def test_an_attacker_wins_only_with_soldiers_left(
    hall, players, ada, bo, attackers, walls_left, guards_left, back_home, status
):
    arrange(hall, bo, soldiers=2, buildings={"fortification": 2})
    attacker = ada.do(API + "/attack", target="bo", soldiers=attackers)
    defender = bo.get(API).json
    assert (attacker["soldiers"], attacker["points"]) == (back_home, status == "defeated")
    assert (defender["buildings"]["fortification"], defender["soldiers"]) == (walls_left, guards_left)
    assert (defender["status"], news(bo)[0]["other"]) == (status, "ada")


def test_a_lost_attack_tells_nothing_of_the_defence(hall, players, ada, bo):
    arrange(hall, bo, soldiers=500)
    arrange(hall, players[2], soldiers=0, buildings={"fortification": 2})
    for target in ("bo", "cy"):
        ada.do(API + "/attack", target=target, soldiers=2)
    second, first = ({**report, "other": None} for report in news(ada)[:2])
    assert first == second
    assert first["kind"] == "attack_lost"


def test_protection_lasts_fourteen_days(players, ada, visitor, clock):
    visitor().register("new").get(API)
    clock.now += 13 * DAY
    assert ada.post(API + "/attack", target="new", soldiers=1).refusal == (409, "cannot_be_attacked")
    clock.now += DAY
    assert ada.do(API + "/attack", target="new", soldiers=1)["points"] == 1


def test_attacking_ends_ones_own_protection(hall, players, ada, bo):
    arrange(hall, ada, protected_until=ada.get(API).json["day"] + 14)
    assert bo.post(API + "/attack", target="ada", soldiers=1).status == 409
    ada.do(API + "/attack", target="cy", soldiers=1)
    assert bo.post(API + "/attack", target="ada", soldiers=1).status == 200


def test_only_the_defeated_give_up_and_they_lose_their_points(hall, players, ada, bo):
    arrange(hall, players[2], soldiers=0)
    bo.do(API + "/attack", target="cy", soldiers=1)
    assert bo.post(API + "/give_up").refusal == (409, "realm_stands")
    arrange(hall, bo, soldiers=0)
    ada.do(API + "/attack", target="bo", soldiers=None)
    assert bo.post(API + "/build", building="farm").refusal == (409, "realm_fallen")
    assert bo.do(API + "/give_up")["status"] == "given_up"
    assert [row["login"] for row in ada.get(API + "/highscore").json["rows"]] == ["ada"]


def test_a_garrison_recruits_unless_it_is_paused_or_short(hall, players, ada, clock):
    def after_a_day():
        clock.now += DAY
        realm = ada.get(API).json
        idle = [(each["reason"], each["lacking"]) for each in realm["forecast"]["idle"]]
        return realm["soldiers"], realm["resources"]["gold"], idle

    arrange(hall, ada, resources={**PLENTY, "gold": 2})
    assert after_a_day() == (6, 1, [])
    ada.do(API + "/pause", paused=True)
    assert after_a_day() == (6, 1, [("paused", [])])
    ada.do(API + "/pause", paused=False)
    assert after_a_day() == (7, 0, [("upkeep", ["gold"])])
    assert after_a_day()[:2] == (7, 0)


def test_the_market_is_paged_filtered_and_cheapest_first(hall, players, ada):
    for number, player in enumerate(players):
        arrange(hall, player, resources=PLENTY)
        for price in range(1, MAX_OFFERS + 1):
            give = "stone" if number == 2 else "wood"
            player.do(API + "/offer", give=give, give_amount=1, want="food", want_amount=price)
    refused = ada.post(API + "/offer", give="wood", give_amount=1, want="food", want_amount=1)
    assert refused.refusal == (409, "too_many_offers")
    first, second = (ada.get(f"{API}/market?page={page}").json["offers"] for page in (1, 2))
    assert (len(first), len({offer["id"] for offer in first + second})) == (books.PAGE_SIZE, 30)
    wood = ada.get(API + "/market?give=wood&want=food").json["offers"]
    assert [offer["want_amount"] for offer in wood] == sorted(2 * [*range(1, MAX_OFFERS + 1)])


def test_a_long_absence_keeps_the_news_of_an_attack(hall, players, ada, bo, clock):
    arrange(hall, bo, buildings={"farm": 1})
    ada.do(API + "/attack", target="bo", soldiers=1)
    clock.now += 3650 * DAY
    bo.log_in("bo")
    kinds = [message["kind"] for message in news(bo)]
    assert (kinds.count("balance"), kinds.count("defended")) == (KEPT_BALANCES, 1)
