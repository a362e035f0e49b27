"""An action that is sent twice is done once, and reported as done both times."""

import json

import pytest

from tests.matches.games import KNIFFEL, begin_seen, every_kind


def send(player, path, key, body):
    headers = {"X-CSRFToken": player.csrf, "Content-Type": "application/json", "Idempotency-Key": key}
    return player.request("POST", path, json.dumps(body), headers)


@every_kind
def test_a_move_whose_reply_was_lost_is_answered_as_done(kind, hall, ada, bo):
    api = begin_seen(kind, hall, ada, bo)
    mover, action, body = kind.move(api, (ada, bo))
    first, again = (send(mover, api + action, "k1", body) for _ in range(2))
    assert (first.status, again.status, again.json["version"]) == (200, 200, first.json["version"])
    assert send(mover, api + action, "k2", body).status == 409


@every_kind
def test_so_is_a_chat_message(kind, hall, ada, bo):
    api = begin_seen(kind, hall, ada, bo)
    for player in (ada, ada, bo):
        assert send(player, api + "chat", "k1", {"text": "hi"}).status == 200
    assert [said["login"] for said in ada.get(api + "chat").json["messages"]] == ["ada", "bo"]


@pytest.mark.parametrize("key", ["x" * 65, "a b", "ä"])
def test_a_key_has_limits(hall, ada, bo, key):
    reply = send(ada, begin_seen(KNIFFEL, hall, ada, bo) + "roll", key, {"ply": 0})
    assert (reply.status, "Idempotency-Key" in reply.json["message"]) == (400, True)
