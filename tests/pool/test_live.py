"""The opponent's cue, the audience and the chat, all outside the table's document."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from game.matches.attendance import REFRESH_SECONDS
from tests.pool.players import TOUCH_NOTHING, start_game
from tests.server import wait_for
from tests.visitor import TABLE

CUE = {"shot_id": 1, "dx": 0.6, "dy": -0.8, "power": 0.25, "held": None, "pocket": None}


def live(player, version):
    reply = player.get(f"{TABLE}get_status?since={version}").json
    assert reply["unchanged"]
    return reply.get("live", {})


def test_the_shooters_cue_reaches_the_others_until_the_shot(game, data, visitor):
    version, stored = game.status["version"], (data / "pool/tables/1.json").read_bytes()
    game.shooter.do(TABLE + "aim", **CUE)
    game.waiter.do(TABLE + "aim", **{**CUE, "dx": -1})
    assert [live(each, version).get("cue") for each in (game.waiter, visitor(), game.shooter)] == [
        CUE,
        CUE,
        None,
    ]
    assert (data / "pool/tables/1.json").read_bytes() == stored
    version = game.play(**TOUCH_NOTHING)["version"]
    assert live(game.waiter, version) == {}


def test_a_cue_is_dropped_when_the_clock_passes_the_turn(game, clock):
    game.shooter.do(TABLE + "aim", **CUE)
    version = game.wait(clock, 31)["version"]
    assert live(game.waiter, version) == {}


def test_spectators_are_counted_while_they_watch_but_cannot_aim_or_write(game, ada, visitor, clock):
    guest, cy = visitor(), visitor().register("cy")
    guest.get("/pool/1")
    assert cy.post(TABLE + "aim", **CUE).refusal == (403, "not_seated")
    assert cy.post(TABLE + "chat", text="psst").refusal == (403, "not_seated")
    assert game.wait(clock, REFRESH_SECONDS)["live"] == {"spectators": 2}
    assert game.wait(clock, 5)["live"] is None


def test_the_chat_is_announced_by_polls_and_cleared_for_a_newcomer(game, ada, bo, visitor):
    version = game.status["version"]
    ada.do(TABLE + "chat", text="good luck")
    assert live(bo, version)["chat"]
    assert "good luck" in visitor().get(TABLE + "chat").text
    bo.do(TABLE + "leave")
    visitor().register("cy").do(TABLE + "sit")
    assert "good luck" not in ada.get(TABLE + "chat").text


@pytest.mark.parametrize(("action", "body", "field"), [("aim", CUE, "cue"), ("chat", {"text": "hi"}, "chat")])
def test_under_gunicorn_a_held_poll_brings_them(server, action, body, field):
    game = start_game(server.visitor().register("ada"), server.visitor().register("bo"))
    shooter, waiter, version = game.shooter, game.waiter, game.status["version"]
    presence = server.hall().presence
    before = presence.last_seen("pool-1", waiter.uid)
    with ThreadPoolExecutor(1) as pool:
        held = pool.submit(waiter.get, f"{TABLE}get_status?since={version}&wait=3")
        wait_for(lambda: presence.last_seen("pool-1", waiter.uid) > before, "the poll")
        shooter.do(TABLE + action, **body)
        assert field in held.result().json["live"]
