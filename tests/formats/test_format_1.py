"""A data folder of format 1. Every later version must open it, so its files are never changed."""

import json
import shutil
from functools import partial
from pathlib import Path

import msgspec
import pytest

from admin import inspection
from game.store import Document
from tests.admin.panel import log_in, screen
from tests.formats.busy_hall import LIBRARY_PASSWORD
from tests.formats.carrying_on import Returning
from tests.kniffel.parties import Program
from tests.realm.rulers import API as REALM
from tests.visitor import TABLE

FOLDER = Path(__file__).with_name("format-1")
KEPT = json.loads(FOLDER.with_suffix(".json").read_text())
KEYS = sorted(path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*") if path.is_file())


@pytest.fixture
def data(tmp_path, clock):
    clock.now = KEPT["now"] + 1
    return shutil.copytree(FOLDER, tmp_path / "data")


@pytest.fixture
def back(app):
    return Returning(app, KEPT)


def is_within(stored, read):
    """A later version may add fields, but lose or change none."""
    if isinstance(stored, dict):
        return all(name in read and is_within(value, read[name]) for name, value in stored.items())
    if isinstance(stored, list):
        return len(stored) == len(read) and all(map(is_within, stored, read))
    return stored == read


def test_it_has_every_kind_of_document(hall):
    """A kind that a later version adds gets a fixture of its own, and is excepted here."""
    kind_of = partial(inspection.kind_of, inspection.shapes(hall))
    assert set(inspection.shapes(hall)) - set(map(kind_of, KEYS)) == {"mace/booked/.+"}
    others = {Path(key).name for key in KEYS if kind_of(key) is None}
    assert others == {"admin.hash", "secret.key", "stankonta.txt"}


def test_every_document_is_read_whole(hall):
    assert inspection.damaged(hall) == []
    shapes = inspection.shapes(hall)
    for key in filter(partial(inspection.kind_of, shapes), KEYS):
        value = hall.store.get(Document(key, shapes[inspection.kind_of(shapes, key)]))
        assert is_within(json.loads((FOLDER / key).read_bytes()), json.loads(msgspec.json.encode(value))), key


def test_every_game_goes_on_to_its_payout(back):
    reached = {"pool": 3, "chess": 2, "checkers": 2, "morris": 2, "kniffel": 2, "realm": 1}
    assert back.move_everywhere() == reached
    assert back.end_the_staked_games() == 100 + 50


def test_passwords_and_tokens_still_work_and_what_was_owed_is_paid(visitor):
    assert visitor().log_in("di").json["user"]["balance"] == 1050
    admin = log_in(visitor())
    assert "The Old Hall" in screen(admin, "/")
    assert "cy" in screen(admin, "/rejected")
    assert Program(visitor, password=LIBRARY_PASSWORD).call("join", name="Library") is None
    assert visitor(Authorization=f"Bearer {KEPT['token']}").do("/api/kniffel/start", call=2)["room"]


def test_codes_chat_and_offers_are_where_they_were(back):
    table = back.bo.get(f"/api/codes/{KEPT['invitation']}").json["room"]
    assert back.bo.status(f"/api/pool/{table}/")["seats"][0]["login"] == "cy"
    assert back.guest.status(f"/api/pool/{KEPT['computer']}/")["state"] == "playing"
    assert [said["text"] for said in back.bo.get(TABLE + "chat").json["messages"]] == ["Schön gespielt"]
    (offer,) = back.bo.get(REALM + "/market").json["offers"]
    assert back.bo.do(REALM + "/accept", offer=offer["id"])["resources"]["wood"] == 8


def test_histories_ledgers_and_replays_open(back):
    games = back.ada.get("/api/players/cy/history").json["games"]
    assert [game["game"] for game in games] == ["realm", "mace", "kniffel", "pool"]
    for carrier, game in zip(("mace", "rooms", "pool"), games[1:], strict=True):
        assert back.ada.get(f"/{carrier}/games/{game['id']}").status == 200
    mate = back.ada.get("/api/players/bo/history?page=6").json["games"][0]
    assert back.ada.get(f"/api/rooms/games/{mate['id']}").json["labels"] == ["f3", "e5", "g4", "Qh4#"]
    assert back.bo.get("/api/ledger?page=11").json["lines"][-1]["kind"] == "grant"
    leaders = back.ada.get("/api/leaderboard?game=chess").json["leaders"]
    assert [(one["player"]["login"], one["rating"]) for one in leaders] == [("bo", 1216), ("ada", 1184)]
