"""The ways to a tournament and back."""

from playwright.sync_api import expect

from tests.browser.players import PASSWORD
from tests.browser.rooms import Desktop, Phone
from tests.browser.strip.games import chess, notices_of
from tests.browser.tournaments.entrants import answer_the_strip, status_of


def begin(ada, ben, **plan):
    created = ada.post("/api/tournaments", name="Cup", format="knockout", **plan)
    page = f"/tournaments/{created['id']}"
    for player in ada, ben:
        player.post(f"/api{page}/join")
    ada.post(f"/api{page}/start")
    return page


def test_a_visitor_fills_in_the_form_logs_in_and_finds_it_as_it_was(arrive):
    arrive(Desktop, "ada").register()
    ada = arrive(Phone, "ada").visit("/tournaments")
    ada.hit("#organise")
    expect(ada.page.locator("[name=game][value=mace]")).to_have_count(0)
    ada.page.fill("#plan-name", "Winter league")
    ada.page.fill("#entry", "5000")
    ada.hit("#more summary")
    ada.choose(game="chess", format="round_robin", span="season", legs=2, round_days=14)
    ada.page.uncheck("[name=rated]")
    ada.push("Log in to create it")
    ada.page.fill("#login", "ada")
    ada.page.fill("#password", PASSWORD)
    ada.push("Log in")
    ada.push("Create the tournament")
    assert "cannot pay" in ada.page.evaluate("entry.validationMessage")
    ada.page.fill("#entry", "50")
    ada.page.dblclick("#create")
    ada.sees("#next-title", "You are in")

    status = status_of(ada, ada.page.evaluate("location.pathname"))
    asked = {
        "game": "chess",
        "format": "round_robin",
        "legs": 2,
        "round_days": 14,
        "pot": 50,
        "split": [70, 30],
    }
    assert ({name: status[name] for name in asked}, status["terms"]["rated"]) == (asked, False)
    ada.visit("/").sees("#engagements", "Winter league")
    ada.sees("#tournaments", "Chess · Round robin")
    ada.page.get_by_role("link", name="Tournaments").tap()
    expect(ada.page.locator("#own li")).to_have_count(1)
    expect(ada.visit("/tournaments/new").page.locator("#plan-name")).to_have_value("")


def test_a_season_calls_when_the_opponent_is_ready_and_tears_nobody_out_of_a_game(arrive):
    ada, ben, cy = arrive(Phone, "ada").register(), arrive(Desktop, "ben").register(), arrive(Desktop, "cy")
    page = begin(ada, ben, game="kniffel", round_days=7)
    ada.visit("/").sees("#engagements .due", "You play ben")
    ada.sees("#strip-first", "your game against ben is due")
    expect(ada.page.locator(".strip-fixture")).to_have_count(0)

    other_game = chess(ben, cy)
    ben.visit(other_game).post(f"/api{page}/ready")
    ada.sees("#strip-first", "ben is ready for you")
    assert "opponent_ready" in [notice["kind"] for notice in notices_of(ada)]
    expect(ada.page.locator("#strip-first li")).to_have_count(1)
    answer_the_strip(ada, "Ready")
    ada.page.wait_for_url("**/rooms/*")
    table = ada.page.evaluate("location.pathname")
    ben.sees("#strip-pill", "Kniffel · ada")
    assert ben.page.url.endswith(other_game)
    cy.post(f"/api{other_game}/resign")
    ben.page.wait_for_url(f"**{table}")

    expect(ada.page.locator("#restart")).to_be_hidden()
    ada.page.go_back()
    ada.hit("#going-yes")
    ada.sees("#strip-first", "Kniffel · ben")
    ada.hit("#strip-first a")
    cy.visit(status_of(ada, page)["pairings"][0]["watch"])
    ben.hit("#leave")
    ben.hit("#leave-yes")
    ben.sees("#podium", "ada")
    ada.sees("#card-title", "You win!")
    cy.sees("#card-title", "ada wins")
    ada.page.reload()
    for player in cy, ada:
        player.push("Back to the tournament")
        player.sees("#podium", "ada")
    assert ada.context.request.get("/api/me/get_status").json()["games"] == []
    cy.visit("/tournaments").sees("#recent", "Won by ada")
