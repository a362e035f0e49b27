"""The list of tournaments, and what a tournament's game says of it."""

from tests.matches.games import ME


def test_a_private_tournament_is_listed_only_for_those_in_it(evening, visitor):
    cup = evening(name="Secret <cup>", public=False)
    for insider in (cup.organiser, cup.players["p1"]):
        assert "Secret &lt;cup&gt;" in insider.get("/tournaments").text
    assert "Secret" not in visitor().get("/tournaments").text
    cup.start().begin(cup.pairings("due")[0])
    assert [game["public"] for game in cup.players["p1"].get(ME).json["games"]] == [False]


def test_formats_are_named_in_each_viewers_language(evening, visitor):
    evening(format="swiss")
    for path in ("/", "/tournaments", "/tournaments/new"):
        pages = [visitor(Accept_Language=language).get(path).text for language in ("de", "en")]
        assert ["Schweizer System" in page for page in pages] == [True, False]


def test_a_room_names_its_tournament_until_another_game_begins_there(evening):
    cup = evening().start()
    room, (one, other) = cup.begin(cup.pairings("due")[0]), cup.players.values()
    occasion = {"name": "Friday", "page": f"/tournaments/{cup.id}", "decided": False}
    assert one.status(room)["occasion"] == occasion
    assert other.do(room + "resign")["occasion"] == {**occasion, "decided": True}
    one.do(room + "rematch")
    assert other.do(room + "rematch")["occasion"] is None
    assert len(one.get(ME).json["games"]) == 1


def test_a_game_is_unseen_until_its_player_comes(evening):
    cup = evening().start()
    for player in cup.players.values():
        player.do(cup.api + "ready")
    (game,) = player.get(ME).json["games"]
    player.status(game["api"])
    assert (game["unseen"], player.get(ME).json["games"][0]["unseen"]) == (True, False)


def test_a_kniffel_game_that_counts_cannot_be_restarted(evening):
    cup = evening(game="kniffel").start()
    room = cup.begin(cup.pairings("due")[0])
    assert [player.post(room + "restart").json["error"] for player in cup.players.values()] == [
        "game_counts"
    ] * 2
