"""Two instances that share nothing but PostgreSQL, behind nginx."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from game.hall.feed import LONGEST_HOLD_SECONDS
from tests.databases import IN_URL, PASSWORD
from tests.deploy.nginx import behind_nginx
from tests.pool.players import EIGHT_OVER_TOP_MIDDLE, SOLIDS_CLEARED, SOLIDS_FIRST, STRAIGHT_UP, start_game
from tests.server import Server, wait_for
from tests.visitor import TABLE


@pytest.fixture
def settings(new_database):
    return {"BANDE_DATABASE_URL": new_database("postgres"), "BANDE_LIMIT_LOGIN": "2 per hour"}


@pytest.fixture
def doomed(tmp_path, settings):
    with Server(tmp_path, BANDE_PROXIES="1", **settings) as server:
        yield server


@pytest.fixture
def site(doomed, settings):
    """Both visitors have one address, so a header picks the instance, and another tells which answered."""
    edits = {
        "upstream bande {": f"upstream bande {{ hash $http_x_side; server 127.0.0.1:{doomed.port};",
        "add_header X-Frame": "add_header X-Instance $upstream_addr always; add_header X-Frame",
    }
    with behind_nginx(edits, **settings) as running:
        yield running


def instance_of(visitor):
    return int(visitor.get("/healthz").headers["X-Instance"].rpartition(":")[2])


def visitor_of(site, port):
    visitors = (site.visitor(X_Side=str(side)) for side in range(50))
    return next(visitor for visitor in visitors if instance_of(visitor) == port)


def shoot_into_a_held_poll(game, presence, **stroke):
    """A poll that is never woken ends in "unchanged"."""
    waiter, shooter = game.waiter, game.shooter
    before = shooter.status()
    heard = presence.last_seen("pool-1", waiter.uid)
    with ThreadPoolExecutor(1) as pool:
        held = pool.submit(
            waiter.get, f"{TABLE}get_status?since={before['version']}&wait={LONGEST_HOLD_SECONDS}"
        )
        wait_for(lambda: presence.last_seen("pool-1", waiter.uid) > heard, "the poll to be held")
        shooter.do(TABLE + "shoot", shot_id=before["next_shot"], **stroke)
        assert held.result().json["shot"]["id"] == before["next_shot"]


def test_a_game_outlives_one_instance_and_a_restart_of_the_database(site, doomed, postgres):
    ada, bo = (
        visitor_of(site, doomed.port).register("ada"),
        visitor_of(site, site.upstream_port).register("bo"),
    )
    guessers = [site.visitor(**player.headers) for player in (ada, bo, ada)]
    assert [guesser.log_in("ada", "a wrong guess").status == 429 for guesser in guessers] == [
        False,
        False,
        True,
    ]

    before, presence = ada.balance(), doomed.hall().presence
    game = start_game(ada, bo)
    shoot_into_a_held_poll(game, presence, dx=1, dy=0, power=0.3)
    assert (instance_of(ada), instance_of(bo)) == (doomed.port, site.upstream_port)

    # Ada's session and token came from the instance that dies, and the balls are still rolling.
    doomed.stop()
    report = game.true_report()
    assert instance_of(ada) == site.upstream_port
    with postgres.down():
        for reply in (bo.get(TABLE + "get_status"), ada.post(TABLE + "shot_result", **report)):
            assert (reply.refusal, "Retry-After" in reply.headers) == ((503, "unavailable"), True)
        page = ada.get("/")
        assert (page.status, page.headers["Set-Cookie"], "<html" in page.text) == (503, None, True)
    status = ada.do(TABLE + "shot_result", **report)
    assert (status["state"], status["pot"]) == ("playing", 100)

    position = {"balls": EIGHT_OVER_TOP_MIDDLE, "groups": SOLIDS_FIRST, "pocketed": SOLIDS_CLEARED}
    doomed.arrange(**position, turn=0, ball_in_hand=False)
    shoot_into_a_held_poll(game, presence, **STRAIGHT_UP)
    bo.do(TABLE + "shot_result", **game.true_report())

    assert game.balances() == [before + 50, before - 50]
    audit = doomed.run("audit")
    assert (audit.returncode, "Adjustment" in audit.stdout) == (0, False)
    assert not doomed.data.exists()
    assert not site.data.exists()
    logs = doomed.log.read_text() + (site.folder / "server.log").read_text()
    assert "Traceback" not in logs
    assert PASSWORD not in logs
    assert IN_URL not in logs
