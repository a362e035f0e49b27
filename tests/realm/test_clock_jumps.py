"""The system clock is set back, a little or after a jump of 20 days."""

from game.hall.upkeep import moderation
from game.realm import calendar, documents
from game.realm.rules import unread
from tests.realm.rulers import API, arrange, offered

DAY = 24 * 3600


def stored(hall, player):
    return hall.store.get(documents.document(player.uid))


def seen(hall, player):
    assert player.get(API).status == 200
    return stored(hall, player)


def test_a_step_back_over_midnight_yields_no_day_twice(hall, clock, ada):
    ada.get(API)
    arrange(hall, ada, buildings={"farm": 1})
    clock.now += DAY - clock.now % DAY
    paid = seen(hall, ada)
    for step in (-3600, 7200):
        clock.now += step
        assert seen(hall, ada) == paid


def test_after_a_corrected_jump_a_realm_goes_on_day_by_day(hall, clock, ada):
    today = seen(hall, ada).day
    arrange(hall, ada, buildings={"farm": 1}, land=("grass",) * 24, protected_until=today + 25)
    clock.now += 20 * DAY
    ada.do(API + "/build", building="farm")
    ahead = stored(hall, ada)
    clock.now -= 20 * DAY
    realm = seen(hall, ada)
    assert (realm.day, realm.protected_until, realm.resources) == (today, today + 5, ahead.resources)
    assert [order.ready for order in realm.queue] == [order.ready - 20 for order in ahead.queue]
    assert {message.day for message in (*realm.events, *realm.balances)} == {today}
    assert 0 < ada.get(API).json["next_day"] - clock.now <= DAY
    clock.now += DAY
    assert seen(hall, ada).resources["food"] > realm.resources["food"]


def test_the_next_day_follows_settings_that_were_changed_during_the_jump(hall, clock, ada):
    ada.get(API)
    hourly = calendar.load(hall.store).changed("UTC", 60, clock.now + 20 * DAY)
    hall.store.transact(lambda tx: tx.put(calendar.CALENDAR, hourly))
    assert 0 < ada.get(API).json["next_day"] - clock.now <= 3600


def test_offers_stand_and_news_stays_read_or_unread(hall, clock, players):
    ada, bo, _ = players
    clock.now += 20 * DAY
    offer = offered(ada)
    bo.do(API + "/send", to="ada", goods={"wood": 1})
    ada.get("/realm/messages")
    bo.do(API + "/send", to="ada", goods={"wood": 1})
    clock.now -= 20 * DAY
    assert unread.count(seen(hall, ada)) == 1
    ada.get("/realm/messages")
    bo.do(API + "/accept", **offer)
    assert (unread.count(stored(hall, ada)), stored(hall, ada).offers) == (1, ())


def test_a_realm_that_fell_in_the_future_starts_again_today(hall, clock, ada):
    today = seen(hall, ada).day
    arrange(hall, ada, status="defeated", day=today + 20)
    assert ada.do(API + "/start_again")["day"] == today


def test_a_damaged_calendar_dates_no_realm_back(hall, data, ada):
    realm = seen(hall, ada)
    (data / "realm/calendar.json").write_text("{")
    hall.store.transact(lambda tx: moderation.ban(hall, tx, ada.uid))
    assert stored(hall, ada) == realm
