"""The strip beside a game in progress."""

import pytest
from playwright.sync_api import expect

from tests.browser import audit
from tests.browser.rooms import Phone
from tests.browser.scenes import POT_THE_ONE
from tests.browser.strip import games

SIZES = [(320, 568), (360, 640), (390, 844), (844, 390), (667, 375), (1280, 800)]
BOXES = """() => [...document.querySelectorAll(
  "main :is(a, button, input, #table, #board, #spin, #info, [role=slider]," +
  "[role=timer], .player, .seat)," +
  ".lesson",
)].map(part => [part.id || part.className, part.getBoundingClientRect().toJSON()])
  .filter(([, box]) => box.width > 1)"""


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return across > 1 and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 1


def faults(player, size):
    player.page.set_viewport_size({"width": size[0], "height": size[1]})
    player.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    player.page.evaluate("Bande.stripPill.place()")
    pill = player.page.locator("#strip-pill").evaluate("pill => pill.getBoundingClientRect().toJSON()")
    found = [f"covers {name}" for name, box in player.page.evaluate(BOXES) if overlap(pill, box)]
    if min(pill["width"], pill["height"]) < 44:
        found.append("is small")
    if min(pill["left"], pill["top"], size[0] - pill["right"], size[1] - pill["bottom"]) < 0:
        found.append("is off the screen")
    return [f"{size}: {fault}" for fault in found]


def test_the_longest_name_stays_whole_on_the_smallest_phone(arrive, server):
    ada = arrive(Phone, "ada", locale="de", viewport={"width": 320, "height": 568}).register()
    server.visitor().register("Wolfgang_Mustermann2").do("/api/challenges", game="chess", to="ada")
    ada.visit("/leaderboard").sees("#strip-first", "Wolfgang_Mustermann2")
    lines = ada.page.locator("#strip-first b").evaluate("""({firstChild: words}) => {
      const range = document.createRange(), start = words.data.indexOf("Wolfgang");
      range.setStart(words, start);
      range.setEnd(words, start + 20);
      return [...range.getClientRects()].map(line => line.right < innerWidth);
    }""")
    assert lines == [True]


def replay_of_pool(ada, ben, server):
    games.pool(ada, ben, server)
    ada.strike(**POT_THE_ONE)
    ben.act("leave")
    record = ada.status()["outcome"]["record"]
    ada.act("leave")
    return f"/pool/games/{record}"


@pytest.mark.parametrize("game", ["pool", "chess", "kniffel", "practice", "daily", "replay"])
def test_the_pill_covers_and_shifts_no_control(arrive, ben, server, game):
    ada = arrive(Phone, "ada", locale="de", reduced_motion="reduce").register()
    begin = {
        "pool": lambda: games.pool(ada, ben, server),
        "chess": lambda: games.chess(ada, ben),
        "kniffel": lambda: games.kniffel(ada, ben),
        "practice": lambda: "/pool/practice",
        "daily": lambda: "/pool/daily",
        "replay": lambda: replay_of_pool(ada, ben, server),
    }
    ada.visit(begin[game]())
    expect(ada.page.locator("#headline")).not_to_be_empty()
    other = games.timed_chess(ada, ben)
    games.tell(server, ada)
    ada.sees("#strip-pill", "+")  # The replay's first pot is an achievement, and so one more notice.
    ada.sees("#strip-pill [role=timer]", "9:")
    shown = ada.page.evaluate(BOXES)
    assert (
        ada.page.evaluate(f"""() => {{
      const pill = document.getElementById("strip-pill");
      pill.hidden = true;
      const without = ({BOXES})();
      pill.hidden = false;
      return without;
    }}""")
        == shown
    )
    assert audit.faults(ada.page) == []
    assert [fault for size in SIZES for fault in faults(ada, size)] == []

    ada.hit("#strip-pill")
    ada.push("Schließen")
    ada.hit("#strip-pill")
    ada.hit("#strip-all a")
    ada.page.wait_for_url(server.url + other)
