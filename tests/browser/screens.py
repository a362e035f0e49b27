"""The sizes of real screens, and the layout checks of every page that shows the pool room."""

from tests.browser.players import MousePlayer, TouchPlayer

PHONES = [(360, 640), (390, 844), (844, 390)]
DESKTOPS = [(1280, 800), (1920, 1080)]
SCREENS = {MousePlayer: DESKTOPS, TouchPlayer: PHONES}

FAULTS = """() => {
  const table = document.getElementById("table").getBoundingClientRect(), page = document.documentElement;
  const faults = page.scrollWidth > innerWidth || page.scrollHeight > innerHeight ? ["the page scrolls"] : [];
  for (const part of document.querySelectorAll(".room > :not(.stage), .room > :not(.stage) *, #table")) {
    const box = part.getBoundingClientRect(), name = part.id || part.classList[0] || part.localName;
    if (box.width <= 1 || part.closest(".unseen")) continue;
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
      faults.push(`${name} is off the screen`);
    }
    const apart = box.right <= table.left || box.left >= table.right ||
      box.bottom <= table.top || box.top >= table.bottom;
    if (!apart && name !== "table") faults.push(`${name} covers the table`);
    const overflows = part.scrollWidth > part.clientWidth;
    if (overflows && part.matches(".info p, .player, .balls")) faults.push(`${name} is cut`);
  }
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.offsetWidth > 1);
  const controls = shown(".tool, .table-nav > *, .strip, .spin, .keys, #potted, .tally, .info, .player");
  for (const one of controls) {
    const a = one.getBoundingClientRect(), name = one.id || one.className;
    const small = Math.min(a.width, a.height) < 36;
    if (small && one.matches(".tool, .button, .strip")) faults.push(`${name} is small`);
    for (const other of controls.slice(controls.indexOf(one) + 1)) {
      const b = other.getBoundingClientRect();
      if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) {
        faults.push(`${name} overlaps ${other.id || other.className}`);
      }
    }
  }
  return faults;
}"""


def table_size(player, width, height):
    player.resize(width, height)
    box = player.page.locator("#table").bounding_box()
    return box["width"], box["height"]


def faults(player):
    return player.page.evaluate(FAULTS)
