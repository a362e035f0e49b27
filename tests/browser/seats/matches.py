"""A game of each kind between two people, and what a phone can do to its page."""

import re
from contextlib import contextmanager
from typing import NamedTuple

from msgspec.structs import replace

from game.kniffel.kniffel import Kniffel
from game.matches import saving
from game.pool.pool import Pool
from game.rooms.boards import Boards
from tests.browser.kniffel_page import KniffelDesktop
from tests.server import Server

GAMES = ["pool", "chess", "kniffel"]
KINDS = {"pool": Pool, "chess": Boards, "kniffel": Kniffel}
POLLS = re.compile(r"/(pool|rooms)/\w+/get_status")
CLOCK = {"minutes": 30, "increment": 0}
# Like the browser's own, these locks are lost when the page is hidden.
PHONE = """
window.locks = [];
Object.defineProperty(navigator, "wakeLock", {value: {
  async request() {
    locks.push({released: false, release() { this.released = true; }});
    return locks.at(-1);
  },
}});
window.awake = () => locks.filter(lock => !lock.released).length;
window.hide = (value) => {
  Object.defineProperty(document, "hidden", {value, configurable: true});
  if (value) locks.forEach(lock => lock.release());
  document.dispatchEvent(new Event("visibilitychange"));
};
"""


class Match(NamedTuple):
    """The player is the first to move."""

    server: Server
    game: str
    player: KniffelDesktop
    other: KniffelDesktop
    path: str

    def status(self, viewer=None):
        """It counts as a sign of life from the viewer."""
        return (viewer or self.player).context.request.get(f"/api{self.path}/get_status").json()

    def willing(self):
        """The names of those who have agreed to the next game, as an onlooker is told them."""
        status = self.server.visitor().get(f"/api{self.path}/get_status").json
        seats, asking = enumerate(status["seats"]), status.get("rematch", ())
        return [one["login"] for seat, one in seats if one and (one.get("willing") or seat in asking)]

    def concede(self):
        self.other.post(f"/api{self.path}/{'resign' if self.game == 'chess' else 'leave'}")

    def move(self, player=None):
        """On the page."""
        player = player or self.player
        player.until("document.querySelector('.mine')")
        if self.game == "pool":
            player.keys("n ArrowUp ArrowUp Enter")
        elif self.game == "chess":
            for square in "e2", "e4":
                player.hit(f"[data-square={square}]")
        else:
            player.hit("#roll")

    def finish(self):
        """With both still seated."""
        if self.game != "kniffel":
            for player in self.player, self.other:
                player.post(f"/api{self.path}/offer_draw")
            return
        self.change(lambda party: replace(party, game=replace(party.game, cards=self._all_but_one(party))))
        rolled = self.player.post(f"/api{self.path}/roll", ply=self.status()["ply"])
        self.player.post(f"/api{self.path}/save", field="ones", ply=rolled["ply"])

    def change(self, edit):
        kind, place_id = self._address()

        def change(tx):
            place = kind.load(tx, place_id)
            saving.save(kind, tx, place, edit(place))

        kind.hall.store.transact(change)

    def silence(self, player, seconds):
        """Dates their last sign of life back, so that nobody has to wait. Their page must not be polling."""
        kind, place_id = self._address()
        channel, presence = kind.shelf.channel(place_id), kind.hall.presence
        then = kind.now().uptime - seconds

        def dated_back(place):
            seat = [one.login for one in place.players].index(player.login)
            presence.beat(channel, place.players[seat].uid, then)
            return place.with_seat(seat, replace(place.taken(seat), since=then))

        self.change(dated_back)

    def _address(self):
        place_id = self.server.visitor().get(f"/api{self.path}/get_status").json["id"]
        return self.server.hall().game(KINDS[self.game]), place_id

    @staticmethod
    def _all_but_one(party):
        fives = (5,) * (len(party.game.cards[0]) - 1)
        return tuple((None if seat == party.turn else 5, *fives) for seat in range(len(party.seats)))


def hold(player, address, **options):
    """Collects the routes of these requests, which go nowhere unless they are continued."""
    routes = []

    def keep(route):
        routes.append(route)

    player.page.route(address, keep, **options)
    return routes


@contextmanager
def asleep(player):
    """The page is hidden and frozen, and its line is dead, as in a pocket."""
    page, screen = player.page, player.context.new_cdp_session(player.page)
    page.evaluate("hide(true)")
    held = hold(player, POLLS)
    # Only then is no earlier poll left that the hall could still hear.
    player.until(lambda: held)
    screen.send("Page.setWebLifecycleState", {"state": "frozen"})
    yield
    page.unroute(POLLS)
    screen.send("Page.setWebLifecycleState", {"state": "active"})
    page.evaluate("hide(false)")


def press_back(player):
    player.page.evaluate("setTimeout(() => history.back())")


def is_guarded(player, guarded=True):
    player.until(f"Boolean(history.state) === {str(guarded).lower()}")


def posts_of(player):
    """Collects the last word of each POST's address."""
    posts = []
    player.page.on("request", lambda sent: sent.method == "POST" and posts.append(sent.url.split("/")[-1]))
    return posts
