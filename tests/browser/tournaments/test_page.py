"""A tournament's own page, for a player and for the organiser."""

import msgspec
from playwright.sync_api import expect

from game.tournaments.rules.formats import knockout
from tests.browser.rooms import Desktop, Phone
from tests.tournaments.evening import Evening
from tests.visitor import PASSWORD

FITS = "(stage => stage.scrollHeight <= stage.clientHeight && stage.scrollWidth <= stage.clientWidth)"
LAY_OUT = """brackets => brackets.map(pairings => {
  const {of, layOut} = Bande.bracketTree, tree = of({format: "double_knockout", pairings});
  const layouts = [tree.winners, tree.losers].map(rounds => layOut(tree, rounds));
  const overlaps = layouts.flatMap(({places}) => places.filter(one => places.some(
    other => other !== one && other.column === one.column && Math.abs(other.row - one.row) < 1)));
  return [layouts.flatMap(layout => layout.places).length, overlaps.length];
})"""


def announce(server, *logins, **plan):
    players = {login: server.visitor().register(login) for login in logins}
    return Evening(server.visitor().register("host"), players, **plan)


def test_a_visitor_logs_in_joins_is_taken_to_the_table_and_ends_on_the_podium(server, arrive):
    evening = announce(server, "bo", entry=50)
    server.visitor().register("ada")
    ada, bo = arrive(Phone, "ada").visit(f"/tournaments/{evening.id}"), evening.players["bo"]
    page = ada.page
    ada.hit("#log-in")
    page.fill("#login", "ada")
    page.fill("#password", PASSWORD)
    ada.keys("Enter")
    ada.sees("#join", "Join for 50")
    page.dblclick("#join")
    ada.sees("#next-title", "You are in")
    ada.sees(".split", "70%70")
    ada.sees("#own-balance", "950")

    page.locator("footer").last.scroll_into_view_if_needed()
    evening.start()
    expect(page).to_have_title("● Your game against bo · Friday · Bande")
    expect(page.locator("#next-title")).to_be_in_viewport()
    ada.hit("#ready")
    ada.sees("#next-title", "Waiting for bo")
    game = bo.do(evening.api + "ready")["pairings"][0]["api"]
    page.wait_for_url("**/rooms/*")
    ada.sees("#seat-0", "")
    bo.status(game)

    # Back during the game offers the table, and stays.
    page.evaluate("history.back()")
    ada.hit("#going-yes")
    ada.sees("#to-table", "Go to your table")
    evening.organiser.do(evening.api + "chat", text="<b>Last orders</b>")
    ada.hit("#chat-toggle")
    ada.sees("#chat-log", "host <b>Last orders</b>")
    ada.hit("#chat-close")

    bo.do(game + "resign")
    ada.sees("#podium .place-1", "ada70")
    ada.sees("#next-title", "You have won!")
    ada.hit("#path-list button")
    ada.sees("#pairing-body", "ada won.")


def test_the_organiser_runs_a_league_and_puts_it_on_the_big_screen(server, arrive):
    evening = announce(server, "ada", "bo", "cy", "di", format="round_robin")
    host = arrive(Desktop, "host")
    host.post("/api/login", login="host", password=PASSWORD)
    page = host.visit(f"/tournaments/{evening.id}").page
    host.hit("#start")
    host.hit("#confirm-yes")

    host.hit("#pairing-0")
    host.hit("#extend-5")
    host.hit("#confirm-yes")
    host.sees("#acts", "5 min more")
    host.hit("#decide-2")
    host.hit("#confirm-yes")
    host.sees("#pairing-body", "Decided as a draw")
    host.keys("Escape")

    # What others do takes neither the focus nor the round that is being looked at.
    host.hit("#round-after")
    page.focus("#pairing-2")
    game = evening.begin(evening.pairings("due")[0])
    expect(page.locator("#watch-1")).to_have_attribute("href", evening.pairings("playing")[0]["watch"])
    expect(page.locator("#pairing-2")).to_be_focused()
    winner, loser = evening.pairings("playing")[0]["players"]
    evening.players[loser].do(game + "resign")
    host.sees("tbody tr:first-child", f"{winner}11–0–0")

    page.select_option("#removed", loser)
    host.hit("#remove")
    host.hit("#confirm-yes")
    host.sees("#acts", f"host removed {loser}.")
    host.hit("#cancel")
    host.hit("#confirm-no")

    host.hit("#big")
    page.reload()
    expect(page.locator("#organising")).to_be_hidden()
    host.until(f"{FITS}(stage) && parseInt(stage.style.fontSize) > 24")
    host.keys("Escape")
    host.sees("#organising", "Cancel the tournament")
    assert evening.status()["state"] == "running"

    sizes = [*range(2, 34), 100, 129, 256]
    assert page.evaluate(LAY_OUT, list(map(double_knockout, sizes))) == [[2 * size - 2, 0] for size in sizes]


def double_knockout(players):
    return [
        {
            "number": number,
            "round": one.round,
            "bracket": one.bracket,
            "entrants": list(one.sides),
            "sources": list(msgspec.to_builtins(one.sources or (None, None))),
        }
        for number, one in enumerate(knockout.bracket(players, is_double=True))
    ]
