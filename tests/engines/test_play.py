"""Each kind of game is played in Firefox and WebKit, against the real server."""

import io
import random

import msgspec
import pytest
from PIL import Image
from selenium.webdriver import ActionChains, Keys

from game.mace.mace import is_available
from game.pool.rejections import REJECTIONS
from game.pool.rules.club.simulation import Simulation
from game.pool.rules.club.tables import TABLES
from game.pool.rules.physics import simulate
from game.pool.rules.shot import ShotResult
from tests.engines.frame import PROBE_SOURCE
from tests.engines.window import OTHERS, opened
from tests.pool.club import shots as club
from tests.pool.physics.shots import awkward_shots
from tests.server import Server, wait_for

PIP = 0.028
"""The share of a die's face."""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("engines"), BANDE_MACE_PORT="") as running:
        yield running


@pytest.fixture(params=OTHERS)
def window(request, server):
    """The test fails if the last page that it has probed logs an error."""
    with opened(request.param) as window:
        window.driver.get(server.url + "/?lang=en")
        yield window
        assert window.value("probe.errors") == []


def probe(window, once_shown):
    window.find(once_shown)
    window.driver.execute_script(PROBE_SOURCE)


def colours(window, selector):
    """Each one's share of an element. Cut from the window, since WebKit's picture of a part is black."""
    box = window.find(selector).rect
    x, y, width, height = (round(box[key]) for key in ("x", "y", "width", "height"))
    whole = Image.open(io.BytesIO(window.driver.get_screenshot_as_png())).convert("RGB")
    counted = whole.crop((x, y, x + width, y + height)).getcolors(width * height)
    return {colour: count / (width * height) for count, colour in counted}


def test_a_thousand_shots_agree_bit_for_bit(window, server):
    window.driver.get(server.url + "/pool/practice")
    probe(window, "canvas")
    shots = list(awkward_shots(random.Random(7), 1000))
    # As text both ways, since a driver may round the numbers that it carries.
    play = "JSON.stringify(JSON.parse(arguments[0]).map(shot => Bande.physics.play(...shot).result))"
    results = window.value(play, msgspec.json.encode(shots).decode())
    assert msgspec.json.decode(results, type=list[ShotResult]) == [simulate(*shot) for shot in shots]


def test_a_pool_shot_is_pulled_with_the_mouse_and_no_report_is_rejected(window, server):
    window.find("#play-now").click()
    probe(window, ".stage canvas")
    window.find(".mine")
    status = "fetch(`/api${location.pathname}/get_status`).then(reply => reply.json())"
    before = window.value(status)
    ActionChains(window.driver).send_keys(Keys.ESCAPE).perform()  # The computer may have fouled.
    pull = ActionChains(window.driver).move_to_element(window.find(".stage canvas")).click_and_hold()
    away = 1 if before["balls"][0][0] > 500 else -1
    pull.move_by_offset(away * 250, 0).release().perform()
    window.until(f"{status}.then(now => now.shots > {before['shots']} && now.phase !== 'rolling')")
    assert server.hall().store.read(REJECTIONS.document) is None


def test_a_chess_piece_is_dragged_and_the_computer_answers(window):
    window.find("[data-room=chess]").click()
    window.until("!document.querySelector('#start-dialog [data-resting]')")
    for choice in ("#start-form [name=side][value=white]", "#start-submit"):
        window.find(choice).click()
    probe(window, "#info.mine")
    start, end = (window.find(f"[data-square={square}]") for square in ("e2", "e4"))
    ActionChains(window.driver).drag_and_drop(start, end).perform()
    window.until("document.querySelectorAll('#moves button').length === 2")
    assert window.find("#moves button").text == "e4"


def test_dice_show_their_pips_before_they_are_rolled(window, server):
    window.driver.get(server.url + "/kniffel/")
    window.find("#guest-name").send_keys("Cy")
    window.find("#title").send_keys(window.driver.name)
    window.find("#create").click()
    probe(window, "#roster li")
    window.find("#next-step").click()
    window.find("#felt.mine")
    window.until("!document.getAnimations().length")
    inked = sum(share for colour, share in colours(window, "#die-4").items() if max(colour) < 32)
    assert inked == pytest.approx(5 * PIP, rel=0.3)
    window.find("#roll").click()
    window.find("#sheet button:enabled")


def test_the_duel_connects_and_draws_its_arena(window, server):
    wait_for(lambda: is_available(server.hall()), "the duel")
    window.driver.get(server.url + "/mace/")
    probe(window, "#choices:enabled")
    window.find("#spar").click()
    window.until("/\\d+ ms/.test(document.getElementById('ping').textContent)")
    assert max(colours(window, "#arena").values()) < 0.2


def test_a_thousand_club_shots_agree_bit_for_bit(window, server):
    window.driver.get(server.url + "/pool/practice")
    probe(window, "canvas")
    shots = list(club.awkward_shots(random.Random(7), 1000))
    play = """(([tables, shots]) => JSON.stringify(shots.map(
      ([balls, stroke, name]) => Bande.clubPlayback.play(balls, stroke, tables[name]).result
    )))(JSON.parse(arguments[0]))"""
    results = window.value(play, msgspec.json.encode((TABLES, shots)).decode())
    assert msgspec.json.decode(results, type=list[ShotResult]) == [
        Simulation(*shot).finish() for shot in shots
    ]
