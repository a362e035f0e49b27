"""Each file is read back by the library that its users' programs stand for."""

import csv
import io
from datetime import timedelta

import chess.pgn
from icalendar import Calendar

from game.tournaments.web.downloads import routes
from tests.rooms.players import FOOLS_MATE, play

DAY = 24 * 3600
AWKWARD = 'Zoë’s "Cup"; 1, 2 \\ 3'


def fetch(who, cup, file, **headers):
    reply = who.get(f"/tournaments/{cup.id}/{file}", **headers)
    assert (reply.status, reply.headers["Content-Disposition"].startswith("attachment")) == (200, True)
    return reply


def read_games(reply):
    text = io.StringIO(reply.text)
    return list(iter(lambda: chess.pgn.read_game(text), None))


def events(who, cup, query=""):
    return Calendar.from_ical(fetch(who, cup, "calendar.ics" + query).content).walk("VEVENT")


def test_results_have_numbers_in_the_spreadsheets_own_way_and_no_formula(evening, visitor):
    cup = evening(2, format="round_robin", entry=10, split=[100])
    cup.players["-1-1"] = visitor().register("-1-1")
    cup.players["-1-1"].do(cup.api + "join", entry=10)
    cup.start()
    while due := cup.pairings("due"):
        cup.play(due[0], "p1" if "p1" in due[0]["players"] else None)
    for language, separator, half in (("en", ",", "0.5"), ("de", ";", "0,5")):
        content = fetch(visitor(), cup, "results.csv", **{"Accept-Language": language}).content
        assert content.startswith(b"\xef\xbb\xbf")
        rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))
        table, pairings = (
            [dict(zip(part[0], row, strict=True)) for row in part[1:]] for part in (rows[:4], rows[5:])
        )
        assert {(row["place"], row["player"], row["points"], row["prize"]) for row in table} == {
            ("1", "p1", "2", "30"),
            ("2", "p2", half, "0"),
            ("2", "'-1-1", half, "0"),
        }
        outcomes = [
            (row["result"], row["winner"], "".join(sorted(row["score_1"] + row["score_2"])))
            for row in pairings
        ]
        assert sorted(one for one in outcomes if one[0] != "bye") == [
            ("played", "", "00"),
            *[("played", "p1", "01")] * 2,
        ]


def test_every_chess_game_is_in_the_pgn_and_a_damaged_one_takes_no_other_along(evening, visitor, data):
    cup = evening(3, name=AWKWARD).start()
    [first] = cup.pairings("due")
    play(cup.begin(first), *(cup.players[login] for login in first["players"]), FOOLS_MATE)
    [final] = cup.pairings("due")
    white, black = (cup.players[login] for login in final["players"])
    for sides, ending in (((white, black), "offer_draw"), ((black, white), "resign")):
        room = cup.begin(final)
        play(room, *sides, ["d2d4", "d7d5"])
        for player in sides if ending == "offer_draw" else sides[1:]:
            player.do(room + ending)
    mate, draw, replay = read_games(fetch(visitor(), cup, "games.pgn"))
    assert ([move.uci() for move in mate.mainline_moves()], mate.errors) == (FOOLS_MATE, [])
    tags = [
        [one.headers[tag] for tag in ("Event", "Round", "White", "Black", "Result")]
        for one in (mate, draw, replay)
    ]
    assert tags == [
        [AWKWARD, "1", *first["players"], "0-1"],
        [AWKWARD, "2.1", *final["players"], "1/2-1/2"],
        [AWKWARD, "2.2", *reversed(final["players"]), "1-0"],
    ]
    [record] = (file for file in data.glob("rooms/games/*/*") if FOOLS_MATE[0] in file.read_text())
    for damaged in (record.read_text().replace(FOOLS_MATE[0], "a1a8"), "{"):
        record.write_text(damaged)
        reply = fetch(visitor(), cup, "games.pgn")
        assert (len(read_games(reply)), "round 1 is missing" in reply.text) == (2, True)


def test_what_a_tournament_does_not_have_is_refused_and_downloads_are_limited(evening, host, monkeypatch):
    monkeypatch.setattr(routes, "MOST_DOWNLOADS", 2)
    page = f"/tournaments/{evening(game='checkers').id}/"
    assert [host.get(page + file).status for file in ("games.pgn", "calendar.ics")] == [404, 409]
    assert host.get("/tournaments/nonsense/results.csv").status == 404
    assert [host.get(page + "results.csv").status for _ in range(3)] == [200, 200, 429]


def test_an_evening_is_one_event_that_a_cancellation_updates(evening, host, clock):
    cup = evening(name=AWKWARD, starts_at=clock.now + DAY)
    assert r'X-WR-CALNAME:Zoë’s "Cup"\; 1\, 2 \\ 3' in fetch(host, cup, "calendar.ics").text.splitlines()
    [event] = events(host, cup)
    assert (event["summary"], event.start.timestamp()) == (AWKWARD, clock.now + DAY)
    assert (event.walk("VALARM")[0].TRIGGER, event["url"].endswith(cup.id)) == (-timedelta(minutes=30), True)
    host.do(cup.api + "cancel")
    [later] = events(host, cup)
    assert (later["uid"], later["status"], later.walk("VALARM")) == (event["uid"], "CANCELLED", [])
    assert later["sequence"] > event["sequence"]


def test_a_season_has_its_rounds_with_the_viewers_opponents(evening, host, visitor, clock):
    begins = clock.now + DAY
    cup = evening(4, format="round_robin", round_days=7, starts_at=begins)
    planned = events(cup.players["p1"], cup)
    assert [one["summary"] for one in planned] == [f"Friday, round {number}" for number in (1, 2, 3)]
    clock.now = begins
    host.do(cup.api + "extend", minutes=60)
    rounds = events(cup.players["p1"], cup)
    own = [one["players"] for one in cup.status()["pairings"] if "p1" in one["players"]]
    assert [one["summary"].split("against ")[1] for one in rounds] == [max(pair) for pair in own]
    assert [one["uid"] for one in rounds] == [one["uid"] for one in planned]
    assert [one.end.timestamp() - begins for one in rounds] == [7 * DAY + 3600, 14 * DAY, 21 * DAY]
    [alarm] = rounds[0].walk("VALARM")
    assert (-timedelta(days=1), "END") == (alarm.TRIGGER, alarm.TRIGGER_RELATED)
    assert events(visitor(), cup, "?player=P1") == rounds
    assert "against" not in events(visitor(), cup)[0]["summary"]
