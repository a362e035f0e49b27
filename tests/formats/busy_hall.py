"""A small hall with every kind of document, and a game of every kind under way."""

import random
import zlib

import numpy as np

from game.boards.kniffel import table
from game.boards.kniffel.scoring import UPPER
from game.hall.money import balance_file
from game.hall.player import Player
from game.hall.scores import history
from game.hall.scores.history import Played
from game.hall.upkeep import moderation
from game.kniffel import solitaire
from game.mace import service as mace
from game.mace.room import Ending
from game.mace.stored import bookings, heirs, players
from game.matches.rules.state import Origin
from tests.admin.panel import TABLE_FORM, carry_out, log_in
from tests.arrange import arrange as arrange_pool
from tests.formats.busy_boards import play_the_computer
from tests.formats.busy_careers import make_a_name
from tests.formats.busy_coach import review_a_game
from tests.formats.busy_tournaments import organise
from tests.formats.busy_training import train
from tests.hall.finished import establish
from tests.kniffel.parties import Program, gather, take_turn
from tests.pool.players import TOUCH_NOTHING, Game, start_game
from tests.push.stored import leave_unsent
from tests.realm.rulers import API as REALM
from tests.realm.rulers import arrange, offered
from tests.rooms.players import SLOWER_MATE, open_room, play, start
from tests.visitor import TABLE

LIBRARY_PASSWORD = "five dice"
LONG_CLOCK = {"minutes": 30, "increment": 0}
SEGMENT = 100


def fill(hall, visitor):
    """Returns what its players keep outside the hall: their cookies, addresses and tokens."""
    object.__setattr__(hall, "rng", random.Random(1))
    ada, bo, cy, di = (visitor().register(login) for login in ("ada", "bo", "cy", "di"))
    guest = visitor()
    guest.session()
    admin = log_in(visitor())
    _administer(admin, cy)
    _store_a_flat_strategy(hall)
    make_a_name(hall, di)
    _finish_games(hall, ada, bo, cy, di)
    review_a_game(hall, guest)
    _rule_realms(hall, ada, bo, cy)
    _keep_company(ada, bo, cy, di)
    unseen = open_room(guest)  # Its end becomes a notice.
    for action in ("join", "resign"):
        bo.do(unseen + action)

    pool = start_game(ada, bo)
    pool.play(**TOUCH_NOTHING)
    ada.do(TABLE + "chat", text="Schön gespielt")
    _moderate(log_in(visitor()), bo, di)
    pool.shoot(**TOUCH_NOTHING)
    boards = {
        "chess": start(ada, bo, stake=25, rated=True, clock=LONG_CLOCK),
        "checkers": start(ada, guest, "checkers"),
        "morris": start(ada, cy, "morris"),
    }
    for room, move in zip(boards.values(), ("e2e4", "c3-d4", "d2"), strict=True):
        ada.do(room + "move", move=move, ply=0)
    party = gather(ada, bo)
    take_turn(party, (ada, bo)[ada.status(party)["turn"]], "ones")
    program = Program(visitor, password=LIBRARY_PASSWORD)
    assert program.call("create", name="Library", size=2, complete=True) is None
    booked = [Player(player.uid, "") for player in (bo, di)]
    hall.store.transact(lambda tx: bookings.book(hall, tx, booked, Origin("cup", "1")))
    waiting = players.Sitting("100001", 0, None, 600, hall.clock())
    hall.store.transact(lambda tx: players.seat(tx, {di.uid: waiting}))
    hall.store.transact(lambda tx: heirs.note(tx, "g0000000000000001", di.uid))
    play_the_computer(cy)
    leave_unsent(hall, bo)
    train(hall, ada, guest)
    return {
        "now": hall.clock(),
        "cookies": {"ada": ada.cookies, "bo": bo.cookies, "cy": cy.cookies, "guest": guest.cookies},
        "boards": boards,
        "party": party,
        "token": program.token,
        "invitation": cy.do("/api/pool/invite", table=2)["invite"]["code"],
        "computer": guest.do("/api/pool/computer", level=1)["id"],
        "club": _rolling_on_a_club_table(hall, bo),
        "slow": _slow_game(cy, bo),
        "tournaments": organise(hall, visitor, admin),
    }


def _slow_game(white, black):
    room = start(white, black, days=14, rated=True)
    play(room, white, black, ["d2d4"])
    return room


def _rolling_on_a_club_table(hall, player):
    table = player.do("/api/pool/computer", level=2, equipment="9ft")["id"]
    arrange_pool(hall, table, turn=0, shots=0, intent=None)
    Game([player], f"/api/pool/{table}/").shoot(dx=1, dy=0, speed=9, spin_x=0.2, elevation=5)
    return table


def _administer(admin, player):
    carry_out(admin, "/settings", name="The Old Hall", starting_balance="1000", registration_open="y")
    carry_out(admin, "/tables/new", **TABLE_FORM)
    carry_out(admin, "/invitations", note="Tuesdays", uses="30", days="7")
    carry_out(admin, f"/players/{player.uid}/reset-link")
    carry_out(admin, "/texts/impressum", de="Die Alte Halle e. V.\n<halle@example.org>")
    carry_out(
        admin, "/texts/privacy", en="# Cookies\n\nOnly those that play needs.", de="Nur nötige Cookies."
    )
    carry_out(admin, "/texts/house-rules", en="1. Be kind.\n2. One account each.")
    carry_out(admin, "/texts/announcement", en="**Tournament** on Friday.")
    carry_out(admin, "/realm-days", zone="Europe/Berlin", minutes="1440")
    carry_out(admin, "/kniffel-password", new_password=LIBRARY_PASSWORD)
    carry_out(admin, f"/players/{player.uid}/rank", rank="gold")
    assert admin.submit("/admin/backup").status == 200


def _keep_company(ada, bo, cy, di):
    for one, login in ((ada, "bo"), (bo, "ada"), (cy, "bo")):
        one.do(f"/api/players/{login}/befriend")
    cy.do("/api/players/di/block")
    di.do("/api/me/visibility", hidden=True)
    cy.do("/api/challenges", game="chess", to="bo", stake=5)
    cy.do("/api/challenges", game="nineball")


def _moderate(admin, reporter, player):
    (said,) = reporter.get(TABLE + "chat").json["messages"]
    reporter.do(TABLE + "chat/report", number=said["number"], reason="other", note="Is that irony?")
    carry_out(admin, "/refused-names", names="*troll*")
    carry_out(admin, f"/players/{player.uid}/silence", hours="1")
    for login in ("dinah", "di"):
        carry_out(admin, f"/players/{player.uid}/rename", login=login)


def _store_a_flat_strategy(hall):
    """Kniffel's real table is most of a megabyte. This one has its shape, and holds zeros."""
    flat = solitaire.Packed(zlib.compress(np.zeros(table.shape(True), "<u2").tobytes()))
    hall.store.transact(lambda tx: tx.put(solitaire.CACHE, flat))


def _finish_games(hall, ada, bo, cy, di):
    pool = start_game(cy, di)
    pool.shoot(**TOUCH_NOTHING)
    assert cy.post(TABLE + "shot_result", **{**pool.true_report(), "first_hit": 8}).status == 409
    # A frozen wallet, so that its winnings are owed.
    balance = balance_file.document(di.uid)
    hall.store.transact(lambda tx: tx.put(balance, b"much"))
    for player in (cy, di):
        player.do(TABLE + "leave")
    hall.store.transact(lambda tx: tx.put(balance, b"950"))

    establish(hall, ada, bo, game="chess")
    mate = play(start(ada, bo, rated=True, clock=LONG_CLOCK), ada, bo, SLOWER_MATE)
    party = gather(cy, size=1)
    for field in UPPER:
        take_turn(party, cy, field)
    cy.do(party + "leave")
    duellists = Player(ada.uid, "ada"), Player(cy.uid, "cy")
    mace.finish(hall, Ending(duellists, 0, "knockout", 3, "100000"), "00000000beef", hall.clock())

    def seal_segments(tx):
        for _ in range(SEGMENT):
            moderation.adjust_balance(hall, tx, bo.uid, 1, "tip")
            history.add(tx, bo.uid, Played(mate["outcome"]["record"]))

    hall.store.transact(seal_segments)


def _rule_realms(hall, ada, bo, cy):
    for player, soldiers in ((ada, 3), (bo, 1), (cy, 0)):
        player.get(REALM)
        arrange(
            hall, player, buildings={"trading_house": 1, "garrison": 1}, soldiers=soldiers, protected_until=0
        )
    ada.do(REALM + "/build", building="farm")
    offered(ada)
    ada.do(REALM + "/attack", target="cy", soldiers=1)
