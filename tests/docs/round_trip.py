"""Carries out every API route that `busy_hall` leaves out, in the hall that it has filled."""

from game.hall.money import balance_file
from game.mace import beacon
from game.mace.stored import bookings
from game.pool.training import days
from tests.arrange import arrange
from tests.docs.reference import METRICS_TOKEN
from tests.formats.busy_hall import LIBRARY_PASSWORD, fill
from tests.kniffel.parties import Program, load_dice, play_out
from tests.matches.games import ME
from tests.pool.players import TOUCH_NOTHING, start_game
from tests.pool.training.tries import DAILY, FEEBLE
from tests.push.service import Device, Service
from tests.realm import rulers
from tests.rooms.players import FOOLS_MATE, open_room, play, start
from tests.tournaments.evening import Evening
from tests.visitor import PASSWORD, TABLE


def use_every_route(hall, visitor):
    fill(hall, visitor)
    ivy, jo, kim = (visitor().register(login) for login in ("ivy", "jo", "kim"))
    _pool(hall, ivy, jo)
    _training(hall, ivy)
    _boards(ivy, jo)
    _kniffel(hall, ivy, jo)
    _library(visitor)
    _realm(hall, ivy, jo)
    _duel(hall, ivy)
    _tournament(ivy, jo, kim)
    _company(ivy, jo)
    _account(hall, kim)
    _read(visitor(Authorization=f"Bearer {METRICS_TOKEN}"), "", "/metrics", "/healthz")


def _read(player, base, *paths):
    replies = [player.get(base + path) for path in paths]
    assert [reply.status for reply in replies] == [200] * len(paths), paths
    return replies[0]


def _do(player, base, *actions):
    return [player.do(base + action) for action in actions][-1]


def _talk(base, speaker, listener):
    speaker.do(base + "chat", phrase="hello")
    said = _read(listener, base, "chat?after=0").json["messages"][-1]
    listener.do(base + "chat/report", number=said["number"], reason="spam")


def _pool(hall, ivy, jo):
    table = f"/api/pool/{ivy.do('/api/pool/quick_play')['id']}/"
    _do(ivy, table, "withdraw", "away", "leave")
    game = start_game(ivy, jo, table)
    game.shooter.do(table + "aim", shot_id=game.status["next_shot"], dx=1, dy=0, held=[200, 300])
    _read(game.waiter, table, f"get_status?since={game.status['version']}&wait=0&hints=1", "get_status")
    game.shooter.do(table + "place_cue", x=200, y=300)
    for option, action in (("may_pass", "pass"), ("may_rerack", "rerack")):
        arrange(hall, game.status["id"], **{option: True})
        game.shooter.do(table + action)
    game.play(**TOUCH_NOTHING)
    _do(ivy, table, "skip", "offer_draw")
    record = _do(jo, table, "decline_draw", "leave")["outcome"]["record"]
    ivy.do(table + "leave")
    _read(ivy, "/api/pool/", "tables", f"games/{record}", f"games/{record}/review", "career")
    _read(ivy, "/api/pool/", "99/get_status?quiet=1")
    assert ivy.post(TABLE + "sit").refusal == (409, "table_full")


def _training(hall, ivy):
    yesterday = f"{DAILY}/{days.date_of(days.today(hall) - 1)}"
    _read(ivy, "", DAILY, yesterday, "/api/pool/drills")
    ivy.do(yesterday, **FEEBLE)
    ivy.do("/api/pool/hint", discipline="pool", equipment="classic", balls=[[500, 300], [500, 150]])
    ivy.do("/api/pool/career/look", cue="house")
    ivy.do("/api/pool/career/count")


def _boards(ivy, jo):
    room = start(ivy, jo)
    _talk(room, ivy, jo)
    ivy.do(room + "offer_draw")
    jo.do(room + "decline_draw")
    ended = play(room, ivy, jo, FOOLS_MATE)
    record = ended["outcome"]["record"]
    _read(ivy, room, "positions", "export")
    _read(ivy, "/api/", f"rooms/games/{record}", f"rooms/games/{record}/export", f"codes/{ended['code']}")
    _do(ivy, room, "rematch", "withdraw", "away")
    alone = open_room(ivy, "morris", computer=True, level=1)
    ivy.do(alone + "move", move=ivy.do(alone + "hint", ply=0)["move"], ply=0)
    ivy.do(alone + "take_back", ply=0)


def _kniffel(hall, ivy, jo):
    load_dice(hall)
    room = open_room(ivy, "kniffel", title="First", size=3, complete=False)
    jo.do(room + "join")
    ivy.do(room + "restart", record=_do(ivy, room, "add_computer", "remove_computer", "start")["record"])
    record = play_out(room, ivy, jo)["record"]
    _read(ivy, "/api/", f"rooms/games/{record}", "kniffel/games", "lobby/get_status")
    ivy.do(room + "roll", ply=ivy.do(room + "restart")["ply"])
    _read(ivy, room, "hint")
    for player in (ivy, jo):
        player.do(room + "leave")


def _library(visitor):
    host, other = (Program(visitor, name, LIBRARY_PASSWORD) for name in ("Host", "Other"))
    host.call("create", name="Second", size=2)
    other.call("join", name="Second")
    for action, body in (("start", {}), ("roll", {}), ("save", {"field": "sixes"}), ("restart", {})):
        host.call(action, **body)
    assert host.hear()
    assert (other.call("roll"), other.call("leave")) == (303, None)


def _realm(hall, ivy, jo):
    api = rulers.API + "/"
    for player in (ivy, jo):
        player.get(rulers.API)
        rulers.arrange(hall, player, buildings={"trading_house": 1, "garrison": 1})
    ivy.do(api + "pause", paused=True)
    ivy.do(api + "send", to="jo", goods={"wood": 1})
    ivy.do(api + "withdraw", **rulers.offered(ivy))
    jo.do(api + "accept", **rulers.offered(ivy))
    _read(ivy, api, "market?give=wood&want=food&page=1", "messages", "highscore")
    for action in ("start_again", "give_up"):
        rulers.arrange(hall, jo, status="defeated")
        jo.do(api + action)


def _duel(hall, ivy):
    for path in ("mace/ticket", "challenges", "tournaments"):
        assert ivy.post(f"/api/{path}", game="mace", name="ivy", format="swiss").status == 503
    beacon.send(hall, 4321)
    ivy.do("/api/mace/ticket")
    (code,) = map(bookings.code_in, hall.store.keys(bookings.FOLDER))
    booked = bookings.Billing(code, hall.store.get(bookings.document(code)).record)
    _read(ivy, "/api/mace/watch/", str(booked), "100000-00000000beef")


def _tournament(ivy, jo, kim):
    evening = Evening(ivy, {"ivy": ivy, "jo": jo, "kim": kim}, format="round_robin")
    _do(jo, evening.api, "withdraw", "join", "check_in")
    _talk(evening.api, ivy, jo)
    (pairing,) = evening.start().pairings("due")
    _do(evening.players[pairing["players"][0]], evening.api, "ready", "unready")
    _read(ivy, "", ME, evening.api + "get_status?round=1", "/api/lobby/mine")
    ivy.do(evening.api + "decide", pairing=pairing["number"], winner=None)
    ivy.do(evening.api + "remove", login="kim")


def _company(ivy, jo):
    declined, accepted = (
        ivy.do("/api/challenges", game=game, to="jo")["id"] for game in ("chess", "kniffel")
    )
    jo.do("/api/me/dismiss", number=_read(jo, ME, "").json["notices"][0]["number"])
    _do(jo, "/api/challenges/", f"{declined}/decline", f"{accepted}/accept")
    _do(ivy, "/api/players/jo/", "unfriend", "unblock")
    _read(ivy, "/api/players", "", "?q=a", "/ada", "/ada/history?page=1", "/di/career")
    _read(ivy, "/api/", "leaderboard?game=chess", "ledger?page=1")


def _account(hall, kim):
    """Nothing is told to this player while a device is subscribed, so no message leaves."""
    Device(Service()).turn_on(kim)
    kim.do("/api/push/unsubscribe")
    kim.do("/api/avatar", avatar=None)
    hall.store.transact(lambda tx: tx.put(balance_file.document(kim.uid), b"0"))
    kim.do("/api/top_up")
    kim.do("/api/change_password", password=PASSWORD, new_password=PASSWORD)
    kim.do("/api/logout")
    kim.log_in("kim")
    kim.do("/api/delete_account", password=PASSWORD)
