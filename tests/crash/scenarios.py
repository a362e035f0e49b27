"""Every transaction that moves coins. Each prepares a hall, and returns the action to be interrupted."""

from admin.actions import perform
from game.hall.money import balance_file, ledger, wallet
from game.hall.money.ledger import Entry
from game.hall.people import accounts, top_up
from game.hall.upkeep import deletion, moderation
from game.pool import service, tables
from game.pool.pool import Pool
from game.pool.rules.shot import Stroke
from game.rooms import service as rooms
from game.rooms.boards import Boards
from game.rooms.rules import play
from game.rooms.rules.state import Terms
from game.store import Document
from game.store.series.segments import SEGMENT_LINES
from game.tournaments import documents, organising, playing
from game.tournaments.organising import Actor
from game.tournaments.rules import progress
from game.tournaments.tournaments import Tournaments
from tests import places
from tests.arrange import arrange
from tests.hall.finished import establish
from tests.pool.players import EIGHT_OVER_TOP_MIDDLE, SOLIDS_CLEARED, SOLIDS_FIRST, STRAIGHT_UP
from tests.visitor import PASSWORD

ADA, BO = "1", "2"


def register(_):
    return lambda hall: accounts.register(hall, "ada", PASSWORD)


def stake(hall):
    for login in ("ada", "bo"):
        service.sit(hall.game(Pool), 1, accounts.register(hall, login, PASSWORD), None)
    return lambda hall: service.start_game(hall.game(Pool), 1, ADA, None)


def begin(hall):
    """Both have seen the game, so either can lose it."""
    stake(hall)(hall)
    places.visit(hall, 1, BO)


def win_by_shot(hall):
    """A rated game, which writes the most files."""
    begin(hall)
    establish(hall, *(accounts.load(hall.store, uid).player for uid in (ADA, BO)))
    arrange(hall, balls=EIGHT_OVER_TOP_MIDDLE, pocketed=SOLIDS_CLEARED, groups=SOLIDS_FIRST, turn=0, shots=9)
    shot = places.do(hall, 1, ADA, service.shooting(1, Stroke(**STRAIGHT_UP), None)).running.shot
    return lambda hall: service.report_shot(hall.game(Pool), 1, ADA, 1, shot.result)


def win_by_leaving(hall):
    begin(hall)
    return lambda hall: places.leave(hall, 1, BO)


def win_by_walkover(hall):
    begin(hall)
    hall.clock.now += 29
    hall.presence.beat(tables.SHELF.channel(1), ADA, hall.clock())
    hall.clock.now += 2
    return lambda hall: places.visit(hall, 1, ADA)


def agreed_draw(hall):
    begin(hall)
    places.offer_draw(hall, 1, ADA)
    return lambda hall: places.offer_draw(hall, 1, BO)


def room_staked(hall):
    _, room = _staked_room(hall)
    return lambda hall: rooms.join(hall.game(Boards), room.id, accounts.load(hall.store, BO).player, None, 50)


def room_resigned(hall):
    bo, room = _staked_room(hall)
    rooms.join(hall.game(Boards), room.id, bo, None, 50)
    return lambda hall: places.do(hall, room.id, BO, play.resign)


def _staked_room(hall):
    ada, bo = (accounts.register(hall, login, PASSWORD).player for login in ("ada", "bo"))
    return bo, rooms.create(hall.game(Boards), ada, Terms(game="morris", stake=50), "white")


def tournament_entered(hall):
    cup, [ada] = _tournament(hall, "ada")
    return lambda hall: playing.join(_desk(hall), cup, ada, 50)


def tournament_left(hall):
    """Past the limit on changes of mind, which would count every rerun."""
    cup, _ = _entered(hall, "ada")
    return lambda hall: _desk(hall).change(cup, lambda _, one, now: progress.leave(one, 0, "withdrew", now))


def tournament_cancelled(hall):
    cup, _ = _entered(hall, "ada")
    return lambda hall: _desk(hall).change(cup, organising.cancel(Actor(ADA)))


def tournament_started_without_one(hall):
    cup, (_, *others) = _entered(hall, "ada", "bo", "cy", starts_at=hall.clock() + 3600)
    hall.clock.now += 3000
    for account in others:
        playing.check_in(_desk(hall), cup, account)
    hall.clock.now += 300
    _desk(hall).visit(cup)
    hall.clock.now += 301
    return lambda hall: _desk(hall).visit(cup)


def tournament_won(hall):
    cup, both = _entered(hall, "ada", "bo", split=[100], public=False)
    _desk(hall).change(cup, organising.start(hall, Actor(ADA)))
    for account in both:
        playing.ready(_desk(hall), cup, account)
    room = documents.load(hall.store, cup).pairings[0].table.api.split("/")[3]
    places.visit(hall, room, BO)
    return lambda hall: places.do(hall, room, BO, play.resign)


def _tournament(hall, *logins, **plan):
    players = [accounts.register(hall, login, PASSWORD) for login in logins]
    asked = {"name": "Cup", "game": "morris", "format": "knockout", "entry": 50, **plan}
    return organising.create(hall, players[0], asked).id, players


def _entered(hall, *logins, **plan):
    cup, players = _tournament(hall, *logins, **plan)
    for account in players:
        playing.join(_desk(hall), cup, account, 50)
    return cup, players


def _desk(hall):
    return hall.game(Tournaments).desk


def table_deleted(hall):
    begin(hall)
    return _by_the_admin("table_deleted", places.close, 1)


def damaged_pot_refunded(hall):
    action = table_deleted(hall)
    hall.store.transact(lambda tx: tx.put(Document(tables.SHELF.document(1).key, bytes), b"{"))
    return action


def admin_adjustment(hall):
    register(hall)(hall)
    return _by_the_admin("balance_changed", moderation.adjust_balance, ADA, -900, "a fine")


def daily_top_up(hall):
    admin_adjustment(hall)(hall)
    return lambda hall: top_up.take(hall, accounts.load(hall.store, ADA))


def ban_in_a_game(hall):
    begin(hall)
    return _by_the_admin("banned", moderation.ban, BO)


def account_deleted_in_a_game(hall):
    begin(hall)
    return _by_the_admin("account_deleted", deletion.delete, BO)


def winnings_held_as_owed(hall):
    action = win_by_leaving(hall)
    hall.store.transact(lambda tx: tx.put(balance_file.document(ADA), b"lots"))
    return action


def owed_winnings_paid(hall):
    winnings_held_as_owed(hall)(hall)
    thaw(hall)
    return lambda hall: hall.store.transact(lambda tx: wallet.balance(tx, ADA, hall.clock()))


def ledger_segment_sealed(hall):
    def fill(tx):
        while len(ledger.load(tx, ADA).lines) < SEGMENT_LINES:
            wallet.book(tx, ADA, Entry(at=hall.clock(), kind="admin", amount=1))

    action = stake(hall)
    hall.store.transact(fill)
    return action


def thaw(hall):
    hall.store.transact(lambda tx: balance_file.write(tx, ADA, 950))


def _by_the_admin(kind, change, *arguments):
    return lambda hall: perform(hall, kind, lambda tx: change(hall, tx, *arguments))


def mend(hall):
    """Undoes the damage that a scenario begins with, which the audit would rightly name."""
    if hall.store.get(balance_file.document(ADA)) == b"lots":
        thaw(hall)
    if hall.store.read(tables.SHELF.document(1).key) == b"{":
        _by_the_admin("table_deleted", places.close, 1)(hall)


WRITES = {
    register: "1/stankonta.txt",
    stake: "2/stankonta.txt",
    win_by_shot: "leaderboard/pool/1.json",
    win_by_leaving: "1/stankonta.txt",
    win_by_walkover: "1/stankonta.txt",
    agreed_draw: "2/stankonta.txt",
    room_staked: "2/stankonta.txt",
    room_resigned: "1/stankonta.txt",
    tournament_entered: "1/stankonta.txt",
    tournament_left: "1/stankonta.txt",
    tournament_cancelled: "1/stankonta.txt",
    tournament_started_without_one: "1/stankonta.txt",
    tournament_won: "1/stankonta.txt",
    table_deleted: "2/stankonta.txt",
    damaged_pot_refunded: "2/stankonta.txt",
    admin_adjustment: "1/stankonta.txt",
    daily_top_up: "1/stankonta.txt",
    ban_in_a_game: "1/stankonta.txt",
    account_deleted_in_a_game: "2/stankonta.txt",
    winnings_held_as_owed: "1/owed.json",
    owed_winnings_paid: "1/owed.json",
    ledger_segment_sealed: "1/ledger/1.json",
}
"""Each scenario, with a file which shows that it did what its name says."""
