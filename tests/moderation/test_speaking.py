from game.hall.people import ties
from tests.admin.panel import carry_out, log_in, screen
from tests.rooms.players import start
from tests.visitor import TABLE


def heard(reader, place=TABLE):
    return [said["login"] for said in reader.get(place + "chat").json["messages"]]


def block(hall, player, other):
    hall.store.transact(lambda tx: tx.put(ties.document(player.uid), ties.Ties(blocked=(other.uid,))))


def test_a_silenced_player_is_told_until_when_and_then_speaks_again(admin, ada, bo, clock):
    room = start(ada, bo)
    carry_out(admin, "/players/2/silence", hours="1")
    assert "Player silenced: bo 1 h" in screen(admin, "/log")
    assert "Silenced until 2027-01-15 09:00 UTC" in screen(admin, "/players/2")
    clock.jump(3599)
    for said in ({"text": "hi"}, {"phrase": "hello"}):
        reply = bo.post(room + "chat", **said)
        assert (reply.refusal, "until 2027-01-15 09:00 UTC" in reply.text) == ((403, "silenced"), True)
    ada.do(room + "chat", text="quiet here")
    clock.now += 1
    bo.do(room + "chat", text="back")
    assert heard(ada, room) == ["ada", "bo"]
    assert "Silenced" not in screen(admin, "/players/2")


def test_a_silence_takes_an_offered_length_and_can_be_lifted(admin, insult, bo):
    assert admin.submit("/admin/players/2/silence", hours="-1").status == 422
    carry_out(admin, "/players/2/silence", hours="720")
    assert bo.post(TABLE + "chat", text="hi").status == 403
    carry_out(admin, "/players/2/unsilence")
    bo.do(TABLE + "chat", text="sorry")
    assert "Silence lifted: bo" in screen(admin, "/log")


def test_a_blocked_players_chat_reaches_all_but_the_blocker(admin, hall, ada, bo, visitor, insult):
    block(hall, ada, bo)
    assert heard(ada) == ["ada"]
    assert heard(bo) == heard(visitor()) == heard(admin, "/admin/tables/1/") == ["ada", "bo"]


def test_the_admin_hears_all_of_a_room_despite_their_own_blocks(hall, ada, bo, visitor):
    room, cy = start(ada, bo), visitor().register("cy")
    bo.do(room + "chat", text="boo")
    block(hall, cy, bo)
    assert heard(cy, room) == []
    assert heard(log_in(cy), room) == ["bo"]
