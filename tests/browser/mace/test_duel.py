"""Mace Duel in real browsers, against the real server."""

import subprocess
import sys
import time
from functools import partial

import pytest
from playwright.sync_api import expect

from game.mace.mace import CLIENT, is_available
from game.web import launcher
from tests import needs
from tests.browser import audit
from tests.browser.conftest import CHROMIUM
from tests.browser.duellists import MouseDuellist, TouchDuellist
from tests.forked import ForkedServer
from tests.server import wait_for

MATCH_SECONDS = 150


@pytest.fixture(scope="module")
def browser(launch):
    """With WebGL, drawn in software."""
    with launch("chromium-headless-shell", *CHROMIUM, args=["--enable-unsafe-swiftshader"]) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def server(tmp_path_factory, nursery):
    if not CLIENT.is_file():
        needs.missing("The duel's built client")
    command = [sys.executable, "-m", "tests.browser.mace.brisk_duel"]
    with (
        ForkedServer(tmp_path_factory.mktemp("duel"), nursery) as running,
        subprocess.Popen(command, cwd=launcher.HOME, env=running.env, stdout=subprocess.DEVNULL) as duel,
    ):
        try:
            wait_for(partial(is_available, running.hall()), "the duel")
            yield running
        finally:
            duel.kill()


def play_out(winner, loser):
    """Both walk up and swing until the loser has landed a blow. From then on the loser only walks."""
    give_up, mine = time.monotonic() + MATCH_SECONDS, winner.wire("room.you")
    has_struck = False
    while True:
        assert time.monotonic() < give_up, "the match did not end"
        state = winner.fight(may_swing=has_struck)
        loser.fight(may_swing=not has_struck)
        has_struck = has_struck or state["fighters"][mine]["health"] < 20
        if state["phase"] == "over":
            return


def test_a_phone_and_a_desktop_play_a_match_and_ask_for_another(arrive):
    ada = arrive(MouseDuellist, "ada").register().open("/")
    ada.page.get_by_role("link", name="Play Mace Duel").click()
    ada.push("Invite a friend")
    ada.until("document.getElementById('invite-qr').naturalWidth")
    link = ada.page.input_value("#invite-link")
    ada.page.goto("/")  # As a phone drops the line while its owner passes the link on.
    ben = arrive(TouchDuellist, "ben").register().open(link)
    ben.sees("#absent", "Waiting for ada")
    ada.page.goto("/mace/")
    for player, opponent in ((ada, "ben"), (ben, "ada")):
        player.sees("#foe-name", opponent)
        player.sees("#ping", "ms")
        player.take_hold()

    play_out(winner=ben, loser=ada)

    assert ben.wire("sent.some((now, n, all) => n && now.z && now.attack && now.yaw !== all[n - 1].yaw)")
    assert ada.wire("sent.some((now, n, all) => n && now.z && now.yaw !== all[n - 1].yaw)")
    ben.sees("#result", "You win the duel!")
    ben.sees("#rating", "Rating +")
    ada.sees("#result", "ben wins the duel")
    ada.sees("#result-score", "0 : 3")
    for player in (ada, ben):
        player.let_go()
    ada.push("Ask for a rematch")
    ada.sees("#result-note", "Waiting for ben")
    ben.push("Accept the rematch")
    for player in (ada, ben):
        expect(player.page.locator("#result")).to_be_hidden()
        expect(player.page.locator("#foe-wins")).to_have_attribute("aria-valuenow", "0")

    ben.page.goto("/players/ben")
    ben.sees("main", "Mace Duel")
    ada.sees("#banner", "ben has lost the connection")
    ada.page.evaluate("document.exitPointerLock()")
    for button in ("Settings and controls", "Leave the duel", "Give up"):
        ada.push(button)
    ada.sees("#menu", "Spar at once")


def test_a_guest_spars_by_touch_and_keeps_the_seat_through_a_drop_and_a_reload(arrive):
    guest = arrive(TouchDuellist, "guest").open()
    guest.push("Spar at once")
    guest.sees("#foe-name", "Sparring partner")

    # Down and up in one task, so that no tick can lie between them.
    guest.page.evaluate("""() => {
      const button = document.getElementById("press-jump");
      button.setPointerCapture = () => {};
      for (const type of ["pointerdown", "pointerup"])
        button.dispatchEvent(new PointerEvent(type, {pointerId: 99, pointerType: "touch", bubbles: true}));
    }""")
    guest.until("wire.sent.some(input => input.jump) && !wire.input.jump")

    guest.take_hold()
    guest.steer(right=0.3, pace=1, swing=True)
    guest.until("wire.input.z > 0.9 && wire.input.attack && wire.input.sprint && wire.input.yaw < 0")
    guest.let_go()
    guest.until("wire.input.z === 0 && !wire.input.attack")

    guest.wire("socket.close()")
    guest.until("wire.hello.resumed")
    guest.page.reload()
    guest.until("wire.hello?.resumed && wire.input && wire.state.ack > 0")

    expect(guest.page.locator("#sideways")).to_be_hidden()
    guest.page.set_viewport_size({"width": 270, "height": 480})
    guest.sees("#sideways", "Turn your phone sideways.")
    guest.push("Settings and controls")
    guest.push("Leave the duel")
    guest.sees("#menu", "Spar at once")


@pytest.mark.parametrize("kind", [MouseDuellist, TouchDuellist])
def test_wind_is_thrown_and_shadows_are_switched(arrive, kind):
    guest = arrive(kind, "guest").open()
    guest.push("Spar at once")
    guest.sees("#foe-name", "Sparring partner")
    if kind is MouseDuellist:
        guest.take_hold()
    guest.until("wire.state?.phase === 'fight'")
    if kind is MouseDuellist:
        guest.page.mouse.down(button="right")
    else:
        guest.press(0, "wind")
    guest.until("wire.state.fighters[wire.room.you].charges < 3")
    guest.see_a_frame()
    guest.page.evaluate("document.exitPointerLock()")
    guest.let_go()

    if not guest.page.locator("#shadows").is_visible():
        guest.push("Settings and controls")
    guest.page.check("#shadows")
    guest.until("JSON.parse(localStorage['bande.mace']).shadows")
    guest.see_a_frame()


def test_sparring_waits_until_the_player_can_fight_and_has_the_chosen_strength(arrive):
    guest = arrive(TouchDuellist, "guest", viewport={"width": 320, "height": 568}).open()
    guest.page.select_option("#level", "3")
    guest.push("Spar at once")
    present = "wire.room.players[0].connected"
    for hindrance, way_out in (None, "Play upright"), ("Settings and controls", "Done"):
        if hindrance:
            guest.push(hindrance)
        guest.until(f"wire.room && !{present}")
        expect(guest.page.locator("#paused")).to_be_visible()
        tick = guest.wire("state.tick")
        guest.push(way_out)
        guest.until(f"{present} && wire.state.tick > {tick} + 3 && wire.state.ack > 0")
    assert guest.wire("spar.level") == 3
    guest.page.reload()
    expect(guest.page.locator("#level")).to_have_value("3")


def test_a_guest_gives_a_name_and_is_told_of_a_wrong_code_and_a_missing_webgl_in_german(arrive):
    guest = arrive(MouseDuellist, "guest", locale="de").open("/mace/000000")
    expect(guest.page.locator("#guest-name")).to_be_focused()
    guest.page.fill("#guest-name", "Cy")
    guest.page.keyboard.press("Enter")
    guest.sees("#menu-error", "Zu diesem Code gibt es kein Duell.")
    expect(guest.page.locator("#spar")).to_be_enabled()
    guest.page.fill("#guest-name", "Dora")
    guest.page.click("#create")
    guest.until("wire.room?.players[0].login === 'Dora'")

    guest.page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    guest.page.reload()
    guest.sees("#trouble", "Das Duell braucht WebGL.")


def test_a_socket_that_does_not_open_is_explained(arrive, server):
    guest = arrive(MouseDuellist, "guest").open()
    # One that the browser will not try. Then the hall itself, which takes no upgrade, like some proxies.
    urls = [f"{server.url}/#refused", f"{server.url}/healthz"]
    guest.page.route("**/api/mace/ticket", lambda route: route.fulfill(json={"url": urls.pop(0)}))
    for _ in range(len(urls)):
        guest.push("Spar at once")
        guest.sees("#menu-error", "The duel’s server cannot be reached.")
    guest.until(lambda: guest.errors)
    assert "WebSocket" in guest.errors.pop()

    guest.page.unroute("**/api/mace/ticket")
    guest.push("Spar at once")
    guest.sees("#foe-name", "Sparring partner")


def test_the_menus_and_the_display_are_accessible(arrive):
    guest = arrive(TouchDuellist, "guest", locale="de").open()
    guest.page.fill("#guest-name", "Cy")
    steps = {"create": "invite-qr", "cancel": "spar", "spar": "ping", "settings": "quit"}
    for control, result in steps.items():
        guest.page.tap(f"#{control}")
        expect(guest.page.locator(f"#{result}")).to_be_visible()
        assert audit.faults(guest.page) == [], control


def test_a_hall_without_the_duel_says_so(browser, tmp_path, nursery):
    with ForkedServer(tmp_path, nursery) as hall:
        guest = MouseDuellist(browser, hall.url, "guest").open("/")
        with guest.context:
            guest.sees("#playing-mace", "Not available")
            guest.page.click("#play-mace")
            guest.sees("#trouble", "The duel cannot run on this server.")
    assert guest.errors == []
