import html

import pytest

from game.pool import tables
from game.pool.rules.state import Terms
from tests.admin.panel import TABLE_FORM, carry_out, log_in, screen, words
from tests.pool.players import TOUCH_NOTHING
from tests.visitor import TABLE


def test_a_new_table_has_the_terms_given(admin, hall):
    carry_out(admin, "/tables/new", **TABLE_FORM)
    assert tables.SHELF.load(hall.store, 2).terms == Terms(
        name="Corner",
        blind=20,
        min_balance=100,
        turn_time=45,
        diameter=30,
        display=(900, 700),
        rules="standard",
        cloth="#00aa66",
        calculator=False,
    )
    assert "Table created: Corner" in screen(admin, "/")


def test_a_club_table_has_the_standard_rules_whatever_the_form_says(admin, hall):
    carry_out(admin, "/tables/1", **{**TABLE_FORM, "equipment": "9ft", "rules": "classic", "guide": "short"})
    terms = tables.SHELF.load(hall.store, 1).terms
    assert (terms.equipment, terms.rules, terms.guide) == ("9ft", "standard", "short")


@pytest.mark.parametrize(
    ("discipline", "equipment", "reason"),
    [
        ("nineball", "classic", "9-ball needs a club table"),
        ("nineball", "carom", "9-ball needs a club table"),
        ("carom", "9ft", "needs the carom table"),
        ("pool", "carom", "needs a table with pockets"),
    ],
)
def test_a_game_on_the_wrong_table_is_refused_with_the_reason(admin, discipline, equipment, reason):
    reply = admin.submit(
        "/admin/tables/1", **{**TABLE_FORM, "discipline": discipline, "equipment": equipment}
    )
    assert reason in words(reply)


def test_a_table_can_be_for_a_race_at_one_cushion(admin, ada):
    chosen = {"discipline": "carom", "equipment": "carom", "race_to": 3, "cushions": 1, "points": 15}
    carry_out(admin, "/tables/1", **{**TABLE_FORM, **chosen})
    assert chosen.items() <= ada.status(TABLE).items()


def test_fields_take_what_people_type(admin, hall):
    for field, typed, meant in [
        ("cloth", " #00AA66\u00a0", "#00aa66"),
        ("cloth", "＃ｆ００", "#ff0000"),
        ("blind", "\u3000+５０ ", 50),
        ("min_balance", "1\u202f500", 1500),
        ("min_balance", "1500,00", 1500),
        ("min_balance", TABLE_FORM["blind"], 20),
        ("min_balance", "1.000.000", 1_000_000),
        ("name", "  Gru\u0308n   <b> ", "Grün <b>"),
        ("calculator", "y", True),
    ]:
        carry_out(admin, "/tables/1", **{**TABLE_FORM, field: typed})
        assert getattr(tables.SHELF.load(hall.store, 1).terms, field) == meant


def test_a_wrong_field_is_named_with_its_range_and_the_input_is_kept(admin, hall):
    for field, typed, complaint in [
        ("blind", "0", "Blind (each player’s stake): Enter a whole number from 1 to 1 000 000 000."),
        ("blind", "9" * 5000, "Enter a whole number from 1 to"),
        ("blind", "1.000", "“1.000” can be read in two ways."),
        ("blind", "1,000", "“1,000” can be read in two ways."),
        ("blind", "10²", "Enter a whole number from 1 to"),
        ("min_balance", "19", "Minimum balance: Enter at least the blind, 20."),
        ("diameter", "45", "Ball diameter: Enter a whole number from 18 to 44."),
        ("turn_time", "7.5", "Turn time in seconds: Enter a whole number from 5 to 300."),
        ("width", "319", "Display width in pixels: Enter a whole number from 320 to 1600."),
        ("height", "1401", "Display height in pixels: Enter a whole number from 280 to 1400."),
        ("cloth", "green", "Cloth colour: Enter 3 or 6 hex digits"),
        ("name", " ", "Name: Enter 1 to 40 characters."),
        ("name", "x" * 41, "Name: Enter 1 to 40 characters."),
        ("name", "a\nb", "Name: Leave out control characters"),
        ("name", "a\u202eb", "Name: Leave out control characters"),
    ]:
        form = {**TABLE_FORM, field: typed}
        reply = admin.submit("/admin/tables/new", **form)
        assert reply.status == 422
        assert complaint in words(reply)
        assert all(f'value="{html.escape(value)}"' in reply.text for value in form.values())
    assert tables.SHELF.ids(hall.store, tables.PUBLIC) == [1]


def test_a_running_game_keeps_its_terms(admin, game):
    carry_out(admin, "/tables/1", **TABLE_FORM)
    assert (game.status["blind"], game.status["diameter"]) == (50, 28)
    assert game.players[0].do(TABLE + "leave")["blind"] == 20


def test_deleting_in_mid_game_refunds_half_the_pot_each_and_says_so(admin, game, hall):
    game.shoot(**TOUCH_NOTHING)
    assert "half the pot" in screen(admin, "/tables/1/delete")
    carry_out(admin, "/tables/1/delete")
    assert game.balances() == [1000, 1000]
    assert "went back" in game.players[0].get(TABLE + "get_status?since=1").json["message"]
    assert admin.submit("/admin/tables/1/delete").status == 404
    carry_out(admin, "/tables/new", **TABLE_FORM)
    assert tables.SHELF.ids(hall.store, tables.PUBLIC) == [2]


def test_a_damaged_table_is_named_and_only_its_open_pot_is_refunded(admin, game, data):
    ada, bo = game.players
    ada.do(TABLE + "leave")
    ada.do(TABLE + "sit")
    bo.do(TABLE + "start_game")
    assert game.balances() == [900, 1000]
    (data / "pool/tables/1.json").write_text("{")
    assert "pool/tables/1.json cannot be read" in screen(admin, "/tables")
    carry_out(admin, "/tables/1/delete")
    assert game.balances() == [950, 1050]


def test_a_refund_to_a_deleted_account_is_booked_out(admin, game, data):
    (data / "pool/tables/1.json").write_text("{")
    carry_out(admin, "/players/1/delete")
    carry_out(admin, "/tables/1/delete")
    assert (data / "1/stankonta.txt").read_text() == "0\n"
    assert game.players[1].balance() == 1000


def test_no_pot_is_guessed_while_the_winners_ledger_is_damaged(admin, game, data):
    game.players[0].do(TABLE + "leave")
    whole = (data / "2/ledger.json").read_bytes()
    for name in ("pool/tables/1.json", "2/ledger.json"):
        (data / name).write_text("{")
    assert "2/ledger.json is damaged" in words(admin.submit("/admin/tables/1/delete"))
    (data / "2/ledger.json").write_bytes(whole)
    carry_out(admin, "/tables/1/delete")
    assert game.balances() == [950, 1050]


def test_watching_is_no_heartbeat_even_in_a_players_browser(game, clock):
    ada = log_in(game.players[0])
    for _ in range(13):
        assert ada.get("/admin/tables/1/watch").status == 200
        assert ada.status("/admin/tables/1/")["you"] is None
        game.wait(clock, 2.5, polling=[1])
    assert ada.status("/admin/tables/1/")["outcome"]["reason"] == "walkover"


def test_the_feed_ends_in_json(admin, ada):
    assert ada.get("/admin/tables/1/get_status").refusal == (403, "admin_required")
    assert admin.get("/admin/tables/9/get_status").refusal == (404, "no_such_table")


@pytest.mark.usefixtures("game")
def test_the_overview_shows_who_is_where_and_what_is_at_stake(admin, visitor, clock):
    visitor().register("cy").get("/api/lobby/get_status?since=1")
    visitor().register("absent")
    shown = screen(admin, "/")
    for text in ("Online 3 Games running 1 Coins in play 100 Accounts 4", "ada Salon", "cy Lobby"):
        assert text in shown
    assert "In wallets 3,900" in screen(admin, "/books")
    clock.now += 91
    assert "Online 0" in screen(admin, "/")


def test_a_rejected_report_is_listed(admin, game):
    game.shoot(**TOUCH_NOTHING)
    assert game.players[1].post(TABLE + "shot_result", **{**game.true_report(), "first_hit": 3}).status == 409
    for path in ("/", "/rejected"):
        assert "bo Table 1, shot 1" in screen(admin, path)
