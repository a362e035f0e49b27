from datetime import datetime
from random import Random

import pytest
from msgspec.structs import replace

from game.realm.calendar import Calendar, Era
from game.realm.rules import construction, days, founding
from game.realm.rules.catalogue import BUILDINGS, MINES, RESOURCES
from game.realm.rules.forecast import forecast
from game.realm.rules.state import Order

NOTHING = dict.fromkeys(RESOURCES, 0)


def new(**fields):
    return replace(founding.found("1", 0, Random(1)), **fields)


def any_realm(seed):
    rng = Random(seed)
    return new(
        resources={name: rng.choice([0, 3, rng.randrange(400)]) for name in RESOURCES},
        buildings={name: rng.randrange(8 if name in ("farm", "lumberjack") else 3) for name in BUILDINGS},
        queue=(Order(rng.choice(list(BUILDINGS)), rng.randint(1, 5)),),
    )


@pytest.mark.parametrize("seed", range(30))
def test_catching_up_equals_visiting_every_day(seed):
    daily = start = any_realm(seed)
    for day in range(1, 501):
        daily = days.advance(daily, day)
    assert days.advance(start, 500) == daily


def test_ten_years_of_one_minute_days_are_jumped_over(monkeypatch):
    worked, next_day = [], days.next_day
    monkeypatch.setattr(days, "next_day", lambda realm: worked.append(1) or next_day(realm))
    for seed in range(40):
        worked.clear()
        assert days.advance(any_realm(seed), 5_256_000).day == 5_256_000
        assert len(worked) < 2000


def test_three_days_of_building_yield_on_the_fourth():
    realm = construction.order(new(), "farm")
    assert [days.advance(realm, day).resources["food"] for day in (2, 3)] == [10, 12]


def test_a_lumberjack_eats_before_a_quarry():
    realm = new(resources={**NOTHING, "food": 1}, buildings={"lumberjack": 1, "quarry": 1})
    assert days.advance(realm, 1).resources == {**NOTHING, "wood": 1}


def test_a_garrison_uses_what_was_mined_the_same_day():
    buildings = dict.fromkeys((*MINES, "garrison"), 1)
    after = days.advance(new(resources={**NOTHING, "food": 5, "wood": 4}, buildings=buildings), 1)
    assert (after.soldiers, after.resources) == (1, NOTHING)


def test_a_defeated_realm_stands_still():
    fallen = new(status="defeated", buildings={"farm": 1})
    assert days.advance(fallen, 3) == fallen


def test_mines_share_scarce_supplies_evenly():
    realm = new(buildings={"farm": 2, "lumberjack": 3, **dict.fromkeys(MINES, 1)})
    mined = [days.advance(realm, 400).resources[name] for name in ("coal", "iron", "gold")]
    assert 100 <= min(mined) >= max(mined) - 1


def test_the_order_that_leaves_no_way_to_wood_is_marked():
    assert not forecast(new()).options[0].strands
    assert forecast(construction.order(new(), "farm")).options[0].strands


@pytest.mark.parametrize(("date", "hours"), [("2027-03-28", 23), ("2027-10-31", 25)])
def test_a_day_with_a_clock_change_is_one_day(date, hours):
    calendar, day = Calendar((Era(zone="Europe/Berlin"),)), datetime.fromisoformat(date).toordinal()
    start = calendar.start(day).timestamp()
    assert [calendar.day_at(start + at) - day for at in (-1, 0, hours * 3600 - 1, hours * 3600)] == [
        -1,
        0,
        0,
        1,
    ]
