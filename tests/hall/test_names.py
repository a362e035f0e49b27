import pytest

from tests.rooms.players import open_room

PERSIAN = "\u0646\u06cc\u06a9\u200c\u0646\u0627\u0645"
SHAPED = [
    PERSIAN,
    "\u0dc1\u0dca\u200d\u0dbb\u0dd3",
    "Ann \U0001f469\u200d\U0001f4bb",
    "\u845b\U000e0100\u57ce",
]


@pytest.mark.parametrize("name", SHAPED, ids=["Persian", "Sinhala", "emoji", "Japanese"])
def test_a_name_keeps_the_unseen_characters_that_shape_it(guest, name):
    assert guest().do("/api/rooms", game="chess", side="white", name=name)["seats"][0]["login"] == name
    assert guest().do("/api/rooms", game="kniffel", title=name, size=2, complete=True)["title"] == name
    assert guest().post("/api/kniffel/connect", username=name, password="").status == 200


@pytest.mark.parametrize(
    ("name", "error"),
    [("ad\u200ca", "name_taken"), ("\u0430\u200dda", "name_taken"), ("\u200c\u200d", "name_invalid")],
)
def test_they_disguise_no_login_and_are_no_name(ada, guest, name, error):
    assert guest().post("/api/rooms", game="chess", name=name).json["error"] == error


def test_a_seat_is_reclaimed_from_a_keyboard_that_lacks_them(clock, guest):
    room = open_room(guest(), name=PERSIAN)
    guest().do(room + "join", name="Ben")
    clock.now += 15
    assert guest().do(room + "join", name=PERSIAN.replace("\u200c", ""))["you"] == 0
