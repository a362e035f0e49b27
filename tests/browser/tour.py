"""Every page of a busy hall, with its dialogs, the states of its games and its refusals."""

import re
from typing import NamedTuple

from game.mace.stored import bookings
from game.pool.training import days
from game.store import Document
from tests.admin.panel import carry_out, log_in
from tests.formats import busy_hall
from tests.formats.busy_careers import make_a_name
from tests.pool.players import true_report
from tests.rooms.players import FOOLS_MATE, open_room, page_of, play, start
from tests.tournaments.evening import Evening
from tests.visitor import PASSWORD, TABLE
from tests.web.routes import routes

NO_PAGE = re.compile(
    r"^/(api|assets|static)/|/(get_status|chat)$|^/healthz$|/download$|\.(csv|pgn|ics|js|svg|webmanifest)$"
)
DAMAGED_TOURNAMENT = "0" * 12


class Stop(NamedTuple):
    who: str
    path: str
    steps: tuple = ()
    """Each is a selector to click and one that then shows, and every state on the way is looked at."""
    ready: str = "main"
    status: int = 200


def page_rules(app):
    return {route.rule for route in routes(app, "GET") if not NO_PAGE.search(route.rule)}


def plan(app, visitor):
    """Fills the hall. Returns everyone's cookies and the stops. Fixed addresses are found by themselves."""
    hall = app.extensions["hall"]
    kept = busy_hall.fill(hall, visitor)
    people = {"admin": log_in(visitor()), "stranger": visitor(), "eve": visitor().register("eve")}
    for name, cookies in kept["cookies"].items():
        people[name] = visitor()
        people[name].cookies = cookies
        people[name].session()
    wordy = {"name": "Billardfreunde Oberhausen", "currency": "Vereinsgoldtalerchen"}
    carry_out(people["admin"], "/settings", starting_balance="1000", registration_open="y", **wordy)
    # The last shot comes to rest, or table 1 would change while it is looked at.
    hall.clock.now += 2
    people["ada"].do(TABLE + "shot_result", **true_report(people["ada"].status()))
    make_a_name(hall, people["eve"])
    stops = [*_pool(kept, **people), *_rooms(kept, **people), *_hall(**people), *_admin(kept, **people)]
    stops += _ways_in(**people)
    stops += _moderation(**people)
    stops += _stands(hall)
    stops += _training(hall)
    stops += _tournament_pages(people, visitor)
    hall.store.transact(lambda tx: tx.put(Document("pool/tables/9.json", bytes), b"{"))
    damaged = Document(f"tournaments/live/{DAMAGED_TOURNAMENT}.json", bytes)
    hall.store.transact(lambda tx: tx.put(damaged, b"{"))
    stops.append(Stop("stranger", "/pool/9", status=503))
    fixed = {rule for rule in page_rules(app) if "<" not in rule} - {stop.path for stop in stops}
    stops += [Stop("admin" if path.startswith("/admin/") else "ada", path) for path in sorted(fixed)]
    return {name: person.cookies for name, person in people.items()}, stops


def _dialog(opener, name):
    return opener, f"#{name}-dialog[open]"


def _record(person, login, game):
    games = person.get(f"/api/players/{login}/history").json["games"]
    return next(played["id"] for played in games if played["game"] == game)


def _pool(kept, cy, **_):
    chat = "#chat-toggle", "#chat"
    dialogs = _dialog("#rules", "rules"), _dialog("#draw", "draw"), _dialog("#leave", "leave")
    invited = cy.get(f"/api/codes/{kept['invitation']}").json["room"]
    yield Stop("ada", "/pool/1", (*dialogs, chat), ready="#seat-1 .avatar")
    yield Stop("guest", f"/pool/{kept['computer']}", ready="#seat-1 .avatar")
    yield Stop("cy", f"/pool/{invited}", ready="#invite-qr")
    yield Stop("stranger", f"/pool/{invited}", ready="#next-step")
    yield Stop("stranger", "/pool/practice", (("#move", "#picker"),))
    yield Stop("stranger", "/pool/practice?equipment=9ft", (_dialog("#rules", "rules"),), ready="#raise")
    yield Stop(
        "stranger", "/pool/together?discipline=carom&race_to=2", (_dialog("#rules", "rules"),), ready=".games"
    )
    yield Stop("stranger", f"/pool/games/{_record(cy, 'cy', 'pool')}", ready="#seat-1 .name")
    yield Stop("stranger", "/pool/practice?discipline=nineball", (("#ask", "#set-cue"),))


def _rooms(kept, ada, bo, cy, eve, **_):
    chess, checkers, morris = map(page_of, kept["boards"].values())
    dialogs = _dialog("#rules", "rules"), _dialog("#watch", "watch"), _dialog("#resign", "resign")
    yield Stop("bo", chess, dialogs, ready="#moves li")
    yield Stop("guest", checkers, ready="#moves li")
    yield Stop("cy", morris, ready="#moves li")
    solo = open_room(eve, computer=True, level=3, clock={"minutes": 180})
    yield Stop("eve", page_of(solo), (("#hint", ".is-hint"),), ready="#hint")
    waiting, mated = page_of(open_room(eve)), start(bo, eve)
    play(mated, bo, eve, FOOLS_MATE)
    yield Stop("eve", waiting, ready="#invite-qr")
    yield Stop("stranger", waiting, ready="#guest-name")
    yield Stop("eve", page_of(mated), ready="#replay")
    yield Stop("cy", page_of(start(cy, eve, days=14)), ready="#clock-0.days")
    yield Stop("stranger", f"/rooms/games/{_record(ada, 'ada', 'chess')}", ready="#moves li")

    roller = ("ada", "bo")[ada.status(kept["party"])["turn"]]
    steps = ("#roll", "#sheet button:enabled"), _dialog("#rules", "rules"), _dialog("#leave", "leave")
    yield Stop(roller, page_of(kept["party"]), steps, ready="#roll")
    gathering = eve.do("/api/rooms", game="kniffel", title="Fives", size=4, complete=True)["code"]
    yield Stop("eve", f"/rooms/{gathering}", (("#next-step", "#sheet .to-move"),), ready="#roster li")
    yield Stop("stranger", f"/rooms/games/{_record(cy, 'cy', 'kniffel')}", ready="#sheet td")
    yield Stop("stranger", "/kniffel/", ready="#games li")


def _hall(cy, **_):
    yield Stop(
        "ada",
        "/",
        (_dialog("[data-room=chess]", "start"), _dialog("#more-pool", "pool")),
        ready="#pool-tables li",
    )
    yield Stop(
        "stranger",
        "/",
        (_dialog("[data-room=morris]", "start"), _dialog("#more-pool", "pool")),
        ready="#pool-tables li",
    )
    for path in ("/login", "/register", "/admin/login", "/realm/", "/players/ada", "/mace/123456"):
        yield Stop("stranger", path)
    yield Stop("stranger", "/pool/career", (("#wins button", "#trying"),))
    yield Stop("eve", "/pool/career", ready="#pot_rate .chart")
    yield Stop("stranger", "/players/di", ready="#achievements")
    yield Stop("stranger", "/players/fay", ready="#trophies")
    yield Stop("ada", "/leaderboard?game=chess")
    yield Stop("bo", "/players", ready="#person-cy")
    yield Stop("bo", "/inbox", ready="#inbox button")
    yield Stop("bo", "/players/ada", ready="#rivalry")
    yield Stop("ada", "/challenge?to=bo&game=chess", ready="#board-stake")
    yield Stop("ada", "/realm/")
    yield Stop("cy", "/realm/")  # It has fallen.
    yield Stop("cy", "/realm/?confirm=give_up")
    yield Stop("cy", f"/mace/games/{_record(cy, 'cy', 'mace')}")
    for path, status in (("/join/12", 422), ("/nowhere", 404), ("/logout", 405)):
        yield Stop("stranger", path, status=status)


def _stands(hall):
    code = bookings.code_in(hall.store.keys(bookings.FOLDER)[0])
    yield Stop("stranger", f"/mace/watch/{code}-{hall.store.get(bookings.document(code)).record}")


def _training(hall):
    yield Stop("ada", "/pool/drills/aim", ready="#marks .pocket")
    yield Stop("ada", "/pool/daily", (_dialog("#solvers", "solvers"),), ready="#marks .pocket")
    yield Stop("stranger", f"/pool/daily/{days.date_of(days.today(hall) - 1)}", ready="#marks .pocket")


def _ways_in(admin, eve, **_):
    invitation = admin.submit("/admin/invitations", note="Tuesdays", uses=30, days=7).headers["Location"]
    reset = admin.submit(f"/admin/players/{eve.uid}/reset-link").headers["Location"]
    for page in (invitation, reset):
        yield Stop("admin", page)
        yield Stop("stranger", re.search(r'id="link" value="http://[^/]+([^"]+)"', admin.get(page).text)[1])
    yield Stop("eve", eve.submit("/account/recovery", password=PASSWORD).headers["Location"])
    yield Stop("stranger", "/recover")


def _moderation(admin, **_):
    report = re.search(r'href="(/admin/reports/[^"]+)"', admin.get("/admin/reports").text)[1]
    for path in (report, "/admin/players/1/silence", "/admin/players/1/rename"):
        yield Stop("admin", path)
    yield Stop("bo", "/players/ada/report")
    # The flag comes first, since the Escape before each step would close an open chat.
    steps = ("#chat-log button", "#chat-toggle"), ("#chat-toggle", "#chat-report")
    yield Stop("bo", "/pool/1", steps, ready="#seat-1 .avatar")


def _tournament_pages(people, visitor):
    """With people of their own, whose calls and notices then show on no other page."""
    names = "fritzi", "gil", "Hannelore", "ivo", "jo"
    players = {name: visitor().register(name) for name in names}
    people.update(organiser=visitor().register("organiser"), fritzi=players["fritzi"])

    def announce(**plan):
        evening = Evening(people["organiser"], players, name="Freitagspokal", entry=10, **plan)
        return evening, f"/tournaments/{evening.id}"

    def decide(evening):
        first = evening.pairings("due")[0]
        evening.organiser.do(evening.api + "decide", pairing=first["number"], winner=first["players"][0])

    (_, waiting), (bracket, running) = announce(), announce(format="double_knockout")
    (league, season), (cup, over) = announce(format="round_robin", round_days=7), announce()
    decide(bracket.start())
    decide(league.start())
    cup.start()
    while cup.pairings("due"):
        decide(cup)
    details = _dialog(".pairing.due >> nth=0", "pairing")
    yield Stop("stranger", waiting, ready="#log-in")
    yield Stop("organiser", running, (details, _dialog("#cancel", "confirm")), ready="#losers .pairing")
    yield Stop("fritzi", season, ready="#tables td")
    yield Stop("fritzi", over, ready="#podium")
    people["called"] = players[bracket.pairings("due")[0]["players"][0]]
    yield Stop("called", "/tournaments", ready=".strip-fixture button")
    yield Stop("organiser", "/tournaments/new", (("#more summary", "#most_players"),))


def _admin(kept, ada, **_):
    player = f"/admin/players/{ada.session()['user']['uid']}"
    room = "/admin/rooms/" + ada.status(kept["boards"]["chess"])["id"]
    for path in (player, f"{player}/ban", f"{player}/delete", "/admin/tables/1", "/admin/tables/1/delete"):
        yield Stop("admin", path)
    yield Stop("admin", "/admin/tables/1/watch", ready="#seat-1 .avatar")
    yield Stop("admin", f"{room}/watch", ready="#moves li")
    yield Stop("admin", f"{room}/close")
    yield Stop("admin", f"/admin/tournaments/{kept['tournaments']['weekly']}/weekly")
    yield Stop("admin", f"/admin/tournaments/{DAMAGED_TOURNAMENT}/close")
    yield Stop("admin", "/admin/texts/privacy", (("[name=list][value=de]", ".message[role=status]"),))
    yield Stop("admin", "/admin/tables/new", (("form.card .primary", "[aria-invalid]"),))
