"""The admin's list and log, and tournaments whose files are damaged or lost."""

import pytest

from admin import missing
from admin.actions import LOG
from tests.admin.panel import carry_out, screen
from tests.visitor import PASSWORD


def balances(cup):
    return [player.balance() for player in cup.players.values()]


def test_a_private_one_is_listed_and_only_the_admins_own_acts_are_logged(evening, admin, host, hall):
    cup = evening(5, public=False, entry=7)
    assert f'href="/tournaments/{cup.id}"' in admin.get("/admin/tournaments").text
    assert "Friday 35 Private Chess" in screen(admin, "/tournaments")
    assert "Coins in play 35" in screen(admin, "/")
    host.do(cup.api + "remove", login="p5")
    for _ in range(2):
        admin.do(cup.api + "remove", login="p4")
    admin.do(cup.api + "start")
    admin.do(cup.api + "extend", minutes=5)
    [due] = cup.pairings("due")
    admin.do(cup.api + "decide", pairing=due["number"], winner=due["players"][0])
    admin.do(cup.api + "cancel")
    logged = [one.kind.removeprefix("tournament_") for one in LOG.entries(hall.store)]
    assert logged == ["cancelled", "decided", "extended", "started", "removed"]
    assert f"Removed from a tournament: p4 {cup.id}" in screen(admin, "/log")
    assert "No tournament is under way." in screen(admin, "/tournaments")


@pytest.mark.parametrize("staying", [1, 3])
@pytest.mark.parametrize("fate", ["damaged", "lost"])
def test_the_fees_that_are_still_in_its_pot_go_back_once(evening, admin, data, hall, staying, fate):
    cup = evening(staying + 1, entry=25)
    cup.players["p1"].do(cup.api + "withdraw")
    carry_out(admin, f"/tournaments/{cup.id}/close")
    assert cup.status()["pot"] == 25 * staying, "it is not damaged yet"
    file = data / f"tournaments/live/{cup.id}.json"
    if fate == "damaged":
        file.write_text("{")
        path = f"/tournaments/{cup.id}/close"
        assert all(path in admin.get(page).text for page in ("/admin/files", "/admin/tournaments"))
        assert file.name in screen(admin, path)
    else:
        file.unlink()
        path = "/files"
        assert f"{file.name} It held a pot of {25 * staying}." in screen(admin, path)
    for _ in range(2):
        carry_out(admin, path)
    assert balances(cup) == [1000] * (staying + 1)
    assert "Every file can be read." in screen(admin, "/files")


def test_a_game_of_a_damaged_one_is_played_on_and_a_deleted_players_fee_leaves_the_hall(evening, admin, data):
    cup = evening(4, entry=25).start()
    pairing, other = cup.pairings("due")
    room = cup.begin(pairing)
    cup.players.pop(other["players"][0]).do("/api/delete_account", password=PASSWORD)
    (data / f"tournaments/live/{cup.id}.json").write_text("{")
    carry_out(admin, f"/tournaments/{cup.id}/close")
    assert cup.players[pairing["players"][0]].do(room + "resign")["outcome"]
    assert balances(cup) == [1000] * 3


@pytest.mark.parametrize("harm", [lambda file: file.write_text("{"), lambda file: file.unlink()])
def test_a_paid_pot_is_not_refunded_though_the_winners_ledger_is_unreadable(evening, hall, data, harm):
    cup = evening(3, entry=25, split=[100]).start()
    cup.play_out()
    (data / f"tournaments/finished/{cup.id}.json").unlink()
    assert missing.find(hall) == []
    ledger = data / cup.players["p1"].uid / "ledger.json"
    intact = ledger.read_bytes()
    harm(ledger)
    missing.mend(hall)
    ledger.write_bytes(intact)
    assert balances(cup) == [1050, 975, 975]


def test_a_fee_in_a_damaged_ledger_goes_back_once_that_is_restored(evening, admin, data):
    cup = evening(3, entry=25)
    ledger = data / cup.players["p1"].uid / "ledger.json"
    intact = ledger.read_bytes()
    for file in (ledger, data / f"tournaments/live/{cup.id}.json"):
        file.write_text("{")
    carry_out(admin, f"/tournaments/{cup.id}/close")
    ledger.write_bytes(intact)
    assert balances(cup) == [975, 1000, 1000]
    carry_out(admin, "/files")
    assert balances(cup) == [1000] * 3


@pytest.mark.parametrize("pattern", ["codes/*", "tournaments/players/*"])
def test_its_code_and_a_players_list_are_written_again(evening, admin, data, pattern):
    evening()
    file = max(data.glob(pattern))
    content = file.read_bytes()
    file.unlink()
    assert "written again from the tournament" in screen(admin, "/files")
    carry_out(admin, "/files")
    assert file.read_bytes() == content
