import pytest

from tests.realm.rulers import API, arrange


@pytest.fixture
def players(hall, ada, bo, visitor):
    everyone = ada, bo, visitor().register("cy")
    for player in everyone:
        player.get(API)
        arrange(hall, player, buildings={"trading_house": 1, "garrison": 1}, soldiers=5, protected_until=0)
    return everyone
