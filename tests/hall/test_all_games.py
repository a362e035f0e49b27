"""The lobby, the profile and the leaderboard cover every game."""

from game.boards.kniffel.scoring import FIELDS
from game.hall.upkeep import moderation
from tests.kniffel.parties import gather, load_dice, play_out, take_turn
from tests.pool.players import start_game
from tests.realm.rulers import API as REALM
from tests.realm.rulers import arrange
from tests.rooms.players import api, start
from tests.visitor import TABLE

DAY = 86400


def under_way(player):
    return [(one["game"], one["state"]) for one in player.get("/api/lobby/mine").json["games"]]


def leaders(player, game):
    board = player.get(f"/api/leaderboard?game={game}").json
    return [(one["place"], one["player"]["login"], one["score"], one["rating"]) for one in board["leaders"]]


def conquer(hall, winner, loser):
    for player, soldiers in ((winner, 1), (loser, 0)):
        player.get(REALM)
        arrange(hall, player, buildings={"garrison": 1}, soldiers=soldiers, protected_until=0)
    winner.do(REALM + "/attack", target=loser.session()["user"]["login"], soldiers=1)


def fill_a_card(hall, player, face):
    load_dice(hall).face = face
    room = api(
        player.do("/api/rooms", game="kniffel", title=f"{player.uid} {face}", size=1, complete=True)["code"]
    )
    player.do(room + "start")
    for field in FIELDS:
        take_turn(room, player, field)
    player.do(room + "leave")


def test_games_of_every_kind_are_listed_with_those_waiting_for_a_move_first(hall, ada, bo, visitor):
    ada.get(REALM)
    gather(ada, started=False)
    start(bo, ada, "checkers")
    start(ada, bo)
    start_game(ada, bo)
    pool = "your_turn" if ada.status()["turn"] == 0 else "their_turn"

    listed = under_way(ada)
    assert sorted(listed[:3]) == [("checkers", "their_turn"), ("chess", "your_turn"), ("pool", pool)]
    assert listed[0][1] == "your_turn"
    assert listed[3:] == [("kniffel", "waiting"), ("realm", "resting")]
    assert {ada.get(one["page"]).status for one in ada.get("/api/lobby/mine").json["games"]} == {200}
    assert under_way(visitor()) == []


def test_a_finished_game_is_not_under_way_though_its_players_keep_their_seats(ada, bo):
    ada.do(start(ada, bo) + "resign")
    play_out(gather(ada), ada)
    assert under_way(ada) == []


def test_no_history_or_replay_tells_a_uid(ada, bo, visitor):
    start_game(ada, bo)
    pool = ada.do(TABLE + "leave")["outcome"]["record"]
    chess = ada.do(start(ada, bo, stake=5) + "resign")["outcome"]["record"]
    for path in (f"/api/pool/games/{pool}", f"/api/rooms/games/{chess}", "/api/players/ada/history"):
        shown = visitor().get(path).text
        assert ('"bo"' in shown, '"uid"' in shown) == (True, False), path


def test_a_guest_finds_the_way_back_to_a_game_against_the_computer(visitor):
    guest = visitor()
    guest.session()
    table = guest.do("/api/pool/computer", level=1)["id"]
    (listed,) = guest.get("/api/lobby/mine").json["games"]
    assert (listed["page"], len(listed["opponents"])) == (f"/pool/{table}", 1)
    guest.do(f"/api/pool/{table}/leave")
    assert under_way(guest) == []


def test_a_realm_waits_on_a_new_day_with_news_and_after_its_fall(hall, clock, ada, bo):
    ada.do(REALM + "/build", building="lumberjack")
    assert under_way(ada) == [("realm", "resting")]
    clock.now += DAY
    assert under_way(ada) == [("realm", "your_turn")]
    ada.get(REALM)
    assert under_way(ada) == [("realm", "your_turn")]
    ada.get("/realm/messages")
    assert under_way(ada) == [("realm", "resting")]
    conquer(hall, bo, ada)
    assert under_way(ada) == [("realm", "your_turn")]
    ada.do(REALM + "/give_up")
    assert under_way(ada) == []


def test_the_lobby_names_three_accounts_and_counts_the_rest(clock, ada, bo, visitor):
    def crowds():
        clock.now += 5
        return visitor().get("/api/lobby/get_status").json["games"]

    guest = visitor()
    guest.session()
    start(ada, guest)
    for player in (visitor().register("di"), visitor().register("cy"), bo, ada):
        player.get(REALM)
    assert crowds()["rooms"]["chess"] == {"playing": 2, "names": ["ada"]}
    assert crowds()["realm"] == {"playing": 4, "names": ["ada", "bo", "cy"]}
    clock.now += 300
    assert crowds()["realm"] == {"playing": 0, "names": []}


def test_kniffel_ranks_by_the_best_full_card(hall, ada, bo):
    for player, face in ((ada, 2), (bo, 6), (ada, 3), (ada, 1)):
        fill_a_card(hall, player, face)
    # Five equal dice score in their own field, as three and four of a kind, as chance, and 50 as a Kniffel.
    assert leaders(ada, "kniffel") == [(1, "bo", 4 * 30 + 50, None), (2, "ada", 4 * 15 + 50, None)]
    (record,) = bo.get("/api/players/ada").json["records"]
    assert (record["game"], record["score"], record["place"]) == ("kniffel", 110, 2)


def test_a_conquest_is_in_both_histories_and_on_the_leaderboard(hall, ada, bo):
    conquer(hall, ada, bo)
    assert leaders(bo, "realm") == [(1, "ada", 1, None)]
    games = [bo.get(f"/api/players/{login}/history").json["games"][0] for login in ("ada", "bo")]
    assert [(one["game"], one["outcome"]) for one in games] == [("realm", "won"), ("realm", "lost")]
    assert "The Realm · Conquest" in bo.get("/players/bo").text

    hall.store.transact(lambda tx: moderation.ban(hall, tx, ada.uid))
    assert leaders(bo, "realm") == []
    hall.store.transact(lambda tx: moderation.lift_ban(tx, ada.uid))
    assert leaders(bo, "realm") == [(1, "ada", 1, None)]


def test_every_game_has_its_leaderboard(hall, ada):
    assert " ".join(hall.titles()) == "pool nineball carom chess checkers morris kniffel realm mace"
    assert {ada.get(f"/leaderboard?game={title}").status for title in hall.titles()} == {200}
