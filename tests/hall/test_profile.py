import gzip
import re
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.hall.people.avatars import Avatar
from game.hall.upkeep import deletion, moderation
from game.pool.rules.state import EndReason
from game.web.assets import STATIC
from game.web.pages import avatar_display
from game.web.pages.charts import chart
from tests.arrange import arrange
from tests.hall.finished import COMPUTER, finish, register
from tests.pool.players import start_game
from tests.visitor import TABLE


def test_a_game_at_the_table_reaches_the_profile_with_its_replay(hall, ada, bo, visitor):
    game = start_game(ada, bo)
    arrange(hall, shots=30)
    bo.do(TABLE + "leave")
    outcome = game.status["outcome"]
    assert outcome["ratings"] == [16, -16]
    [past] = visitor().get("/api/players/BO/history").json["games"]
    assert (past["outcome"], past["change"], past["opponents"][0]["login"]) == ("lost", -16, "ada")
    page, replay = visitor().get("/players/ada").text, f"/pool/games/{outcome['record']}"
    for part in (f'href="{replay}"', 'href="/players/bo"', "Given up", "from 1200 to 1216"):
        assert part in page
    assert visitor().get(replay).status == 200


def test_the_history_is_paged_newest_first(hall, clock, visitor):
    [ada] = register(hall, "ada")
    for number in range(25):
        finish(hall, ada, COMPUTER, at=number)
    pages = [visitor().get(f"/api/players/ada/history?page={page}").json for page in (1, 2)]
    assert [game["at"] for page in pages for game in page["games"]] == list(range(25))[::-1]
    assert 'href="/players/ada?page=2#history"' in visitor().get("/players/ada").text


def test_a_deleted_opponent_and_an_unreadable_game_keep_their_rows(hall, visitor, data):
    ada, gone = register(hall, "ada", "Zebedee")
    finish(hall, ada, gone, id="a" * 12)
    finish(hall, ada, gone)
    hall.store.transact(lambda tx: deletion.delete(hall, tx, gone.uid))
    (data / f"results/aa/{'a' * 12}.json").write_text("{")
    page = visitor().get("/players/ada").text
    assert ("Deleted account" in page, "cannot be read" in page, "Zebedee" in page) == (True, True, False)
    assert visitor().get("/api/players/Zebedee").refusal == (404, "no_such_player")


def test_pool_has_words_for_every_ending(app):
    with app.test_request_context():
        words = app.jinja_env.get_template("pool/history.html").module
        assert len({words.ending("pool", reason) for reason in get_args(EndReason)} - {""}) == len(
            get_args(EndReason)
        )


def test_the_own_ledger_is_paged_and_keeps_the_admins_notes_back(hall, ada, visitor):
    hall.store.transact(
        lambda tx: [moderation.adjust_balance(hall, tx, ada.uid, 1, "a private note") for _ in range(10)]
    )
    assert ada.get("/api/ledger?page=2").json["lines"][0]["kind"] == "grant"
    assert "Changed by the admin" in ada.get("/account").text
    assert "private note" not in ada.get("/account").text + ada.get("/api/ledger").text
    assert visitor().get("/api/ledger").refusal == (401, "login_required")


def test_the_account_page_outlives_a_damaged_ledger(ada, data):
    (data / "1/ledger.json").write_text("{")
    page = ada.get("/account")
    assert (page.status, "1/ledger.json cannot be read" in page.text) == (200, True)


def test_an_avatar_reaches_the_table_and_can_be_given_back(ada, bo):
    game = start_game(ada, bo)
    assert ada.do("/api/avatar", avatar="owl")["user"]["avatar"] == "owl"
    assert game.status["seats"][0]["avatar"] == "owl"
    assert ada.submit("/account/avatar", avatar="").status == 303
    assert game.status["seats"][0]["avatar"] is None


@pytest.mark.parametrize("avatar", ["computer", "../icon", "", "Fox"])
def test_only_the_offered_avatars_can_be_chosen(ada, avatar):
    assert ada.post("/api/avatar", avatar=avatar).refusal == (422, "no_such_avatar")


def test_every_avatar_has_a_name_and_a_small_picture():
    pictures = {path.stem: path.read_bytes() for path in (STATIC / "hall/avatars").iterdir()}
    assert set(avatar_display.NAMES) == {None, *get_args(Avatar)}
    assert set(pictures) == {"guest", "computer", *get_args(Avatar)}
    assert max(len(gzip.compress(picture)) for picture in pictures.values()) < 600


@given(st.lists(st.integers(-200, 3200), min_size=2, max_size=101))
def test_the_curve_stays_between_a_few_labelled_lines(curve):
    points, levels = chart(curve)
    assert (points[0][0], points[-1][0], levels[0][1], levels[-1][1]) == (0, 100, 100, 0)
    assert levels[0][0] < min(curve) <= max(curve) < levels[-1][0]
    assert len(levels) < 10
    assert points[curve.index(max(curve))][1] == min(y for _, y in points)


def test_links_and_pictures_stay_below_a_sub_path(app, hall):
    finish(hall, *register(hall, "ada"), COMPUTER)
    page = app.test_client().get("/players/ada", base_url="http://localhost/spiele").text
    addresses = re.findall(r'(?:href|src)="(/[^"]*)"', page)
    assert "/spiele/static/hall/avatars/computer.svg" in addresses
    assert [address for address in addresses if not address.startswith("/spiele/")] == []
