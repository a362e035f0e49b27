"""The card on the table: waiting, inviting, the result and what comes next."""

import re

from playwright.sync_api import expect

from tests.arrange import set_terms
from tests.browser.players import MousePlayer, TouchPlayer
from tests.browser.scenes import POT_THE_ONE, scene

# The first seat has cleared the solids, last into the top left pocket; the 8 lies at the one opposite.
ON_THE_EIGHT = {0: (800, 400), 8: (900, 500), 9: (300, 300)}
RECORD_PRIZES = """() => {
  const prize = document.getElementById("prize");
  window.prizes = [];
  new MutationObserver(() => prizes.push(prize.textContent)).observe(prize, {childList: true});
}"""


def fits(player):
    card, stage = (player.page.locator(part).bounding_box() for part in ("#card", "#stage"))
    return card["width"] <= stage["width"] and card["height"] <= stage["height"]


def test_a_waiting_player_invites_a_friend_who_comes_by_the_link(arrive, server):
    ada = arrive(TouchPlayer, "ada", permissions=["clipboard-read", "clipboard-write"]).register()
    ada.context.add_init_script(
        "navigator.share = async (what) => { window.shared = what; throw new DOMException('', why); }"
    )
    ada.open().push("Take a seat")
    ada.push("Invite a friend")
    expect(ada.page.locator("#invite-code")).to_have_text(re.compile(r"^\d{3} \d{3}$"))
    ada.sees("#invitation", "held for ten minutes")
    ada.until("document.getElementById('invite-qr').naturalWidth")
    link = f"{server.url}/join/{ada.page.inner_text('#invite-code').replace(' ', '')}"
    for why, copied in (("AbortError", "nothing"), ("NotAllowedError", link)):
        ada.page.evaluate(
            "why => { window.why = why; return navigator.clipboard.writeText('nothing'); }", why
        )
        ada.push("Share")
        assert ada.page.evaluate("navigator.clipboard.readText()") == copied
    ada.sees("#toast", "copied")
    assert ada.page.evaluate("shared.url") == link
    for width, height in ((360, 640), (844, 390)):
        ada.resize(width, height)
        assert fits(ada)

    ben = arrive(MousePlayer, "ben").register().open(path=link)
    ben.push("Take a seat")
    ada.sees("#card", "You play against ben.")
    expect(ada.page.locator("#invitation")).to_be_hidden()


def test_a_waiting_player_turns_to_the_computer_and_leaves_it_for_the_lobby(arrive, server):
    ada = arrive(MousePlayer, "ada").register().open()
    ada.push("Take a seat")
    ada.push("Play the computer at level 2")
    ada.sees("#seat-1", "Computer ★★")
    assert ada.status()["seats"] == [None, None]
    assert ada.page.locator("#chat-toggle, #draw").count() == 0
    ada.push("Leave table")
    ada.sees("#leave-dialog", "It costs you nothing.")
    ada.push("Give up")
    ada.page.wait_for_url(server.url + "/")
    assert ada.page.go_back().status == 200  # Not the table that has gone.


def test_a_guest_who_has_played_the_computer_is_asked_to_register_and_plays_again(arrive, server):
    guest = arrive(TouchPlayer, "nobody")
    table = guest.post("/api/pool/computer", level=1)
    server.arrange(
        table_id=table["id"], **scene({0: (500, 300), 8: (500, 120), 1: (200, 200), 9: (800, 400)})
    )
    guest.open(path=f"/pool/{table['id']}")
    guest.sees("#headline", "Your turn")
    guest.post(f"/api/pool/{table['id']}/shoot", shot_id=table["next_shot"], **POT_THE_ONE)
    guest.sees("#card", "You lose")
    expect(guest.page.locator("#nudge a")).to_be_visible()
    expect(guest.page.locator("#stake")).to_be_hidden()
    guest.push("Play again")
    expect(guest.page.locator("#card")).to_be_hidden()


def test_a_win_is_celebrated_and_a_loss_is_softened(game, server):
    server.arrange(**scene(ON_THE_EIGHT), shots=20)
    ada, ben = (player.open() for player in game)
    ada.page.evaluate(RECORD_PRIZES)
    ada.page.keyboard.down("Enter")
    ada.strike(dx=1, dy=1, power=0.25)
    expect(ada.page.locator("#confetti i").first).to_be_attached()
    expect(ada.page.locator("#prize")).to_have_text("+100")
    counted = [int(prize) for prize in ada.page.evaluate("prizes") if prize]
    assert counted == sorted(counted)
    assert counted[0] < 100
    ada.sees("#rating", "Rating +16")
    ben.sees("#rating", "Rating −16")
    ben.sees("#comfort", "That was close.")
    assert fits(ben)

    expect(ada.page.locator("#next-step")).to_be_focused()
    expect(ada.page.locator("#next-step")).to_be_enabled()
    ada.page.keyboard.down("Enter")
    ada.page.keyboard.up("Enter")
    ben.act("chat", phrase="good_game")
    ada.sees("#unread", "1")
    assert not ada.status()["seats"][0]["willing"]
    ada.page.keyboard.press("Enter")
    ada.sees("#card", "Waiting for ben")

    ben.page.get_by_role("link", name="Review the game").tap()
    ben.page.wait_for_url(f"**/pool/games/{ada.status()['outcome']['record']}")


def test_reduced_motion_gets_the_prize_at_once_and_the_winner_can_go_on_waiting(game):
    ada, ben = game[0].open(), game[1]
    ada.page.emulate_media(reduced_motion="reduce")
    ada.page.evaluate(RECORD_PRIZES)
    ben.act("leave")
    ada.sees("#rating", "Unrated game")
    assert ada.page.evaluate("prizes") == ["+100"]
    assert ada.page.locator("#confetti i").count() == 0
    ada.push("Continue")
    ada.sees("#card-title", "Waiting for a player")


def test_a_closed_table_leads_to_the_lobby(arrive, server):
    guest = arrive(MousePlayer, "nobody")
    table = guest.post("/api/pool/computer", level=1)["id"]
    guest.open(path=f"/pool/{table}")
    guest.sees("#seat-1", "Computer")
    guest.post(f"/api/pool/{table}/leave")
    guest.push("To the lobby")
    guest.page.wait_for_url(server.url + "/")


def test_the_rules_dialog_follows_the_set_in_force(arrive, server):
    visitor = arrive(MousePlayer, "nobody").open()
    visitor.push("Rules")
    classic, standard = (
        visitor.page.get_by_text(text) for text in ("the pocket opposite", "Call its pocket")
    )
    expect(classic).to_be_visible()
    expect(standard).to_be_hidden()
    set_terms(server.hall(), rules="standard")
    expect(standard).to_be_visible()
    expect(classic).to_be_hidden()
