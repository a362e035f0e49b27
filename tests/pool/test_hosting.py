"""Quick play and private tables."""

import pytest

from game.hall.money.audit import audit
from game.hall.upkeep import moderation, sweeper
from game.pool import tables
from game.pool.rules.state import Terms
from tests import places
from tests.arrange import set_terms
from tests.pool.players import start_game
from tests.visitor import PASSWORD, TABLE

QUICK_PLAY, INVITE = "/api/pool/quick_play", "/api/pool/invite"


@pytest.fixture
def dearer_table(hall):
    hall.store.transact(lambda tx: tables.create(tx, Terms(name="Dearer", blind=200, min_balance=200)))


def api(status):
    return f"/api/pool/{status['id']}/"


def leftovers(hall):
    return [
        key for folder in ("codes", "pool/hosted", "pool/hosts", "chat") for key in hall.store.keys(folder)
    ]


def test_quick_play_takes_the_cheapest_free_table_and_keeps_that_seat(dearer_table, ada):
    assert [(status["id"], status["you"]) for status in (ada.do(QUICK_PLAY), ada.do(QUICK_PLAY))] == [
        (1, 0)
    ] * 2


def test_quick_play_prefers_a_player_who_is_waiting(dearer_table, ada, bo):
    ada.do("/api/pool/2/sit")
    assert bo.do(QUICK_PLAY)["id"] == 2


def test_quick_play_passes_over_an_absent_player_and_a_table_too_dear(hall, dearer_table, ada, bo, clock):
    ada.do(TABLE + "sit")
    clock.now += 10
    assert bo.do(QUICK_PLAY)["id"] == 2
    bo.do("/api/pool/2/leave")
    set_terms(hall, 2, min_balance=5000)
    assert bo.do(QUICK_PLAY)["id"] == 1


def test_quick_play_says_why_it_found_nothing(hall, game, visitor):
    cy = visitor().register("cy")
    assert cy.post(QUICK_PLAY).refusal == (409, "no_free_table")
    hall.store.transact(lambda tx: tables.create(tx, Terms(name="Dear", min_balance=5000)))
    assert cy.post(QUICK_PLAY).refusal == (409, "balance_too_low")


def test_an_invitation_is_an_unlisted_copy_where_a_friend_plays_for_the_stake(hall, dearer_table, ada, bo):
    status = ada.do(INVITE, table=2)
    assert (status["kind"], status["name"], status["blind"], status["you"]) == ("private", "Dearer", 200, 0)
    assert [table["id"] for table in bo.get("/api/pool/tables").json["tables"]] == [1, 2]
    assert bo.get(status["invite"]["link"]).headers["Location"] == f"/pool/{status['id']}"
    bo.do(api(status) + "sit")
    bo.do(api(status) + "start_game")
    assert (audit(hall).pots, audit(hall).problems) == (400, [])
    bo.do(api(status) + "leave")
    assert [ada.balance(), bo.balance()] == [1200, 800]


def test_a_private_table_is_no_model_for_another(ada, bo):
    private = ada.do(INVITE, table=1)
    assert bo.post(INVITE, table=private["id"]).refusal == (404, "no_such_table")


def test_the_link_survives_registering(ada, visitor):
    friend = visitor()
    page = friend.get(ada.do(INVITE, table=1)["invite"]["link"]).headers["Location"]
    assert f"/login?next={page}" in friend.get(page).text
    assert f"/register?next={page}" in friend.get(f"/login?next={page}").text
    assert friend.submit(f"/register?next={page}", login="cy", password=PASSWORD).headers["Location"] == page


def test_an_account_has_one_invitation_at_a_time(hall, dearer_table, ada, bo):
    first = ada.do(INVITE, table=1)
    assert ada.do(INVITE, table=1)["id"] == first["id"]
    second = ada.do(INVITE, table=2)
    assert bo.get(first["invite"]["link"]).status == 404
    assert tables.SHELF.ids(hall.store, tables.HOSTED) == [second["id"]]
    bo.do(api(second) + "sit")
    assert ada.do(INVITE, table=1)["id"] == second["id"]


def test_inviting_gives_up_a_waiting_seat_but_not_a_game(hall, ada, bo):
    ada.do(TABLE + "sit")
    private = ada.do(INVITE, table=1)
    assert bo.status()["seats"] == [None, None]
    ada.do(api(private) + "leave")
    start_game(ada, bo)
    before = leftovers(hall)
    assert bo.post(INVITE, table=1).refusal == (409, "seated_elsewhere")
    assert leftovers(hall) == before


def test_the_hosts_seat_is_held_for_ten_minutes_but_not_in_a_game(ada, bo, clock):
    table = api(ada.do(INVITE, table=1))
    clock.now += 599
    assert bo.do(table + "sit")["state"] == "ready"
    assert bo.post(table + "start_game").refusal == (409, "opponent_away")
    ada.do(table + "start_game")
    for _ in range(12):
        clock.now += 2.5
        status = bo.status(table)
    assert status["outcome"]["reason"] == "walkover"


@pytest.mark.parametrize("noticed_by", ["sweeper", "visit"])
def test_an_idle_private_table_goes_and_leaves_nothing_behind(hall, ada, bo, clock, noticed_by):
    table = api(ada.do(INVITE, table=1))
    ada.do(table + "chat", text="hello?")
    for seconds, remains in ((600, True), (599, True), (1, False)):
        clock.now += seconds
        sweeper.sweep(hall) if noticed_by == "sweeper" else bo.get(table + "get_status")
        assert bool(leftovers(hall)) == remains
    assert ada.do(INVITE, table=1)["you"] == 0


def test_deleting_the_original_closes_its_copies_and_refunds_them(hall, ada, bo):
    table = api(ada.do(INVITE, table=1))
    bo.do(table + "sit")
    bo.do(table + "start_game")
    hall.store.transact(lambda tx: places.close(hall, tx, 1))
    assert (leftovers(hall), ada.balance(), bo.balance(), audit(hall).problems) == ([], 1000, 1000, [])
    assert ada.get(table + "get_status").refusal == (404, "no_such_table")


def test_a_ban_resigns_a_private_game_and_closes_one_against_the_computer(hall, ada, bo):
    table = api(ada.do(INVITE, table=1))
    bo.do(table + "sit")
    bo.do(table + "start_game")
    ada.status(table)
    computer = api(ada.do("/api/pool/computer", level=1))
    hall.store.transact(lambda tx: moderation.ban(hall, tx, ada.uid))
    assert (bo.balance(), bo.get(computer + "get_status").status) == (1050, 404)


def test_a_guest_may_watch_but_not_stake(ada, visitor):
    guest = visitor()
    guest.get("/pool/1")
    guest.session()
    for path in (TABLE + "sit", QUICK_PLAY, INVITE):
        assert guest.post(path, table=1).refusal == (401, "login_required")


def test_quick_play_stakes_nobody_who_has_not_seen_the_blind(dearer_table, ada, bo):
    bo.do("/api/pool/2/sit")
    ada.do(QUICK_PLAY)
    assert bo.do("/api/pool/2/start_game")["state"] == "ready"
    assert ada.do("/api/pool/2/start_game", blind=200)["state"] == "playing"


def test_returning_to_an_older_invitation_is_no_consent_to_its_blind(dearer_table, ada, bo):
    table = api(ada.do(INVITE, table=2))
    bo.do(table + "sit")
    ada.do(table + "leave")
    assert api(ada.do(INVITE, table=1)) == table
    assert bo.do(table + "start_game")["state"] == "ready"


def test_a_new_invitation_has_the_terms_of_the_day(hall, ada):
    ada.do(INVITE, table=1)
    set_terms(hall, blind=10)
    assert ada.do(INVITE, table=1)["blind"] == 10
    assert ada.post(TABLE + "sit").refusal == (409, "seated_in_private")


def test_a_host_whose_table_others_have_taken_over_can_invite_again(ada, bo, visitor):
    table = api(ada.do(INVITE, table=1))
    ada.do(table + "leave")
    game = start_game(bo, visitor().register("cy"), table)
    assert api(ada.do(INVITE, table=1)) != table
    assert game.status["state"] == "playing"


def test_a_deleted_accounts_words_go_from_every_table(ada, bo):
    ada.do(TABLE + "sit")
    ada.do(TABLE + "chat", text="anyone?")
    ada.do(INVITE, table=1)
    ada.do("/api/delete_account", password=PASSWORD)
    assert "anyone?" not in bo.get(TABLE + "chat").text
