import pytest

from game.hall import chat
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.store import Damaged
from tests.visitor import TABLE

ADA, BO = Player("1", "ada"), Player("2", "bo")
PLACE = "room-1"


def said(hall, after=0, place=PLACE):
    return [(message.login, message.text or message.phrase) for message in chat.since(hall, place, after)]


def test_messages_are_read_in_order_from_a_number_on_and_only_at_their_place(hall):
    assert chat.latest(hall.store, PLACE) == 0
    chat.post(hall, PLACE, ADA, None, "hello")
    first = chat.latest(hall.store, PLACE)
    chat.post(hall, PLACE, BO, "Grüß dich 👩‍👩‍👧", None)
    assert said(hall) == [("ada", "hello"), ("bo", "Grüß dich 👩‍👩‍👧")]
    assert said(hall, first) == [("bo", "Grüß dich 👩‍👩‍👧")]
    assert said(hall, chat.latest(hall.store, PLACE)) == said(hall, place="room-2") == []


def test_a_text_becomes_one_line(hall):
    chat.post(hall, PLACE, ADA, "  one\r\n two\u2028\tthree ", None)
    assert said(hall) == [("ada", "one two three")]


@pytest.mark.parametrize(
    ("text", "phrase", "code"),
    [
        (None, None, "bad_request"),
        ("hi", "hello", "bad_request"),
        (None, "<b>", "bad_request"),
        ("", None, "chat_empty"),
        (" \u200b \n", None, "chat_empty"),
        ("x" * (chat.MAX_LENGTH + 1), None, "chat_too_long"),
        *((f"a{mark}b", None, "chat_unprintable") for mark in "\0\x1b\x7f\x9b\u200f\u202e\u2066\ud800"),
    ],
    ids=ascii,
)
def test_a_bad_message_is_refused_by_its_cause(hall, text, phrase, code):
    with pytest.raises(Refusal, match=code):
        chat.post(hall, PLACE, ADA, text, phrase)
    assert said(hall) == []


def test_only_the_last_messages_are_kept(hall, clock):
    for number in range(chat.KEPT + 3):
        clock.now += chat.PER_SECONDS
        chat.post(hall, PLACE, ADA, str(number), None)
    assert said(hall) == [("ada", str(number)) for number in range(3, chat.KEPT + 3)]


def test_the_rate_limit_binds_one_player_everywhere_and_passes(hall, clock):
    for _ in range(chat.MOST_MESSAGES):
        chat.post(hall, PLACE, ADA, None, "oops")
    clock.now += 5
    with pytest.raises(Refusal, match="too_many") as refused:
        chat.post(hall, "room-2", ADA, None, "oops")
    chat.post(hall, "room-2", BO, None, "hello")
    clock.now += refused.value.details["seconds"]
    chat.post(hall, "room-2", ADA, None, "thanks")
    assert said(hall, place="room-2") == [("bo", "hello"), ("ada", "thanks")]


def test_numbers_grow_when_the_clock_goes_back_and_after_the_chat_was_cleared(hall, clock):
    numbers = []
    for step in (0, -60, 61):
        clock.now += step
        if step > 0:
            hall.store.transact(lambda tx: chat.remove(tx, PLACE))
        chat.post(hall, PLACE, ADA, str(step), None)
        numbers.append(chat.latest(hall.store, PLACE))
    assert numbers[0] < numbers[1] < numbers[2]
    assert said(hall) == [("ada", "61")]


def test_forgetting_a_player_leaves_what_others_said(hall):
    for player in (ADA, BO, ADA):
        chat.post(hall, PLACE, player, None, "hello")
    hall.store.transact(lambda tx: chat.forget(tx, PLACE, ADA.uid))
    assert said(hall) == [("bo", "hello")]


def test_a_damaged_chat_hinders_neither_polls_nor_forgetting(hall, data, ada):
    ada.do(TABLE + "sit")
    ada.do(TABLE + "chat", phrase="hello")
    (data / "chat" / "pool-1.json").write_text('{"messages": [')
    assert ada.status()["you"] == 0
    with pytest.raises(Damaged):
        said(hall, place="pool-1")
    hall.store.transact(lambda tx: chat.forget(tx, "pool-1", ada.uid))
    assert said(hall, place="pool-1") == []


def test_over_json_anyone_reads_without_learning_a_uid_and_refusals_have_words(ada, visitor):
    ada.do(TABLE + "sit")
    ada.do(TABLE + "chat", text="x" * chat.MAX_LENGTH)
    read = visitor().get(TABLE + "chat")
    [message] = read.json["messages"]
    assert (message["login"], message["number"]) == ("ada", ada.status()["live"]["chat"])
    assert "uid" not in message
    assert ada.get(TABLE + f"chat?after={message['number']}").json == {"messages": []}
    assert ada.get(TABLE + "chat?after=-1").refusal == (400, "bad_request")
    assert "at most 200 characters" in ada.post(TABLE + "chat", text="x" * 201).json["message"]
