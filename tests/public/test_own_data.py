import re

import pytest

from game.hall.dossier import writing
from game.hall.money import balance_file, wallet
from game.hall.money.ledger import Entry
from game.hall.people import accounts
from game.web.public.own_data import LIMIT_SECONDS, PER_ADDRESS, PER_PLAYER
from tests.admin.panel import carry_out
from tests.formats import busy_hall
from tests.hall.finished import COMPUTER, finish
from tests.rooms.players import FOOLS_MATE, play, start

DATA = "/account/data/download"


@pytest.fixture
def people(hall, visitor):
    found = {}
    kept = busy_hall.fill(hall, visitor)
    for name, cookies in (kept["cookies"] | kept["tournaments"]["cookies"]).items():
        found[name] = visitor()
        found[name].cookies = cookies
    return found


def test_every_part_of_a_busy_hall_is_in_it(people):
    reply = people["ada"].get(DATA)
    ada, bo, cy = reply.json, people["bo"].get(DATA).json, people["cy"].get(DATA).json
    assert reply.headers["Content-Disposition"].startswith("attachment")
    assert (ada["account"]["login"], len(ada["logins"]), ada["unreadable"]) == ("ada", 1, [])
    assert "pool-1" in ada["last_seen"]
    assert [line["note"] for line in bo["ledger"] if line["kind"] == "admin"] == ["tip"] * 100
    assert (bo["ledger"][0]["kind"], bo["ledger"][-1]["balance"]) == ("grant", bo["balance"])
    assert len(bo["history"]) > 100
    assert ada["standings"]["chess"]["meetings"][0]["opponent"] == "bo"
    assert ([said["text"] for said in ada["chat"]], bo["chat"]) == (["Schön gespielt"], [])
    chess, duel, conquest = ada["finished_games"]
    assert (chess["play"][0]["labels"][-1], chess["your_seat"]) == ("Qh4#", 0)
    assert (duel["game"], conquest["players"][1]["login"]) == ("mace", "cy")
    pool, kniffel, *_ = cy["finished_games"]
    assert pool["play"][0]["shots"][0]["stroke"]
    assert kniffel["play"][0]["cards"]
    assert len(ada["pool"]["places"][0]["shots"]) == 1
    assert sorted(room["status"]["moves"][0] for room in ada["rooms"]["places"]) == [
        "a2a3",
        "c3-d4",
        "d2",
        "e2e4",
    ]
    assert len(ada["kniffel"]["places"]) == len(bo["mace"]["booked"]) == len(ada["realm"]["offers"]) == 1
    assert (cy["realm"]["conqueror"], cy["realm"]["messages"][0]["other"]) == ("ada", "ada")
    assert [action["kind"] for action in cy["admin_actions"]] == ["rank_set", "reset_link_made"]
    assert (len(cy["pool"]["rejected_reports"]), ada["pool"]["rejected_reports"]) == (1, [])
    assert ada["admin_actions"] == []
    assert people["guest"].get(DATA).json["notices"][0]["opponents"][0]["login"] == "bo"
    gus = people["gus"].get(DATA).json
    entered = {one["name"]: one["state"] for one in gus["tournaments"]["tournaments"]}
    assert entered == {
        "Winter Cup": "finished",
        "Rained off": "cancelled",
        "Friday 9-ball": "open",
        "Club League": "running",
    }
    assert ([said["text"] for said in gus["chat"]], ada["tournaments"]["tournaments"]) == (["Good luck"], [])
    trophies = [*gus["tournaments"]["trophies"], *people["fay"].get(DATA).json["tournaments"]["trophies"]]
    assert [(one["name"], one["place"]) for one in trophies] == [("Winter Cup", 1)]


def test_it_has_no_secret_and_nothing_private_of_others(hall, people):
    link = accounts.find(hall.store, "cy").reset_link.hashed
    for name, person in people.items():
        reply = person.get(DATA)
        assert set(re.findall(r'"uid": ?"(\w+)"', reply.text)) == {reply.json["uid"]}
        assert not [secret for secret in ("$2b$", link, "csrf", person.session_id) if secret in reply.text]
        assert ('"tip"' in reply.text) == (name == "bo")


def test_a_guest_gets_their_finished_games_and_a_stranger_is_led_to_the_login(visitor, guest, bo):
    someone = guest()
    play(start(someone, bo), someone, bo, FOOLS_MATE)
    own = someone.get(DATA).json
    assert (own["account"], own["finished_games"][0]["play"][0]["moves"]) == (None, FOOLS_MATE)
    assert DATA in someone.get("/account/data").text
    assert DATA not in visitor().get("/account/data").text
    assert visitor().get(DATA).headers["Location"].startswith("/login")


def test_owed_credits_and_games_outside_the_history_are_in_it_and_damage_is_named(hall, data, ada, admin):
    player = accounts.load(hall.store, ada.uid).player
    carry_out(admin, f"/players/{ada.uid}/balance", amount="5", reason="für die Kasse")
    finish(hall, player, COMPUTER, id="a" * 12)
    finish(hall, player, COMPUTER, id="b" * 12, bystanders=(0,))
    damaged = [balance_file.document(ada.uid).key, "realm/realms/1.json", f"results/aa/{'a' * 12}.json"]
    for key in damaged:
        (data / key).parent.mkdir(parents=True, exist_ok=True)
        (data / key).write_text("{")
    hall.store.transact(lambda tx: wallet.pay(tx, ada.uid, Entry(at=1, kind="win", amount=7)))
    own = ada.get(DATA).json
    assert (own["unreadable"], own["owed"][0]["amount"]) == (damaged, 7)
    assert own["ledger"][-1]["note"] == "für die Kasse"
    assert [game["id"] for game in own["finished_games"]] == ["b" * 12]


def test_a_long_history_is_read_as_it_is_sent(hall, ada, monkeypatch):
    player, read, keys = accounts.load(hall.store, ada.uid).player, hall.store.read, []
    for _ in range(40):
        finish(hall, player, COMPUTER)
    monkeypatch.setattr(writing, "CHUNK_BYTES", 1000)
    monkeypatch.setattr(hall.store, "read", lambda key: keys.append(key) or read(key))
    progress = {sum(key.startswith("results/") for key in keys) for _ in writing.write(hall, ada.uid, {}, {})}
    assert (len(progress) > 10, max(progress)) == (True, 40)


def test_it_is_limited_for_a_player_and_for_an_address(ada, guest, clock):
    assert [ada.get(DATA).status for _ in range(PER_PLAYER + 1)] == [200] * PER_PLAYER + [429]
    statuses = []
    for _ in range(PER_ADDRESS - PER_PLAYER + 1):
        someone = guest()
        someone.do("/api/rooms", game="chess")
        statuses.append(someone.get(DATA).status)
    assert statuses[-2:] == [200, 429]
    clock.now += LIMIT_SECONDS
    assert ada.get(DATA).status == 200
