"""A club's evening from the form to the podium, on five phones and the organiser's desktop."""

import random
import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from game.hall.money.audit import audit
from tests.arrange import arrange
from tests.browser.club.test_games import play_on
from tests.browser.rooms import Desktop, Phone
from tests.browser.tournaments.entrants import answer_the_strip, leave_seconds, rewrite, status_of
from tests.server import wait_for

ZONE = "America/Halifax"
ABSENTEE = "eve"
MOST_SHOTS = 40
ONLY_THE_NINE = [(0.99, 0.45), *[None] * 8, (0.99, 0.12)]


def announce(host):
    """Returns the tournament's page."""
    host.visit("/tournaments").page.get_by_role("link", name="Organise a tournament").click()
    host.page.fill("#plan-name", "Friday <b>nine</b>")
    host.choose(game="nineball", format="double_knockout", start="timed", public='{"public":false}')
    start = int(time.time() / 60) * 60 + 7200
    host.page.fill("#starts_at", datetime.fromtimestamp(start, ZoneInfo(ZONE)).strftime("%Y-%m-%dT%H:%M"))
    host.page.fill("#entry", "100")
    host.choose(split='{"split":[50, 30, 20]}')
    host.page.uncheck("#plays")
    host.page.dblclick("#create")
    host.sees("#tournament h1", "Friday <b>nine</b>")
    page = host.page.evaluate("location.pathname")
    assert status_of(host, page)["starts_at"] == start
    return page


def check_in(server, page, players):
    computer = f"/pool/{players['cy'].post('/api/pool/computer', level=1)['id']}"
    paths = "/", "/pool/practice", computer, page, "/leaderboard"
    for player, path in zip(players.values(), paths, strict=True):
        player.visit(path)
    rewrite(server, page, lambda one: replace(one, plan=replace(one.plan, starts_at=time.time() + 1500)))
    for player in players.values():
        if is_at(player, page):
            player.hit("#check-in")
        else:
            answer_the_strip(player, "Check in")


def is_at(player, path):
    return player.page.url.endswith(path)


def get_ready(player, page):
    """Wherever they are: on the tournament's page, at their last game's card, or somewhere else."""
    if is_at(player, page):
        player.hit("#ready")
    elif player.page.locator(f"#lobby[href$='{page}']").count():
        player.hit("#next-step:text-is('Ready')")
    else:
        answer_the_strip(player, "Ready")


def come_to_the_table(host, page, pairing, pair):
    for player in pair:
        get_ready(player, page)
    table = wait_for(lambda: status_of(host, page)["pairings"][pairing["number"]]["watch"], "the game")
    for player in pair:
        player.page.wait_for_url(f"**{table}")
        player.until("window.spy?.frame")
    return table


def win_by_shots(server, table, pair):
    """After a real break, all but the 9 are taken off, to keep it short."""
    rng = random.Random(1)
    while not (status := status_of(pair[0], table))["outcome"]:
        assert status["shots"] < MOST_SHOTS
        if status["phase"] == "rolling":
            pair[0].page.wait_for_timeout(50)
        elif status["shots"] and any(status["balls"][1:9]):
            arrange(
                server.hall(),
                status["id"],
                balls=ONLY_THE_NINE,
                ball_in_hand=False,
                shots=status["shots"] + 1,
            )
        else:
            login = status["players"][status["turn"]]["login"]
            play_on(next(one for one in pair if one.login == login), status, rng)
    assert status["outcome"]["reason"] == "nine_potted"


def resign(loser, winner):
    loser.hit("#leave")
    loser.hit("#leave-yes")
    winner.sees("#card-title", "You win!")
    loser.sees("#card-title", "You lose")


def restart(server, everyone):
    server.stop()
    server.start()
    for player in everyone:
        expect(player.page.locator("#reconnecting")).to_be_hidden()


@pytest.mark.parametrize("workers", [2])
def test_five_players_go_through_a_double_knockout_with_a_no_show_and_a_restart(arrive, server):
    host = arrive(Desktop, "host", timezone_id=ZONE, reduced_motion="reduce").register()
    page = announce(host)
    link = host.page.input_value("#invite-link")
    players = {}
    for login in ("ada", "ben", "cy", "dee", ABSENTEE):
        player = players[login] = arrive(Phone, login, reduced_motion="reduce").register()
        player.open(60, "/pool/practice").visit(link).hit("#join")
        player.sees("#next-title", "You are in")
    check_in(server, page, players)
    host.until(lambda: all(one["checked_in"] for one in status_of(host, page)["entrants"]))
    players[ABSENTEE].page.close()
    host.hit("#start")
    host.push("Start now")
    host.sees("#stage-name", "Under way")

    played, forfeits = 0, 0
    while (status := status_of(host, page))["state"] == "running":
        due = [one for one in status["pairings"] if one["state"] == "due"]
        pairing = min(due, key=lambda one: ABSENTEE not in one["players"])
        pair = [players[login] for login in sorted(pairing["players"])]
        if ABSENTEE in pairing["players"]:
            wait_in_vain(server, page, pairing["number"], pair[0])
            forfeits += 1
            continue
        table = come_to_the_table(host, page, pairing, pair)
        played += 1
        if played == 1:
            win_by_shots(server, table, pair)
            continue
        # No deadline falls due just after an outage, so this comes when both forfeits are over.
        if played == 5:
            restart(server, [host, *pair])
        resign(pair[1], pair[0])
    # Ada wins every game that is resigned. If she lost the first by shots, the final is played twice.
    assert forfeits == 2
    assert played in (6, 7)

    places = [row["login"] for row in status["standings"]]
    assert places[0] == "ada"
    for player in pair:
        player.hit("#next-step:text-is('Back to the tournament')")
        player.sees("#podium", "ada")
    host.sees("#podium", places[2])
    balances = [
        players[login].context.request.get("/api/me/get_status").json()["balance"] for login in places
    ]
    assert balances == [1150, 1050, 1000, 900, 900]
    expect(pair[0].page.locator("#own-balance")).to_have_text("1,150")
    assert audit(server.hall()).problems == []
    for player in (host, *players.values()):
        player.errors[:] = [error for error in player.errors if "net::ERR_" not in error]


def wait_in_vain(server, page, number, player):
    def pairing():
        return status_of(player, page)["pairings"][number]

    get_ready(player, page)
    wait_for(lambda: any(pairing()["ready"]), "the player to be ready")
    leave_seconds(server, page, number, 0)
    wait_for(lambda: pairing()["state"] == "finished", "the forfeit")
    assert (pairing()["winner"], pairing()["ending"]) == (player.login, "forfeit")
