from playwright.sync_api import expect

from tests.arrange import set_terms
from tests.browser.players import MousePlayer, TouchPlayer
from tests.browser.rooms import Phone

SMALL = {"width": 360, "height": 640}


def test_the_lobby_shows_stakes_and_players_live_and_leads_to_the_table(arrive, server):
    set_terms(server.hall(), name="<b>Corner</b>", blind=75, min_balance=200)
    visitor = arrive(TouchPlayer, "nobody").open()
    visitor.page.goto("/")
    card = visitor.page.locator("#pool-table-1")
    for text in ("<b>Corner</b>", "75", "200", "Seats free"):
        expect(card).to_contain_text(text)

    ada, ben = (arrive(MousePlayer, login).register() for login in ("ada", "ben"))
    ada.act("sit")
    expect(card).to_contain_text("Waiting for an opponent")
    ben.act("sit")
    ada.act("start_game")
    for text in ("Game in progress", "ada", "ben"):
        expect(card).to_contain_text(text)

    card.tap()
    visitor.sees("#seat-1", "ben")


def at_the_lobby(player):
    player.open().page.goto("/")
    return player


def test_a_visitor_is_shooting_one_click_from_the_front_page(arrive, server):
    def win_the_draw(route):
        """Or the computer might break, and keep the table for as long as it pots."""
        reply = route.fetch()
        server.arrange(table_id=reply.json()["id"], turn=0, shots=0)
        route.fulfill(response=reply)

    visitor = at_the_lobby(arrive(TouchPlayer, "nobody", viewport=SMALL))
    bar = visitor.page.locator(".destinations").bounding_box()
    assert bar["y"] + bar["height"] == SMALL["height"]
    boxes = [picture.bounding_box() for picture in visitor.page.locator(".gallery img").all()]
    assert [box["y"] + box["height"] < bar["y"] for box in boxes] == [True] * 7
    visitor.page.route("**/api/pool/computer", win_the_draw)
    visitor.push("Play now")
    visitor.sees("#seat-1", "Computer")
    visitor.until("spy.frame?.cue && !spy.frame.cue.faint || document.querySelector('.carrying')")


def test_quick_play_seats_a_player_beside_one_who_waits(arrive):
    ada = arrive(MousePlayer, "ada").register().open()
    ada.push("Take a seat")
    ada.sees("#seat-0", "ada")
    ben = at_the_lobby(arrive(TouchPlayer, "ben").register())
    ben.push("Quick play")
    ben.sees("#next-step", "Start game")


def test_a_friend_joins_an_invitation_by_its_code(arrive):
    ada = at_the_lobby(arrive(MousePlayer, "ada").register())
    ada.push("More pool")
    ada.page.get_by_role("radio", name="A friend").click()
    ada.page.fill("#pool-stake", "50")
    ada.push("Open the table")
    ada.sees("#invite-code", " ")
    code = ada.page.inner_text("#invite-code").replace(" ", "")

    ben = at_the_lobby(arrive(TouchPlayer, "ben").register())
    ben.page.get_by_label("Six-digit code").fill(f"{code[:3]} {code[3:]}")
    ben.push("Join")
    ben.push("Take a seat")
    ada.sees("#seat-1", "ben")


def test_a_sheet_is_closed_by_back_outlasts_a_lost_network_and_leaves_no_step_in_the_history(arrive):
    ada = arrive(Phone, "ada", viewport=SMALL).visit("/join").visit("/")
    page, sheet = ada.page, ada.page.locator("#pool-dialog")
    ada.push("More pool")
    page.go_back()
    expect(sheet).to_be_hidden()
    expect(page.locator("#more-pool")).to_be_focused()

    ada.push("More pool")
    ada.context.set_offline(True)
    ada.push("Open the table")
    ada.sees("#pool-error", "cannot be reached")
    ada.context.set_offline(False)
    ada.errors[:] = [error for error in ada.errors if "DISCONNECTED" not in error]
    ada.hit("#to-drills")
    ada.sees(".destinations [aria-current=true]", "Games")
    page.go_back()
    ada.sees(".destinations [aria-current=page]", "Games")
    expect(sheet).to_be_hidden()
    page.go_back()
    ada.sees("h1", "Join with a code")


def test_own_games_and_calls_come_first_once_each_and_a_long_list_unfolds(arrive):
    ada, ben = arrive(Phone, "ada").register(), arrive(Phone, "ben").register()
    ada.post("/api/rooms", game="morris")
    ben.post("/api/rooms/" + ada.post("/api/rooms", game="chess")["code"] + "/join")
    for number in range(5):
        ben.post("/api/tournaments", name=f"Cup {number}", game="chess", format="knockout")
    page = ada.visit("/").page
    ada.sees("#strip-first", "Chess · ben")
    expect(page.locator("#engagements b")).to_have_text(["Nine men’s morris"])
    tops = [
        page.locator(part).bounding_box()["y"] for part in (".masthead", "#strip", "#your-games", ".hero")
    ]
    assert tops == sorted(tops)

    expect(page.locator("#tournaments a")).to_have_count(3)
    ada.push("2 more")
    expect(page.locator("#tournaments a")).to_have_count(5)
    expect(page.locator("#tournaments a").nth(3)).to_be_focused()


def test_chromium_finds_the_hall_fit_for_the_home_screen(whole_browser, server):
    visitor = at_the_lobby(TouchPlayer(whole_browser, server.url, "nobody"))
    screen = visitor.screen
    manifest = screen.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["name"]) == ([], "Bande")
    problems = screen.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    assert visitor.errors == []
