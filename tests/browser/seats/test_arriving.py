"""A page's first moments: the rest of a double tap, files that the network loses, and news that are slow."""

from playwright.sync_api import expect

from tests.browser.rooms import Phone

SMALL = {"width": 360, "height": 640}
# However slow the machine, the second tap comes in time.
NO_TIME_PASSES = """Date.now = () => 18e11;
const wait = setTimeout;
window.setTimeout = (work, ms, ...rest) => wait(work, ms === 500 ? 1e9 : ms, ...rest);"""
END_RESTS = "document.querySelectorAll('[data-resting]').forEach(one => delete one.dataset.resting)"
HURRY = "const wait = setTimeout; window.setTimeout = (work, ms, ...rest) => wait(work, ms / 20, ...rest)"
NOTE_PRESSES = 'addEventListener("pointerdown", ({target}) => window.pressed = target.id)'


def test_the_second_tap_reaches_neither_a_dialog_nor_what_lay_under_it_nor_the_next_page(arrive):
    ada = arrive(Phone, "ada", viewport=SMALL, reduced_motion="reduce")
    ada.context.add_init_script(NO_TIME_PASSES + NOTE_PRESSES)
    ada.visit("/")

    def tap_twice(selector, arrival):
        box = ada.page.locator(selector).bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        ada.hit_point(*spot)
        arrival()
        ada.page.screenshot()  # Until its first frame, an emulated phone has a desktop's scale.
        ada.hit_point(*spot)
        return ada.page.evaluate("pressed")

    sheet = ada.page.locator("#pool-dialog")
    assert tap_twice("#more-pool", expect(sheet).to_be_visible) == "shield"
    ada.page.evaluate(END_RESTS)
    assert tap_twice("#pool-dialog .strip-cross", lambda: ada.until("!history.state")) == "shield"
    assert tap_twice("#game-realm a", lambda: ada.page.wait_for_url("**/realm/")) == "shield"


def test_a_page_that_lost_a_script_or_a_style_loads_again_when_the_network_is_back(arrive):
    ada = arrive(Phone, "ada")
    ada.context.add_init_script(HURRY)
    for lost in "**/assets/strip.js*", "**/hall/page.css*":
        ada.context.route(lost, lambda route: route.abort())
        ada.visit("/join").sees("#unloaded", "has not loaded completely")
        with ada.page.expect_request(lambda sent: sent.method == "HEAD"):
            pass
        with ada.page.expect_navigation():
            ada.context.unroute(lost)
        expect(ada.page.locator("#unloaded")).to_be_hidden()

    ada.context.route("**/*.js*", lambda route: route.abort())
    ada.visit("/leaderboard").page.evaluate("document.getAnimations().forEach(one => one.finish())")
    ada.context.unroute("**/*.js*")
    with ada.page.expect_navigation():
        ada.hit("#unloaded a")
    ada.until("Bande.news && document.getElementById('unloaded').hidden")
    ada.errors[:] = [error for error in ada.errors if "ERR_FAILED" not in error]


def test_the_front_page_has_ones_games_before_any_poll_is_answered(arrive):
    ada = arrive(Phone, "ada").register()
    ada.post("/api/rooms", game="morris")
    ada.context.route("**/get_status*", lambda _: None)
    ada.visit("/").sees("#your-games", "Nine men’s morris")


def test_a_small_phone_shows_why_to_log_in_and_each_forms_button_after_a_refusal(arrive):
    ada = arrive(Phone, "ada", viewport=SMALL, locale="de")
    ada.visit("/challenge").sees("#reason", "Um jemanden herauszufordern")
    for path in "/login", "/register", "/recover":
        for field in ada.visit(path).page.locator("main input:visible").all():
            field.fill("no such name")
        ada.keys("Enter")
        expect(ada.page.locator(".message.bad")).to_be_visible()
        button, bar = (ada.page.locator(part).bounding_box() for part in ("main .primary", ".destinations"))
        assert (ada.page.evaluate("scrollY"), button["y"] + button["height"] <= bar["y"]) == (0, True), path
    ada.errors[:] = [error for error in ada.errors if "status of 4" not in error]
