"""What the tournament tests do besides tapping: looking behind the pages, and letting time pass."""

from msgspec.structs import replace
from playwright.sync_api import expect

from game.tournaments import documents


def status_of(player, page):
    return player.context.request.get(f"/api{page}/get_status").json()


def rewrite(server, page, change):
    store = server.hall().store

    def store_changed(tx):
        before = documents.load(tx, page.rpartition("/")[2])
        tx.put(
            documents.document(before.id, before.state), replace(change(before), version=before.version + 1)
        )

    store.transact(store_changed)


def leave_seconds(server, page, number, seconds):
    """The pairing's time to come is only so long."""

    def shorten(tournament):
        pairing = tournament.pairings[number]
        return tournament.with_pairing(number, replace(pairing, wait=replace(pairing.wait, seconds=seconds)))

    rewrite(server, page, shorten)


def answer_the_strip(player, label):
    """On a page that a game fills, the line is behind the pill."""
    docked = player.page.locator("body.page").count()
    if not docked:
        expect(player.page.locator("#strip-pill.asking")).to_be_visible()
        player.hit("#strip-pill")
    player.hit(f"{'#strip-first' if docked else '#strip-all'} .strip-fixture button:text-is('{label}')")
