"""Whole games, and what comes before and after them."""

import pytest
from playwright.sync_api import expect

from tests.arrange import set_terms
from tests.browser.players import PASSWORD, MousePlayer, TouchPlayer
from tests.browser.table import tactics

MOST_SHOTS = 200


def register_and_sit(player):
    player.open()
    player.push("Take a seat")
    player.page.get_by_role("link", name="Create an account").click()
    player.page.wait_for_url(lambda url: "/register" in url)
    player.page.fill("[name=login]", player.login)
    player.page.fill("[name=password]", PASSWORD)
    player.page.click("form:has([name=password]) [type=submit]")
    player.push("Take a seat")
    expect(player.page.locator("#leave")).to_be_visible()


def take_turn(player, status):
    player.until(f"document.querySelector('.mine') && spy.frame.balls[0]?.[0] === {status['balls'][0][0]}")
    if status["ball_in_hand"] and not status["behind_line"]:
        player.place(status["balls"][0])
        if player.drawn("cue"):
            player.until(lambda: player.status()["version"] > status["version"])
        else:
            player.page.keyboard.press("Escape")
        status = player.status()
    for stroke in tactics.strokes(status):
        player.draw_back(*stroke)
        # Pointers round, so it is the cue as drawn that must not lose the game.
        cue, called = player.drawn("cue"), player.drawn("eightPocket")
        if (
            cue["power"]
            and tactics.worth(status, cue["dx"], cue["dy"], cue["power"], called) != tactics.LOSES
        ):
            break
        player.page.keyboard.press("Escape")
        player.lift()
    player.lift()
    player.until(lambda: (now := player.status())["shots"] > status["shots"] and now["phase"] != "rolling")
    assert {key: player.status()["shot"][key] for key in ("dx", "dy", "power")}.items() <= cue.items()


@pytest.mark.parametrize("workers", [2])
@pytest.mark.parametrize("terms", [{}, {"equipment": "9ft", "rules": "standard"}], ids=["classic", "club"])
def test_a_mouse_and_a_phone_play_a_staked_game_to_a_win(arrive, server, terms):
    set_terms(server.hall(), **terms)
    players = ada, ben = arrive(MousePlayer, "ada"), arrive(TouchPlayer, "ben")
    for player in players:
        register_and_sit(player)
    ben.push("Start game")
    blind = ada.status()["blind"]
    ada.sees("#pot", str(2 * blind))

    while (status := ada.status())["state"] == "playing":
        assert status["shots"] < MOST_SHOTS
        take_turn(players[status["turn"]], status)

    assert status["outcome"]["reason"] == "eight_potted"
    winner, loser = players[status["outcome"]["winner"]], players[1 - status["outcome"]["winner"]]
    winner.sees("#card", "You win!")
    loser.sees("#card", "You lose")
    winner.sees("#balance", f"{1000 + blind:,}")
    loser.sees("#balance", f"{1000 - blind:,}")
    assert ada.drawn("balls") == ben.drawn("balls") == status["balls"]
    assert server.audit()

    loser.push("Rematch")
    loser.sees("#card", f"Waiting for {winner.login}")
    winner.sees("#card", f"{loser.login} wants a rematch")
    winner.push("Accept the rematch")
    winner.sees("#balance", "1,000")
    expect(loser.page.locator("#card")).to_be_hidden()


def test_leaving_a_game_asks_first_and_gives_the_opponent_the_pot(game, arrive):
    ada, ben = (player.open() for player in game)
    visitor = arrive(MousePlayer, "nobody").open()
    visitor.sees("#advice", "You are watching.")

    ada.page.click("#lobby")
    ada.push("Keep playing")
    assert ada.status()["state"] == "playing"
    ada.push("Leave table")
    ada.push("Give up")

    ada.sees("#card", "You lose")
    ben.sees("#card", "ada left the table.")
    ben.sees("#prize", f"+{2 * ben.status()['blind']}")
    visitor.sees("#card", "ben wins")
    visitor.sees("#next-step", "Take a seat")


def test_an_opponent_who_has_gone_quiet_is_shown_as_away_until_they_are_back(game):
    ada, ben = game[0].open(), game[1]
    ada.sees("#seat-1", "Away")
    ben.status()
    ada.sees("#seat-1", "No group")


def test_a_german_browser_gets_the_table_in_german(arrive):
    player = arrive(TouchPlayer, "ada", locale="de-DE").register().open()
    player.push("Platz nehmen")
    player.sees("#headline", "Warten auf Spieler")
    player.sees("#balance", "1.000")
    player.push("Regeln")
    player.sees("#rules-dialog", "Weiße in der Hand")
    player.sees("#rules-note", "30 s pro Zug")
