"""A data folder of each format. Every later version must open them, so their files are never changed."""

import json
import re
import shutil
from functools import partial
from pathlib import Path

import msgspec
import pytest

from admin import inspection
from game.hall.people import accounts
from game.hall.upkeep import expiry
from game.store import Document
from game.store.version import FORMAT_VERSION
from tests.admin.panel import log_in, screen, words
from tests.formats.busy_hall import LIBRARY_PASSWORD
from tests.formats.carrying_on import Returning
from tests.kniffel.parties import Program
from tests.pool.players import Game
from tests.realm.rulers import API as REALM
from tests.visitor import TABLE

MIGRATED = re.compile(r"(format|uptime|[0-9]+/pool|pool/hosts/\w+-computer|rooms/players/\w+)\.json")
"""What opening format 1 rewrites, since it makes the players' lists of tables and rooms anew."""


@pytest.fixture(params=range(1, FORMAT_VERSION + 1), ids="format-{}".format)
def folder(request):
    return Path(__file__).with_name(f"format-{request.param}")


@pytest.fixture
def kept(folder):
    return json.loads(folder.with_suffix(".json").read_text())


@pytest.fixture
def data(tmp_path, clock, folder, kept):
    clock.now = kept["now"] + 1
    return shutil.copytree(folder, tmp_path / "data")


@pytest.fixture
def back(app, kept):
    return Returning(app, kept)


def keys_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def is_within(stored, read):
    """A later version may add fields, but lose or change none."""
    if isinstance(stored, dict):
        return all(name in read and is_within(value, read[name]) for name, value in stored.items())
    if isinstance(stored, list):
        return len(stored) == len(read) and all(map(is_within, stored, read))
    return stored == read


@pytest.mark.parametrize("folder", [FORMAT_VERSION], indirect=True)
def test_the_newest_has_every_kind_of_document(hall, folder):
    kind_of, keys = partial(inspection.kind_of, inspection.shapes(hall)), keys_in(folder)
    assert set(inspection.shapes(hall)) - set(map(kind_of, keys)) == set()
    others = {Path(key).name for key in keys if kind_of(key) is None}
    assert others == {"admin.hash", "secret.key", "stankonta.txt"}


def test_every_document_is_read_whole(hall, folder):
    assert inspection.damaged(hall) == []
    shapes = inspection.shapes(hall)
    for key in filter(partial(inspection.kind_of, shapes), keys_in(folder)):
        if folder.name != "format-1" or not MIGRATED.fullmatch(key):
            value = hall.store.get(Document(key, shapes[inspection.kind_of(shapes, key)]))
            read = json.loads(msgspec.json.encode(value))
            assert is_within(json.loads((folder / key).read_bytes()), read), key


def test_it_is_of_the_present_format_once_opened(hall, data):
    assert json.loads((data / "format.json").read_text()) == {"format": FORMAT_VERSION}
    assert [*data.rglob("pool.json"), *data.rglob("*-computer.json")] == []


@pytest.mark.parametrize("stopped_for", [1, 3600, 6 * 24 * 3600])
def test_its_players_are_led_back_to_their_games_however_long_it_stood_still(back, clock, stopped_for):
    clock.jump(stopped_for)
    games = back.ada.get("/api/me/get_status").json["games"]
    assert {"pool", "chess", "checkers", "morris", "kniffel"} <= {game["game"] for game in games}
    assert all(game["deadline"] is None or game["deadline"] > clock.now + 20 for game in games)
    assert back.ada.status()["state"] == "playing"


@pytest.mark.parametrize("folder", [1], indirect=True)
def test_the_first_formats_games_outlast_their_accounts(hall, clock, folder):
    for uid in range(1, accounts.last_uid(hall.store) + 1):
        hall.store.transact(lambda tx, uid=uid: tx.delete(accounts.document(str(uid))))
    clock.now += expiry.LIFETIME_SECONDS
    for _ in range(expiry.SHARES):
        clock.now += 3600
        expiry.remove_unclaimed(hall)
    assert sorted(hall.store.keys("results")) == [key for key in keys_in(folder) if key.startswith("results")]


def test_every_game_goes_on_to_its_payout(back):
    reached = {"pool": 3, "chess": 2, "checkers": 2, "morris": 2, "kniffel": 2, "realm": 1}
    assert back.move_everywhere() == reached
    assert back.end_the_staked_games() == 100 + 50


@pytest.mark.parametrize("folder", [2], indirect=True)
def test_a_break_on_a_club_table_still_comes_out_as_it_was_stored(back, kept):
    game = Game([back.bo], f"/api/pool/{kept['club']}/")
    assert back.bo.do(game.table + "shot_result", **game.true_report())["phase"] == "aim"


@pytest.mark.parametrize("folder", [2], indirect=True)
def test_a_league_is_played_to_its_prize_and_a_weekly_evening_recurs(back, kept, clock):
    *_, ended = (back.win_a_league_game() for _ in range(3))
    assert [(row["login"], row["prize"]) for row in ended["standings"]] == [
        ("fay", 60),
        ("gus", 0),
        ("hal", 0),
    ]
    assert {"Winter", "League"} <= set(words(back.ada.get("/players/fay")).split())
    weekly = f"/api/tournaments/{kept['tournaments']['weekly']}/"
    first = back.ada.status(weekly)["starts_at"]
    for later in (0, 600):  # Those who have not checked in get a last call.
        clock.now = first + later
        following = back.ada.status(weekly)["next"]
    assert back.ada.status(f"/api/tournaments/{following}/")["starts_at"] == first + 7 * 24 * 3600


def test_passwords_and_tokens_still_work_and_what_was_owed_is_paid(visitor, kept):
    assert visitor().log_in("di").json["user"]["balance"] == 1050
    admin = log_in(visitor())
    assert "The Old Hall" in screen(admin, "/")
    assert "cy" in screen(admin, "/rejected")
    assert Program(visitor, password=LIBRARY_PASSWORD).call("join", name="Library") is None
    assert visitor(Authorization=f"Bearer {kept['token']}").do("/api/kniffel/start", call=2)["room"]


def test_codes_chat_and_offers_are_where_they_were(back, kept):
    table = back.bo.get(f"/api/codes/{kept['invitation']}").json["room"]
    assert back.bo.status(f"/api/pool/{table}/")["seats"][0]["login"] == "cy"
    assert back.guest.status(f"/api/pool/{kept['computer']}/")["state"] == "playing"
    assert [said["text"] for said in back.bo.get(TABLE + "chat").json["messages"]] == ["Schön gespielt"]
    (offer,) = back.bo.get(REALM + "/market").json["offers"]
    assert back.bo.do(REALM + "/accept", offer=offer["id"])["resources"]["wood"] == 8


def test_histories_ledgers_and_replays_open(back):
    games = back.ada.get("/api/players/cy/history").json["games"]
    assert [game["game"] for game in games] == ["realm", "mace", "kniffel", "pool"]
    for carrier, game in zip(("mace", "rooms", "pool"), games[1:], strict=True):
        assert back.ada.get(f"/{carrier}/games/{game['id']}").status == 200
    mate = back.ada.get("/api/players/bo/history?page=6").json["games"][0]
    assert back.ada.get(f"/api/rooms/games/{mate['id']}").json["labels"][-4:] == ["f3", "e5", "g4", "Qh4#"]
    assert back.bo.get("/api/ledger?page=11").json["lines"][-1]["kind"] == "grant"
    leaders = back.ada.get("/api/leaderboard?game=chess").json["leaders"]
    assert [(one["player"]["login"], one["rating"]) for one in leaders] == [("bo", 1216), ("ada", 1184)]
