import pytest

from tests.admin.panel import log_in
from tests.pool.players import start_game
from tests.visitor import TABLE


@pytest.fixture(params=["files", "sqlite"])
def settings_given(request, new_database):
    return {"BANDE_DATABASE_URL": new_database(request.param)}


@pytest.fixture
def admin(visitor):
    return log_in(visitor())


@pytest.fixture
def insult(ada, bo):
    """Ada (uid 1) and Bo (uid 2) play at table 1. Gives the number of what Bo has said there."""
    start_game(ada, bo)
    ada.do(TABLE + "chat", phrase="good_luck")
    bo.do(TABLE + "chat", text="<b>you</b> fool")
    return ada.get(TABLE + "chat").json["messages"][-1]["number"]
