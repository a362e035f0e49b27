import pytest

from admin import inspection
from game.boards.kniffel.scoring import UPPER
from game.hall.upkeep import deletion, moderation
from game.kniffel import directory
from game.kniffel.kniffel import Kniffel
from game.matches.rooms import Rooms
from tests.kniffel.parties import gather, load_dice, pass_time, play_out, take_turn
from tests.rooms.players import api, books_hold, open_room


@pytest.fixture(autouse=True)
def dice(hall):
    return load_dice(hall)


def logins(status):
    return [seat["login"] for seat in status["seats"]]


def test_a_game_is_listed_under_a_unique_name_until_it_is_empty(ada, bo, hall):
    room = gather(ada, size=2, started=False)
    listed = {"name": "Club", "size": 2, "playerCount": 1, "complete": False, "started": False}
    games = bo.status("/api/lobby/")["games"]["rooms"]["kniffel"]["games"]
    assert games == bo.get("/api/kniffel/games").json["games"] == [{**listed, "players": ["ada"]}]
    for title, refusal in (
        (" CLUB ", "title_taken"),
        ("x" * 41, "title_invalid"),
        ("a\u202e", "title_invalid"),
    ):
        assert bo.post("/api/rooms", game="kniffel", title=title, size=2).refusal[1] == refusal
    assert ada.post("/api/rooms", game="kniffel", title="Two", size=2).refusal[1] == "already_in_game"
    assert bo.do(room + "join")["version"] == bo.do(room + "join")["version"]
    ada.do(room + "leave")
    assert bo.do(room + "add_computer")["creator"] == 0
    bo.do(room + "leave")
    assert [*hall.store.keys("rooms"), *hall.store.keys("codes")] == []


def test_opening_or_joining_a_game_leaves_a_finished_one_unless_it_is_refused(ada, bo):
    room = gather(ada, bo)
    play_out(room, ada, bo)
    assert ada.post("/api/rooms", game="kniffel", title="Two", size=9).refusal[1] == "size_invalid"
    assert ada.status(room)["you"] == 0
    ada.do("/api/rooms", game="kniffel", title="Two", size=2)
    assert logins(bo.do("/api/rooms/kniffel/join", title="Two")) == ["ada", "bo"]
    assert [game["name"] for game in ada.get("/api/kniffel/games").json["games"]] == ["Two"]


def test_a_finished_game_gives_its_name_to_the_next(ada):
    play_out(gather(ada), ada)
    assert ada.status(gather(ada))["state"] == "playing"


def test_a_move_counts_once_and_only_in_turn(ada, bo):
    room = gather(ada, bo)
    assert bo.post(room + "roll", ply=0).refusal[1] == "not_your_turn"
    assert ada.do(room + "roll", ply=0, dice=[1] * 5)["seats"][0]["would"]["sixes"] == 30
    assert ada.post(room + "roll", ply=0).refusal[1] == "stale_move"
    assert ada.get(room + "hint").json["field"] == "sixes"
    assert bo.post(room + "restart").refusal[1] == "creator_only"
    assert ada.do(room + "restart")["dice"] is None
    assert ada.post(room + "roll", ply=0).refusal[1] == "stale_move"


def test_a_restart_that_is_sent_again_or_by_two_at_once_restarts_once(ada, bo):
    room = gather(ada, bo)
    meant = play_out(room, ada, bo)["record"]
    assert bo.do(room + "restart", record=meant)["state"] == "playing"
    played = take_turn(room, ada, "sixes")
    for player in (ada, bo):
        assert player.do(room + "restart", record=meant)["version"] == played["version"]
    assert ada.do(room + "restart", record=played["record"])["seats"][0]["total"] == 0


def test_the_chat_tells_namesakes_apart_by_their_seats(ada, guest):
    room, first, second = gather(ada, started=False), guest(), guest()
    for sam in (first, second):
        sam.do(room + "join", name="Sam")
        sam.do(room + "chat", phrase="hello")

    def authors():
        return [(line["login"], line["seat"]) for line in ada.get(room + "chat").json["messages"]]

    assert authors() == [("Sam", 1), ("Sam", 2)]
    first.do(room + "leave")
    assert authors() == [("Sam", None), ("Sam", 1)]


def test_each_kind_of_room_refuses_the_others_actions(ada):
    party, chess = gather(ada), open_room(ada)
    replies = [ada.post(party + "resign"), ada.get(party + "export"), ada.post(chess + "roll", ply=0)]
    assert {reply.refusal for reply in replies} == {(409, "other_game")}


def test_a_tie_is_kept_unrated_and_the_third_has_lost(ada, bo, visitor, dice, hall):
    cy = visitor().register("cy")
    room = gather(ada, bo, cy)
    for field in UPPER:
        for player, dice.face in ((ada, 6), (bo, 1), (cy, 6)):
            status = take_turn(room, player, field)
    assert (
        status["outcome"]["winners"]
        == ada.get("/api/rooms/games/" + status["outcome"]["record"]).json["winners"]
        == [0, 2]
    )
    records = [ada.get(f"/api/players/{login}").json["records"][0] for login in ("ada", "bo")]
    assert [(one["draws"], one["losses"], one["rating"]) for one in records] == [(1, 0, None), (0, 1, None)]
    assert "Kniffel · Level on points" in ada.get("/players/bo").text
    assert ada.get("/api/leaderboard?game=kniffel").json["leaders"] == []
    ada.do(room + "leave")
    outcome = cy.status(room)["outcome"]
    assert (logins(outcome), outcome["winners"]) == (["bo", "cy", "ada"], [1, 2])
    assert cy.do(room + "restart")["state"] == "playing"
    assert logins(play_out(room, bo, cy)["outcome"]) == ["bo", "cy"]
    assert (books_hold(hall), inspection.damaged(hall)) == (True, [])


def test_an_absent_players_turns_are_played_and_the_card_is_kept_for_ten_minutes(ada, bo, hall):
    room = gather(ada, bo)
    pass_time(hall, 32, room, bo)
    assert bo.status(room)["ply"] == 0
    pass_time(hall, 2)
    status = bo.status(room)
    assert (status["turn"], status["seats"][0]["card"]["sixes"]) == (1, 30)
    pass_time(hall, 564, room, bo)
    assert logins(bo.status(room)) == ["ada", "bo"]
    pass_time(hall, 4, room, bo)
    assert logins(bo.status(room)) == ["bo"]
    assert [notice["kind"] for notice in ada.get("/api/me/get_status").json["notices"]] == ["seat_lost"]


def test_an_idle_turn_is_played_after_two_minutes_of_uptime(ada, bo, hall, clock):
    room = gather(ada, bo)
    pass_time(hall, 100, room, ada, bo)
    clock.jump(600)
    assert logins(bo.status(room)) == ["ada", "bo"]
    pass_time(hall, 19, room, ada, bo)
    assert ada.status(room)["ply"] == 0
    pass_time(hall, 2)
    status = bo.status(room)
    assert (status["turn"], status["seats"][0]["card"]["sixes"], status["events"][-1]["idle"]) == (
        1,
        30,
        True,
    )


def test_only_the_leaving_of_the_player_to_move_begins_two_minutes_anew(ada, bo, guest, hall):
    third = guest()
    room = gather(ada, bo, third)
    pass_time(hall, 10, room, ada, bo, third)
    for leaver, seconds in ((third, 110), (ada, 120)):
        leaver.do(room + "leave")
        status = bo.status(room)
        assert status["deadline"] - status["now"] == pytest.approx(seconds)


def test_the_computer_makes_one_move_at_a_time_and_wakes_a_held_poll(ada, hall):
    room = gather(ada, started=False)
    for action in ("add_computer", "add_computer", "remove_computer", "start"):
        ada.do(room + action)
    status = take_turn(room, ada, "ones")
    assert Rooms(hall).glance(status["id"], ada.uid).due_in == pytest.approx(1.2)
    pass_time(hall, 2)
    rolled = ada.get(f"{room}get_status?since={status['version']}").json
    assert (rolled["turn"], rolled["rolls_left"], ada.status(room)["ply"]) == (1, 2, rolled["ply"])
    pass_time(hall, 2)
    assert [seat["total"] for seat in ada.status(room)["seats"]] == [0, 30]


def test_a_ban_frees_the_seat(ada, bo, hall):
    room = gather(ada, bo)
    hall.store.transact(lambda tx: moderation.ban(hall, tx, ada.uid))
    assert logins(play_out(room, bo)) == ["bo"]


def test_a_deleted_account_leaves_no_name_where_it_once_sat(visitor, bo, hall, data):
    gone = visitor().register("zelda_z")
    room = gather(gone, bo)
    gone.do(room + "chat", text="hello")
    play_out(room, gone, bo)
    gone.do(room + "leave")
    hall.store.transact(lambda tx: deletion.delete(hall, tx, gone.uid))
    assert [path for path in data.rglob("*.json") if b"zelda_z" in path.read_bytes()] == []


def test_a_damaged_entry_hides_no_name_and_a_lost_room_frees_its_own(ada, bo, hall, data):
    room = gather(ada, started=False)
    (entry,) = (data / "rooms/kniffel/names").glob("*.json")
    entry.write_text("{")
    assert bo.do("/api/rooms/kniffel/join", title="Club")["you"] == 1
    (data / f"rooms/open/{ada.status(room)['id']}.json").unlink()
    hall.game(Kniffel).tidy()
    assert not entry.exists()


def test_the_spectators_link_offers_no_seat_that_it_cannot_give(ada, bo):
    room = gather(ada, started=False)
    watched = api(ada.status(room)["id"])
    assert bo.post(watched + "join").refusal[1] == "code_invalid"
    assert (bo.status(watched)["can_join"], bo.status(room)["can_join"]) == (False, True)


def test_the_spectators_link_gives_neither_code_nor_invitation(ada, bo):
    seated = ada.status(gather(ada, started=False))
    watching = bo.status(api(seated["id"]))
    assert seated["invite"]["code"] == seated["code"]
    assert (watching["code"], watching["invite"]) == (None, None)


def test_a_full_hall_takes_a_game_once_another_has_gone(ada, bo, monkeypatch):
    monkeypatch.setattr(directory, "MOST_PARTIES", 1)
    room = gather(ada)
    assert bo.post("/api/rooms", game="kniffel", title="Two", size=2).refusal[1] == "too_many_games"
    ada.do(room + "leave")
    assert bo.do("/api/rooms", game="kniffel", title="Two", size=2)["you"] == 0


def test_a_restore_gives_the_player_to_move_two_minutes_again(ada, hall):
    room = gather(ada)
    pass_time(hall, 100, room, ada)
    hall.clock.jump(3600)
    hall.store.transact(hall.uptime.begin)
    status = ada.status(room)
    assert (status["ply"], status["deadline"] - status["now"]) == (0, pytest.approx(120))
