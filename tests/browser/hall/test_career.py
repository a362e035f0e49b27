"""From a first pot to a new cloth, and how the cues and cloths look."""

from playwright.sync_api import expect

from game.hall.people import accounts
from game.pool import opponent
from game.pool.career.achievements import ACHIEVEMENTS
from tests.browser.players import MousePlayer, TouchPlayer
from tests.browser.scene.canvas import Table, changed
from tests.pool.career.scripted import run_out

MIDDLE_PIXEL = """() => {
  const canvas = document.querySelector("canvas");
  return [...canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data];
}"""


def test_earlier_games_unlock_a_cloth_for_oneself_and_a_cue_for_both(arrive, server):
    ada, ben = arrive(TouchPlayer, "ada").register(), arrive(MousePlayer, "ben").register()
    hall = server.hall()
    run_out(accounts.find(hall.store, "ada").player, opponent.player(1)).keep(hall, counted=False)
    page = ada.context.new_page()
    page.goto("/players/ada")
    expect(page.locator("#longest_run .value")).to_have_text("9")
    page.locator("#strip-first .strip-go").first.tap()
    expect(page.locator(".looks .new")).to_have_count(5)
    expect(page.locator("#strip-dock")).to_be_hidden()
    page.locator("#run_out button").tap()
    page.locator("#first_pot button").tap()
    expect(page.locator("[aria-pressed=true] .look-name b")).to_have_text(["Gold leaf", "Tournament blue"])
    page.locator("#wins button").tap()
    expect(page.locator("#trying")).to_have_text("Claret: still locked")
    red, green, blue, _ = page.evaluate(MIDDLE_PIXEL)
    assert red > blue > green

    for player in (ada, ben):
        player.act("sit")
    ada.act("start_game")
    server.arrange(turn=0)
    tones = [player.open().page.evaluate(MIDDLE_PIXEL)[:3] for player in (ada, ben)]
    assert [tone.index(max(tone)) for tone in tones] == [2, 1]
    assert ben.drawn("cueDesign") == "gold"


def test_every_look_is_its_own_and_hides_neither_balls_nor_the_guide(browser):
    with browser.new_page() as page:
        table = Table(page, 1).set_up(diameter=28)
        spots = {ball: (150 + 80 * ball, 300) for ball in range(9)}
        line = {"approach": [(150, 450), (800, 450)], "ghost": (800, 450), "cueRebound": [], "targetPath": []}
        shown = {
            "guide": {"preview": {**line, "target": None}, "legalTarget": True},
            "cue": {"dx": 1, "dy": 0, "power": 0, "faint": False},
        }

        def wearing(part, name):
            page.evaluate("([part, name]) => { canvas.dataset[part] = name; }", [part, name])
            page.evaluate("scene.setLook({cloth: '#1f7a4d', equipment: 'classic', diameter: 28})")

        def names(part):
            return ["house", *(one.reward for one in ACHIEVEMENTS if one.part == part)]

        cues = []
        for name in names("cue"):
            wearing("cue", name)
            cues.append(table.draw({0: (700, 200)}, **shown))
            assert all(changed(cues[-1], other).sum() > 1500 for other in cues[:-1]), name

        contrasts, cloths = [], []
        for name in names("cloth"):
            wearing("cloth", name)
            bare, laid = table.draw(), table.draw(spots, **shown)
            assert all(changed(bare, other).mean() > 0.3 for other in cloths), name
            cloths.append(bare)
            standing_out = abs(laid - bare).max(axis=2)
            contrasts.append(min(table.around(standing_out, at, 9).mean() for at in spots.values()))
            assert contrasts[-1] >= 0.9 * contrasts[0], name  # The first is the green 6 on green.
            assert table.around(standing_out, (500, 450), 3).max() > 100, name
