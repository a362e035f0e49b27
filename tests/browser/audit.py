"""What is wrong with a page as it stands, by axe-core's rules and by what a small screen needs."""

from functools import cache
from pathlib import Path

from tests import needs
from tests.browser.players import PHONE

AXE = Path(__file__).parents[1] / "lint/node_modules/axe-core/axe.min.js"
SMALL_SCREEN = Path(__file__).with_name("small_screen.js").read_text()

# Colours are judged once everything has faded in.
_AUDIT = """async () => {
  if (!window.axe) (0, eval)(sessionStorage.axe);
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  const {violations} = await axe.run({resultTypes: ["violations"], preload: false});
  return violations.flatMap(rule => rule.nodes.map(
    node => `${node.impact} ${rule.id} at ${node.target}: ${node.failureSummary.replace(/\\s+/g, " ")}`));
}"""
# A page that lays itself out by script learns its size at the end of one frame, and draws in the next.
_WIDTH = """async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  return document.documentElement.scrollWidth;
}"""


@cache
def source():
    return AXE.read_text() if AXE.is_file() else needs.missing("axe-core")


def faults(page):
    """Of every impact. The page's policy stays as it is: it does not apply to what the test evaluates."""
    # Kept in the tab, since sending it again would cost as much as loading the page.
    if not page.evaluate("'axe' in sessionStorage"):
        page.evaluate("text => { sessionStorage.axe = text; }", source())
    return page.evaluate(_AUDIT)


def overflow_on_a_phone(page):
    own = page.viewport_size
    page.set_viewport_size(PHONE["viewport"])
    excess = page.evaluate(_WIDTH) - PHONE["viewport"]["width"]
    page.set_viewport_size(own)
    return [f"scrolls sideways by {excess} px"] if excess > 0 else []


def small_screen_faults(page):
    """Text or a target that is too small, and a word that is broken or cut off."""
    excess = page.evaluate(_WIDTH) - page.viewport_size["width"]
    found = page.evaluate(f"() => {{ {SMALL_SCREEN}; return smallScreenFaults(); }}")
    return found + [f"scrolls sideways by {excess} px"] * (excess > 0)
