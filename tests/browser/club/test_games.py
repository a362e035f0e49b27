"""9-ball, three-cushion and casual games, from the lobby to their end."""

import json
import random
import re

import pytest
from msgspec import convert
from msgspec.structs import replace
from playwright.sync_api import expect

from game.pool.computer import plan
from game.pool.rules import match as rules
from game.pool.rules.shot import Balls
from game.pool.rules.state import Terms
from tests.arrange import arrange, set_terms
from tests.browser.players import MousePlayer, TouchPlayer
from tests.browser.screens import FAULTS, PHONES, table_size
from tests.pool.computer.positions import PLAYERS

MOST_SHOTS = 300


def set_up(player, pace=60, **choices):
    player.open(pace, "/pool/practice").page.goto("/")
    player.push("More pool")
    for name, value in choices.items():
        player.page.check(f"#pool-form [name={name}][value='{value}']")
    return player


def status_of(player):
    return player.context.request.get(player.page.url.replace("/pool/", "/api/pool/") + "/get_status").json()


def take_turn(player, balls, rng, *, breaking, cue=0, **terms):
    """Plays what the computer would, with the finger and without spin."""
    begun = rules.begin(Terms(name="", rules="standard", **terms), PLAYERS, None, rng, 0)
    match = replace(
        begun, balls=convert(balls, Balls), ball_in_hand=False, turn=cue, opener=0, shots=int(not breaking)
    )
    stroke = plan(match, 1, rng).stroke
    if not player.drawn("cue"):
        player.page.keyboard.press("Escape")
    player.shoot(stroke.dx, stroke.dy, max(0.1, stroke.power))


def play_on(player, status, rng):
    terms = {name: status[name] for name in ("discipline", "equipment", "cushions")}
    shown = f"JSON.stringify(spy.frame.balls) === JSON.stringify({json.dumps(status['balls'])})"
    player.until(f"document.querySelector('.mine') && {shown}")
    take_turn(player, status["balls"], rng, breaking=status["breaking"], cue=status["cue_ball"], **terms)
    player.until(lambda: status_of(player)["shots"] > status["shots"])


def thin_out(server, player, status):
    """After the break, only the lowest ball stays with the 9: the others would be more of the same."""
    balls = status["balls"]
    spare = [number for number in range(1, 9) if balls[number]][1:]
    if status["breaking"] or not spare:
        return status
    left = [None if number in spare else spot for number, spot in enumerate(balls)]
    arrange(server.hall(), int(player.page.url.rpartition("/")[2]), balls=left, shots=status["shots"])
    return status_of(player)


@pytest.mark.parametrize("workers", [2])
def test_two_guests_on_phones_finish_a_race_at_nine_ball(server, arrive):
    ada = set_up(arrive(TouchPlayer, "Ada"), against="friend", discipline="nineball", race_to=2)
    ada.page.fill("#pool-name", "Ada")
    ada.push("Open the table")
    ada.sees("#invite-code", " ")
    ben = arrive(TouchPlayer, "Ben").open(60, ada.page.input_value("#invite-link"))
    ben.sees("#card-game", "9-ball · 7 ft · Race to 2")
    ben.page.fill("#guest-name", "Ben")
    ben.push("Take a seat")
    ben.push("Start game")
    ada.sees("#seat-1 .games", "0")
    assert ada.drawn("marked") == 1
    for screen in (*PHONES, PHONES[1]):
        table_size(ada, *screen)
        assert ada.page.evaluate(FAULTS) == [], screen

    players, rng, told = (ada, ben), random.Random(1), False
    while not (status := status_of(ada))["outcome"]:
        assert status["shots"] < MOST_SHOTS
        if ended := status["last_game"]:
            ben.sees("#headline", f"Game to {players[ended['winner']].login}")
            for player in players:
                player.sees(
                    "#advice", {"nine_potted": "potted the 9", "three_fouls": "fouled"}[ended["reason"]]
                )
            told = True
        if status["phase"] == "aim":
            play_on(players[status["turn"]], thin_out(server, ada, status), rng)

    winner = status["outcome"]["winner"]
    players[winner].sees("#card", "You win!")
    players[1 - winner].sees("#card-score", " : ".join(map(str, status["score"]["games"])))
    players[1 - winner].sees(f"#seat-{winner} .games", "2")
    assert told
    ada.page.get_by_role("link", name="Review the game").tap()
    ada.page.locator("#shots").fill(str(status["shots"]))
    ada.sees(f"#seat-{winner} .games", "2")


def test_a_game_of_three_cushion_against_the_computer(arrive):
    ada = set_up(arrive(MousePlayer, "ada"), against="computer", level=3, discipline="carom", points=5)
    ada.page.add_init_script(
        "setInterval(() => { if (window.offer?.textContent === 'Skip') offer.click(); }, 5)"
    )
    ada.page.add_init_script(
        "setInterval(() => { window.most = Math.max(window.most ?? 0, spy.frame?.cushions.length ?? 0); }, 2)"
    )
    ada.page.add_init_script("addEventListener('load', () => spy.pace(15))")
    ada.push("Open the table")
    ada.sees("#seat-0", "0/5")
    rng = random.Random(1)
    while not (status := status_of(ada))["outcome"]:
        assert status["shots"] < MOST_SHOTS
        if (status["phase"], status["turn"]) == ("aim", 0):
            play_on(ada, status, rng)
        ada.page.wait_for_timeout(50)
    ada.sees("#card", "reached the points")
    ada.sees(f"#seat-{status['outcome']['winner'] or 0}", "5/5")
    assert ada.page.evaluate("most") >= 3


def test_a_push_out_is_declared_and_handed_back(server, request):
    set_terms(server.hall(), discipline="nineball", equipment="9ft", rules="standard")
    ada, ben = (player.open() for player in request.getfixturevalue("game"))
    server.arrange(turn=0, may_push_out=True, ball_in_hand=False)
    ada.page.get_by_role("button", name="Push out").dblclick()
    expect(ada.page.locator("#offer")).to_have_attribute("aria-pressed", "true")
    ada.shoot(-1, 0, 0.1)
    ben.sees("#headline", "Push out")
    ben.push("Hand back")
    ada.sees("#headline", "Your turn")
    assert ada.status()["score"]["fouls"] == [0, 0]


def test_two_people_share_one_device_with_no_server_and_a_reload_loses_nothing(arrive):
    both = set_up(arrive(TouchPlayer, "both"), against="together", discipline="nineball")
    both.push("Open the table")
    both.sees("#headline", "breaks")
    both.shoot(-1, 0, 0.05)
    both.sees(".player:not(.active)", "1 foul")
    both.page.reload()
    both.sees(".player:not(.active)", "1 foul")
    both.context.set_offline(True)
    for _ in range(4):
        both.until("document.querySelector('.mine') && !spy.frame.shot")
        both.page.keyboard.press("Escape")
        both.shoot(-1, 0, 0.05)
    both.sees("#card", "fouled three times in a row")
    both.push("Play again")
    both.sees("#headline", "breaks")
    expect(both.page.locator("#reconnecting")).to_be_hidden()
    both.errors[:] = [error for error in both.errors if "ERR_INTERNET_DISCONNECTED" not in error]


def test_setting_up_a_game_at_one_device_again_begins_a_new_one(arrive):
    both = set_up(arrive(TouchPlayer, "both"), against="together", discipline="nineball")
    both.push("Open the table")
    both.sees("#headline", "breaks")
    both.shoot(-1, 0, 0.05)
    both.sees("#headline", "Foul")
    both.page.goto("/")
    both.push("More pool")
    both.page.get_by_role("radio", name="This device").tap()
    both.push("Open the table")
    both.sees("#headline", "breaks")


def test_the_lobby_draws_a_lone_carom_table_without_pockets(server, arrive):
    set_terms(server.hall(), discipline="carom", equipment="carom", rules="standard")
    ada = arrive(MousePlayer, "ada").open()
    ada.page.goto("/")
    expect(ada.page.locator(".table-felt")).to_have_css("--hole", re.compile("^transparent"))


def test_a_replay_counts_the_cushions(server, request):
    set_terms(server.hall(), discipline="carom", equipment="carom", rules="standard")
    ada, _ = request.getfixturevalue("game")
    server.arrange(turn=0, opener=0)
    ada.strike(dx=0, dy=1, speed=4)
    ada.open(0, f"/pool/games/{ada.act('leave')['outcome']['record']}")
    ada.keys("Space")
    ada.page.evaluate("spy.skip(5)")
    expect(ada.page.locator("#potted .lit")).to_have_count(2)
    assert ada.drawn("cushions.length") == 2


def test_both_are_told_of_the_equalising_turn(server, request):
    set_terms(server.hall(), discipline="carom", equipment="carom", rules="standard", points=5)
    ada, ben = (player.open() for player in request.getfixturevalue("game"))
    server.arrange(turn=1, opener=0, racked_at=1, score={"points": (5, 3)})
    ben.sees("#advice", "reach 5 to draw")
    ada.sees("#advice", "One last turn")
