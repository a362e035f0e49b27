"""What the people at a table see of each other."""

from playwright.sync_api import expect

from tests.browser.players import PASSWORD, MousePlayer, TouchPlayer
from tests.browser.scenes import SPOTS, scene

COUNT_SOUNDS = """() => {
  const start = AudioBufferSourceNode.prototype.start;
  window.tunes = 0;
  AudioBufferSourceNode.prototype.start = function (at) {
    if (this.buffer.duration > 1.5) tunes++;
    start.call(this, at);
  };
}"""
HOLD_BUBBLES = "() => { const now = Bande.page.elapsed(); Bande.page.elapsed = () => now; }"


def overlap(player, first, second):
    a, b = (player.page.locator(selector).bounding_box() for selector in (first, second))
    axes = ("x", "width"), ("y", "height")
    return all(a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in axes)


def test_chat_reaches_everyone_in_their_language_without_touching_the_game(game, arrive, server):
    server.arrange(**scene(SPOTS))
    ada, ben = (player.open() for player in game)
    onlooker = arrive(MousePlayer, "nobody", locale="de").open()
    ada.sees("#spectators", "1")
    for player in (ada, ben):
        player.page.evaluate(HOLD_BUBBLES)

    ben.push("Chat")
    ben.push("Good luck!")
    expect(ben.page.locator("#chat")).to_be_hidden()
    ada.sees("#bubble-1", "Good luck!")
    assert not overlap(ada, "#bubble-1", "#table")
    ada.sees("#unread", "1")
    onlooker.page.click("#chat-toggle")
    onlooker.sees("#chat-log", "ben Viel Glück!")
    expect(onlooker.page.locator("#chat-text")).to_be_hidden()

    cue = ada.drawn("cue")
    ada.push("Chat 1")
    expect(ada.page.locator("#unread")).to_be_empty()
    assert not overlap(ada, "#chat", "#table")
    ada.page.keyboard.type("<b>man was</b> pd")
    for key in ("ArrowLeft", "ArrowUp", "Enter"):
        ada.page.keyboard.press(key)
    ben.sees("#bubble-0", "<b>man was</b> pd")
    assert not overlap(ben, "#bubble-0", "#table")
    expect(ada.page.locator("#chat-text")).to_have_value("")
    assert ada.drawn("cue") == cue
    assert ada.status()["shot"] is None


def test_a_muted_opponent_stays_unseen_after_a_reload_and_a_newcomer_finds_no_old_chat(game, arrive):
    ada, ben = game[0].open(), game[1]
    ada.push("Chat")
    ada.page.get_by_label("Mute others").check()
    ben.act("chat", text="Hurry up")
    expect(ada.page.locator("#chat-log p")).to_have_count(1)
    assert not ada.page.get_by_text("Hurry up").first.is_visible()
    assert not ada.page.locator("#bubble-1").is_visible()
    ada.page.reload()
    ada.page.click("#chat-toggle")
    expect(ada.page.locator("#chat-log p")).to_have_count(1)
    expect(ada.page.get_by_text("Hurry up")).to_be_hidden()
    ada.page.get_by_label("Mute others").uncheck()
    expect(ada.page.get_by_text("Hurry up")).to_be_visible()

    ben.act("leave")
    cleo = arrive(MousePlayer, "cleo").register()
    cleo.act("sit")
    cleo.act("chat", phrase="hello")
    expect(ada.page.locator("#chat-log")).to_have_text("cleo Hello!")


def test_a_message_that_is_refused_says_why_and_is_not_lost(game):
    ada = game[0].open()
    ada.push("Chat")
    ada.page.fill("#chat-text", "left\u202eright")
    ada.push("Send")
    ada.sees("#toast", "control characters")
    expect(ada.page.locator("#chat-text")).to_have_value("left\u202eright")
    ada.errors[:] = [error for error in ada.errors if "422" not in error]


def test_the_shooters_cue_is_sent_until_the_last_movement(game, server):
    server.arrange(**scene(SPOTS))
    ada, ben = game[0].open(), game[1]
    ada.draw_back(1, 1, 0.5)
    drawn = {key: ada.drawn("cue")[key] for key in ("dx", "dy", "power")}
    assert drawn["power"] > 0.4
    ada.until(lambda: (ben.status()["live"] or {}).get("cue", {}).items() >= drawn.items())


def test_a_draw_is_declined_and_then_agreed(game, server):
    server.arrange(**scene(SPOTS))
    ada, ben = (player.open() for player in game)
    ada.push("Agree a draw")
    ada.push("Offer a draw")
    ben.push("A draw? Answer here")
    ben.sees("#draw-dialog", "ada offers a draw")
    ben.push("Keep playing")
    ada.sees("#toast", "ben wants to play on.")

    ben.push("Agree a draw")
    ben.push("Offer a draw")
    ada.push("A draw? Answer here")
    ada.push("Accept the draw")
    for player in (ada, ben):
        player.sees("#card", "Both players agreed. The stakes went back.")
        player.sees("#balance", "1,000")


def test_a_chime_and_the_title_tell_of_an_opponent_and_of_ones_turn(arrive, server):
    ada, ben = arrive(MousePlayer, "ada").register().open(), arrive(TouchPlayer, "ben").register()
    title = ada.page.title()
    ada.page.evaluate(COUNT_SOUNDS)
    ada.push("Take a seat")
    ada.sees("#card", "Waiting for a player")
    ben.act("sit")
    expect(ada.page).to_have_title(f"● ben wants to play. · {title}")
    assert ada.page.evaluate("tunes") == 1

    ada.status()
    ben.act("start_game")
    server.arrange(**scene(SPOTS, turn=1))
    ada.sees("#headline", "ben’s turn")
    expect(ada.page).to_have_title(title)
    before = ada.page.evaluate("tunes")
    server.arrange(**scene(SPOTS, turn=0))
    expect(ada.page).to_have_title(f"● Your turn · {title}")
    assert ada.page.evaluate("tunes") == before + 1


def test_a_page_outlives_logging_in_again_in_another_tab(arrive):
    ada = arrive(MousePlayer, "ada").register().open()
    ada.post("/api/login", login="ada", password=PASSWORD)
    ada.push("Take a seat")
    ada.sees("#card", "Waiting for a player")
    assert "400" in ada.errors.pop()
