import threading

import pytest

from admin import inspection
from app import open_hall
from game.kniffel import solitaire
from game.web.config import from_environment
from tests.server import environment


def builders():
    return [thread for thread in threading.enumerate() if thread.name == "kniffel-strategy"]


def settle():
    for thread in builders():
        thread.join()


@pytest.fixture(autouse=True)
def _no_other_hall_is_building():
    settle()


@pytest.mark.parametrize("back_end", ["files", "sqlite"])
def test_the_table_is_built_in_the_background_and_kept(data, new_database, back_end):
    config = from_environment(environment(data, BANDE_DATABASE_URL=new_database(back_end)))
    assert solitaire.values(open_hall(config), True) is None
    settle()
    hall = open_hall(config)
    assert solitaire.values(hall, True)[0, 0] == pytest.approx(245.87, abs=0.003)
    assert len(hall.store.read(solitaire.CACHE.key)) < 700_000
    assert inspection.damaged(hall) == []


def test_the_half_card_needs_no_wait(hall):
    assert solitaire.values(hall, False)[0, 0] == pytest.approx(59.16, abs=0.005)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda raw: raw[:1000],
        lambda raw: raw[:5000] + b"AAAAAAAA" + raw[5008:],
        lambda raw: b'{"values": "eJwDAAAAAAE="}',
    ],
    ids=["cut short", "altered", "empty"],
)
def test_a_damaged_table_is_named_and_built_again(hall, data, spoil):
    solitaire.build(hall)
    file = data / solitaire.CACHE.key
    sound = file.read_bytes()
    file.write_bytes(spoil(sound))
    assert [error.key for error in inspection.damaged(hall)] == [solitaire.CACHE.key]
    assert solitaire.values(hall, True) is None
    settle()
    assert file.read_bytes() == sound


def test_another_worker_s_claim_is_respected_until_it_lapses(hall, clock):
    hall.counts.add(solitaire.CACHE.key, 1, solitaire.CLAIM_SECONDS, clock.now)
    solitaire.values(hall, True)
    settle()
    assert solitaire.values(hall, True) is None
    clock.now += solitaire.CLAIM_SECONDS + 1
    solitaire.values(hall, True)
    settle()
    assert solitaire.values(hall, True) is not None
