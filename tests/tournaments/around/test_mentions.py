"""Tournaments on profiles, in ledgers and among the one-way coins."""

import pytest

from game.hall.money import flows
from tests.admin.panel import words


@pytest.mark.parametrize("public", [True, False])
def test_a_trophy_is_public_but_a_private_tournaments_name_is_for_those_who_took_part(
    evening, host, visitor, ada, public
):
    cup = evening(name="<b>Ours</b>", public=public).start()
    cup.play_out()
    for viewer, took_part in (
        (visitor(), False),
        (ada, False),
        (host, True),
        *((one, True) for one in cup.players.values()),
    ):
        page = viewer.get("/players/p1")
        assert ("First place" in words(page), "<b>Ours" in page.text) == (True, False)
        assert {"Ours" in page.text, cup.id in page.text} == {public or took_part}
    assert "Trophies" not in words(ada.get("/players/host"))


def test_a_ledger_names_the_fee_the_refund_and_the_prize(evening, data):
    cup = evening(entry=10, split=[100])
    winner = cup.players["p1"]
    winner.do(cup.api + "withdraw")
    winner.do(cup.api + "join", entry=10)
    cup.start().play_out()
    page = winner.get("/account")
    for line in ("Entry fee · Friday", "Entry fee refunded · Friday", "Prize · Friday"):
        assert line in words(page)
    assert f'href="/tournaments/{cup.id}"' in page.text
    (data / f"tournaments/finished/{cup.id}.json").write_text("{")
    assert "Prize · Tournament" in words(winner.get("/account"))


def one_way(hall, since=0):
    found = flows.one_way(hall.store, 10, since, 1).receivers
    return {one.uid: {flow.giver: flow.coins for flow in one.flows} for one in found}


def test_each_net_loss_is_spread_over_the_net_winners(evening, hall):
    cup = evening(6, format="round_robin", entry=100, split=[60, 30, 10])
    first, second, third, fourth, fifth, _ = (player.uid for player in cup.players.values())
    cup.players["p6"].do(cup.api + "withdraw")
    cup.start()
    assert one_way(hall) == {}
    cup.play_out()
    # The first two gain 200 and 50. The third is paid 50, and so has lost 50.
    assert one_way(hall) == {
        first: {third: 40, fourth: 80, fifth: 80},
        second: {third: 10, fourth: 20, fifth: 20},
    }


def test_a_refund_is_no_gain_though_its_fee_is_older_than_the_period(evening, hall, clock, ada, bo):
    cup = evening(1, entry=100, split=[100])
    clock.now += 60
    cup.players.pop("p1").do(cup.api + "withdraw")
    cup.players.update(ada=ada, bo=bo)
    for player in (ada, bo):
        player.do(cup.api + "join", entry=100)
    cup.start().play_out()
    assert one_way(hall, clock.now - 1) == {ada.uid: {bo.uid: 100}}
