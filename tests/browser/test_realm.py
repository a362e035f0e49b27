"""Two players without JavaScript, from founding through a trade to a battle."""

import pytest

from tests.in_process import serving
from tests.realm.rulers import arrange

DAY = 24 * 60 * 60
LAND = ("grass", "forest", "coal", "grass", "mountain", "iron", "forest", "gold") * 3
NOTHING_SPILLS = (
    "[...document.querySelectorAll('html, .stock li')].every(e => e.scrollWidth <= e.clientWidth)"
)


class Ruler:
    def __init__(self, page):
        self.page = page

    def open(self, screen):
        self.page.click(f'.tabs a[href="/realm/{screen}"]')
        self.page.wait_for_load_state()
        assert self.page.evaluate(NOTHING_SPILLS)

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).click()

    def build(self, *kinds):
        self.open("build")
        for kind in kinds:
            self.page.click(f"#{kind} button")

    def sees(self, text):
        self.page.wait_for_load_state()
        return text in self.page.inner_text("main")


@pytest.fixture
def ruler(browser, app, hall, visitor):
    """The app runs in this process, so that the test holds its clock."""
    contexts = []

    def found(login, **options):
        account = visitor().register(login)
        contexts.append(browser.new_context(java_script_enabled=False, **options))
        contexts[-1].add_cookies([{"name": k, "value": v, "url": url} for k, v in account.cookies.items()])
        page = contexts[-1].new_page()
        page.goto(url + "/realm/")
        page.click("main form button")
        page.wait_for_selector("#stock-wood")
        arrange(hall, account, land=LAND)  # Enough grass for three farms.
        return Ruler(page)

    with serving(app) as url:
        yield found
        for context in contexts:
            context.close()


def test_from_founding_through_a_trade_to_a_battle(ruler, clock):
    ada = ruler("ada", locale="en")
    ben = ruler("ben", locale="de", viewport={"width": 360, "height": 740}, has_touch=True)
    assert ben.sees("Verbleibende Schutztage: 14")
    for player in (ada, ben):
        player.build("lumberjack", "farm", "quarry")
    clock.now += 28 * DAY
    ben.build("trading_house")
    ada.build("trading_house", "farm", "farm")
    clock.now += 7 * DAY
    ada.build("coal_mine", "iron_mine", "gold_mine", "garrison")
    clock.now += 12 * DAY

    ada.open("trade")
    ada.page.fill("#give_amount", "2")
    ada.page.select_option("#give", "food")
    ada.page.fill("#want_amount", "3")
    ada.press("Place offer")
    ben.open("trade")
    ben.press("Annehmen")
    assert ben.sees("angenommen: +2 Nahrung, -3 Stein")
    ada.open("messages")
    assert ada.sees("Your offer was accepted: +3 Stone, -2 Food")

    ada.open("attack")
    ada.page.fill("#target", "BEN")
    ada.page.fill("#soldiers", "1")
    ada.press("Prepare the attack")
    ada.press("Attack now")
    assert ada.sees("Victory! You conquered the realm of ben")
    assert ada.page.go_back().request.method == "GET"
    assert ada.sees("Prepare the attack")
    ada.open("highscore")
    assert ada.page.inner_text(".leaders tbody").split() == ["1", "ada", "1"]
    ben.open("")
    assert ben.sees("ada hat es erobert")
    ben.press("Neu starten")
    assert ben.sees("Verbleibende Schutztage: 14")
