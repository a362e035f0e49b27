"""Stakes and ratings, and what the hall and its admin do to rooms."""

import pytest

from game.hall.upkeep import moderation
from tests import places
from tests.hall.finished import establish
from tests.rooms.players import FOOLS_MATE, OPENING, SLOWER_MATE, books_hold, ending, open_room, play, start
from tests.visitor import PASSWORD
from tests.web.routes import as_admin


def test_a_stake_needs_two_accounts_who_agree_and_can_pay(hall, ada, bo, guest):
    assert guest().post("/api/rooms", game="chess", rated=True).refusal == (403, "accounts_only")
    assert ada.post("/api/rooms", game="chess", stake=1001).refusal == (409, "balance_too_low")
    room, second = open_room(ada, stake=600), open_room(ada, stake=600)
    assert guest().post(room + "join", stake=600).refusal == (403, "accounts_only")
    for agreed in (None, 60):
        assert bo.post(room + "join", stake=agreed).refusal == (409, "stake_not_agreed")
    begun = bo.do(room + "join", stake=600)
    assert (begun["pot"], begun["balance"], begun["clock"]["minutes"]) == (1200, 400, 10)
    assert bo.post(second + "join", stake=600).refusal == (409, "balance_too_low")
    assert books_hold(hall)
    ada.do(room + "resign")
    assert bo.post(second + "join", stake=600).refusal == (409, "opponent_cannot_pay")


def test_a_staked_game_does_not_begin_against_someone_long_gone(clock, ada, bo):
    room = open_room(ada, stake=10)
    clock.now += 121
    assert bo.post(room + "join", stake=10).refusal == (409, "opponent_away")
    ada.status(room)
    assert bo.do(room + "join", stake=10)["state"] == "playing"


def test_a_rematch_takes_the_stake_only_when_both_have_agreed_to_it(hall, ada, bo):
    room = start(ada, bo, stake=100)
    ada.do(room + "resign")
    assert bo.do(room + "rematch", stake=100)["balance"] == 1100
    assert ada.post(room + "rematch", stake=10).refusal == (409, "stake_not_agreed")
    assert ada.do(room + "rematch")["pot"] == 200
    assert (ada.balance(), bo.balance(), books_hold(hall)) == (800, 1000, True)


def test_a_rated_game_shows_in_profile_ledger_and_leaderboard(hall, ada, bo):
    establish(hall, ada, bo, game="chess")
    outcome = play(start(ada, bo, stake=50, rated=True), ada, bo, SLOWER_MATE)["outcome"]
    assert (outcome["ratings"], outcome["prize"], bo.balance(), books_hold(hall)) == (
        [-16, 16],
        100,
        1050,
        True,
    )
    leaders = ada.get("/api/leaderboard?game=chess").json["leaders"]
    assert [leader["player"]["login"] for leader in leaders] == ["bo", "ada"]
    assert ada.get("/api/leaderboard?game=morris").json["leaders"] == []
    assert f'href="/rooms/games/{outcome["record"]}"' in ada.get("/players/bo").text
    for page in ("/players/bo", "/account", "/leaderboard"):
        assert "Schach" in bo.get(page + "?lang=de").text


@pytest.mark.parametrize(("plies", "ratings"), [(2, None), (5, None), (6, [16, -16])])
def test_a_game_is_rated_once_both_have_moved_three_times(ada, bo, plies, ratings):
    room = start(ada, bo, rated=True)
    play(room, ada, bo, OPENING[:plies])
    assert bo.do(room + "resign")["outcome"]["ratings"] == ratings


def test_a_game_that_is_called_off_is_neither_rated_nor_a_draw(hall, ada, bo):
    room_id = play(start(ada, bo, rated=True), ada, bo, OPENING)["id"]
    hall.store.transact(lambda tx: places.close(hall, tx, room_id))
    records = ada.get("/api/players/ada").json["records"]
    assert [one for one in records if one["draws"] or one["rating"]] == []


def test_a_casual_game_counts_but_moves_no_rating(ada, bo):
    room = start(ada, bo)
    play(room, ada, bo, OPENING)
    ada.do(room + "offer_draw")
    assert bo.do(room + "offer_draw")["outcome"]["ratings"] is None
    [record] = ada.get("/api/players/ada").json["records"]
    assert (record["game"], record["draws"], record["rating"]) == ("chess", 1, None)


def test_stakes_in_rooms_count_against_the_top_up(ada, bo):
    rooms = [start(ada, bo, stake=500) for _ in range(2)]
    assert ada.post("/api/top_up").refusal == (409, "not_broke")
    for room in rooms:
        ada.do(room + "resign")
    assert ada.do("/api/top_up")["amount"] == 200


@pytest.mark.parametrize("agenda", ["intact", "damaged"])
def test_a_ban_resigns_every_game_and_voids_a_rematch(hall, data, ada, bo, agenda):
    finished, running, waiting = start(ada, bo, rated=True), start(ada, bo, stake=100), open_room(bo)
    establish(hall, ada, bo, game="chess")
    play(finished, ada, bo, ["a2a3", "a7a6", *FOOLS_MATE])
    bo.do(finished + "rematch")
    if agenda == "damaged":
        (data / f"rooms/players/{bo.uid}.json").write_text("[")
    hall.store.transact(lambda tx: moderation.ban(hall, tx, bo.uid))
    assert (ending(ada.status(running)), ada.balance(), books_hold(hall)) == ((0, "removed"), 1100, True)
    assert ada.get(waiting + "get_status").status == 404
    assert ada.do(finished + "rematch")["state"] == "finished"
    assert ada.get("/api/leaderboard?game=chess").json["players"] == 1


def test_a_deleted_account_leaves_its_name_in_no_room(hall, ada, visitor):
    leaver = visitor().register("zebedee")
    finished, running = start(ada, leaver), start(ada, leaver, stake=100)
    play(finished, ada, leaver, FOOLS_MATE)
    leaver.do(finished + "chat", text="bye")
    open_room(leaver)
    leaver.do("/api/delete_account", password=PASSWORD)
    assert [key for key, content in hall.store.cut(bool) if b"zebedee" in content] == []
    assert (ending(ada.status(running)), books_hold(hall)) == ((0, "removed"), True)


def test_a_new_avatar_shows_at_the_board(ada, bo):
    room = start(ada, bo)
    ada.do("/api/avatar", avatar="owl")
    assert bo.status(room)["seats"][0]["avatar"] == "owl"


def test_the_admin_sees_and_watches_running_games(ada, bo, visitor):
    status, admin = ada.status(start(ada, bo, "checkers", stake=5)), as_admin(visitor())
    watch, overview = f"/admin/rooms/{status['id']}/watch", admin.get("/admin/").text
    assert (watch in overview, "Checkers" in overview, "Guest" in overview) == (True, True, False)
    assert admin.get(watch).headers["Location"] == status["watch"]


@pytest.mark.parametrize(
    ("part", "damage"),
    [("}\n", ""), ('"board":{', '"board":7,"x":{'), ('"chess"', '"go"'), ('"turn":0', '"turn":7')],
)
def test_a_damaged_room_takes_down_only_itself_and_the_admin_refunds_it(
    hall, data, ada, bo, visitor, part, damage
):
    broken, sound = start(ada, bo, stake=100), start(ada, bo)
    room_id, admin = ada.status(broken)["id"], as_admin(visitor())
    file = data / f"rooms/open/{room_id}.json"
    file.write_text(file.read_text().replace(part, damage))
    assert ada.get(broken + "get_status").refusal == (503, "damaged")
    assert [ada.get(page).status for page in ("/", "/api/lobby/get_status", "/api/lobby/mine")] == [200] * 3
    assert ending(play(sound, ada, bo, FOOLS_MATE)) == (1, "checkmate")
    close = f"/admin/rooms/{room_id}/close"
    assert close in admin.get("/admin/files").text
    assert "cannot be read" in admin.get(close).text
    assert admin.submit(close).status == 303
    assert (ada.balance(), bo.balance(), books_hold(hall)) == (1000, 1000, True)
    assert (len(hall.store.keys("codes")), ada.get("/api/lobby/mine").json["games"]) == (1, [])


def test_closing_a_damaged_room_refunds_no_pot_that_its_winner_is_owed(hall, data, ada, bo, visitor):
    room = start(ada, bo, stake=100)
    (data / ada.uid / "stankonta.txt").write_text("?")
    room_id = bo.do(room + "resign")["id"]
    (data / f"rooms/open/{room_id}.json").write_text("{")
    assert as_admin(visitor()).submit(f"/admin/rooms/{room_id}/close").status == 303
    (data / ada.uid / "stankonta.txt").write_text("900")
    assert (ada.balance(), bo.balance(), books_hold(hall)) == (1100, 900, True)
