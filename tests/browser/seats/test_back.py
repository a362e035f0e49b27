"""Going from the page of a running game."""

import pytest

from tests.browser.rooms import Desktop
from tests.browser.seats.matches import CLOCK, is_guarded, press_back


@pytest.mark.parametrize(
    ("game", "cost"), [("pool", "30 seconds"), ("chess", "clock keeps running"), ("kniffel", "ten minutes")]
)
def test_back_asks_first_and_going_gives_nothing_up(begin, server, game, cost):
    match = begin(game)
    ada = match.player
    press_back(ada)
    ada.sees("#going-dialog", cost)
    ada.hit("#going-no")
    is_guarded(ada)
    ada.page.reload()
    ada.sees("#headline", "Your turn")
    press_back(ada)
    ada.push("Go anyway")
    ada.page.wait_for_url(server.url + "/")
    assert match.status()["state"] == "playing"

    ada.page.go_forward()
    is_guarded(ada)
    match.concede()
    is_guarded(ada, False)
    press_back(ada)
    ada.page.wait_for_url(server.url + "/")


def test_a_timed_boards_link_asks_too_and_a_second_back_is_not_held_up(begin, server):
    ada = begin("chess").player
    ada.hit("#lobby")
    ada.push("Go anyway")
    ada.page.wait_for_url(server.url + "/")
    ada.page.go_back()
    is_guarded(ada)
    press_back(ada)
    ada.sees("#going-dialog", "clock")
    press_back(ada)
    ada.page.wait_for_url(server.url + "/")


def test_a_running_clock_is_asked_about_against_the_computer_too(arrive):
    ada = arrive(Desktop, "ada")
    ada.host(computer=True, clock=CLOCK)
    is_guarded(ada)
    press_back(ada)
    ada.sees("#going-dialog", "clock keeps running")


def test_one_back_is_enough_after_a_game_that_was_reloaded(begin, server):
    match = begin("chess")
    ada = match.player
    is_guarded(ada)
    ada.page.reload()
    match.concede()
    ada.sees("#card-title", "You win!")
    press_back(ada)
    ada.page.wait_for_url(server.url + "/")


def test_a_reload_that_overtook_the_guard_does_not_end_in_the_lobby(seat_two):
    match = seat_two("chess")
    ada = match.player.visit("/")
    ada.page.add_init_script("history.replaceState({guarded: true}, '')")
    ada.visit(match.path).sees("#headline", "Your turn")
    match.concede()
    ada.sees("#card-title", "You win!")
