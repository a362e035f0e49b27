"""Games for the strip to tell of, begun through the API."""

from game.hall.people import notices
from game.hall.people.notices import Notice
from tests.browser.scenes import SPOTS, scene

HIDE = """value => {
  Object.defineProperty(document, "hidden", {value, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def chess(white, black, **terms):
    """Both have seen it begin. Returns its page."""
    terms = {"side": "white", "clock": {"minutes": 10, "increment": 0}, **terms}
    path = "/rooms/" + white.post("/api/rooms", game="chess", name=white.login, **terms)["code"]
    black.post(f"/api{path}/join", name=black.login, stake=terms.get("stake"))
    white.context.request.get(f"/api{path}/get_status")
    return path


def timed_chess(white, black):
    """White is to move, with the clock running, and has left the page."""
    path = chess(white, black)
    white.post(f"/api{path}/move", move="e2e4", ply=0)
    black.post(f"/api{path}/move", move="e7e5", ply=1)
    white.post(f"/api{path}/away")
    return path


def kniffel(host, other):
    path = "/rooms/" + host.post("/api/rooms", game="kniffel", name=host.login, title="T", size=2)["code"]
    other.post(f"/api{path}/join", name=other.login)
    host.post(f"/api{path}/start")
    return path


def pool(first, second, server):
    for player in first, second:
        player.act("sit")
    first.act("start_game")
    server.arrange(**scene(SPOTS))
    return "/pool/1"


def tell(server, player, count=1):
    hall, uid = server.hall(), player.context.request.get("/api/me/get_status").json()["player"]
    notice = Notice(at=hall.clock(), kind="seat_lost", game="chess", page="/")
    hall.store.transact(lambda tx: [notices.add(tx, uid, notice) for _ in range(count)])


def notices_of(player):
    return player.context.request.get("/api/me/get_status").json()["notices"]


def seconds_on(timer):
    minutes, seconds = timer.inner_text().split(":")
    return 60 * int(minutes) + float(seconds)


def polls_of(player):
    """Collects the address of each poll, from /api/ on."""
    polls = []
    player.context.on(
        "request", lambda sent: "get_status" in sent.url and polls.append(sent.url.partition("/api/")[2])
    )
    return polls
