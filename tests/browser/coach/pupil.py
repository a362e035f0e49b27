"""What a player does with the coach's shot in practice."""

from playwright.sync_api import expect

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}}


def pull_to_the_mark(player):
    """A finger draws the power's handle along, to a little beyond the hint's power."""
    power = int(player.page.locator("#advised-power").inner_text().split()[0]) / 100
    box = player.page.locator("#power").bounding_box()
    x, top = box["x"] + box["width"] / 2, box["y"] + 10
    way = box["y"] + box["height"] - 14 - (top + 8)
    player.press(x, top)
    player.move(x, top + 8 + way * (power + 0.015))
    pulled = player.drawn("cue.power")
    player.lift()
    return pulled


def at_rest(player, shots):
    expect(player.page.locator("#shot-count")).to_have_text(str(shots))
    player.until(lambda: player.drawn("cue || spy.frame.hand"))
    return player.drawn("balls")
