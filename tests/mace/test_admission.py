"""Tickets, origins, addresses, and what the hall says where the duel cannot run."""

import pytest
from websockets.exceptions import InvalidStatus

from game.hall.player import Player
from game.hall.upkeep import moderation
from game.mace import beacon, door, mace, tickets
from tests.visitor import PASSWORD


def ticket(visitor):
    return visitor.do("/api/mace/ticket")["url"]


def turned_away(venue, url, **options):
    with pytest.raises(InvalidStatus) as refused:
        venue.open(url, **options)
    return refused.value.response.status_code, refused.value.response.body.decode()


def test_accounts_and_guests_are_greeted_by_name(venue, ada, visitor):
    assert venue.enter(ada, name="Eve").hello["name"] == "ada"
    assert venue.enter(visitor(), name="Cy").hello["name"] == "Cy"
    impostor = visitor()
    impostor.session()
    assert impostor.post("/api/mace/ticket", name="Ada").refusal == (409, "name_taken")


def test_a_ticket_works_once_briefly_unaltered_and_from_its_own_origin(venue, ada, clock):
    url, late = ticket(ada), ticket(ada)
    assert turned_away(venue, url, origin="http://localhost:81") == (403, "origin_foreign")
    assert turned_away(venue, url.replace("ticket=", "ticket=A")) == (403, "ticket_invalid")
    assert turned_away(venue, url.partition("?")[0]) == (403, "ticket_invalid")
    assert turned_away(venue, url.replace("socket", "other")) == (404, "not_found")
    venue.open(url).next("hello")
    clock.now += tickets.LIFETIME_SECONDS
    assert turned_away(venue, url) == (403, "ticket_used")
    clock.now += 1
    assert turned_away(venue, late) == (403, "ticket_expired")


def test_a_ban_voids_a_ticket(venue, hall, ada):
    url = ticket(ada)
    hall.store.transact(lambda tx: moderation.ban(hall, tx, ada.uid))
    assert turned_away(venue, url) == (403, "banned")


def test_a_new_password_voids_earlier_tickets_only(venue, ada):
    url = ticket(ada)
    ada.do("/api/change_password", password=PASSWORD, new_password="a new password")
    assert turned_away(venue, url) == (403, "login_required")
    assert venue.open(ticket(ada)).next("hello")["name"] == "ada"


@pytest.mark.parametrize("limit", ["MOST_CONNECTIONS", "CONNECTIONS_AN_ADDRESS"])
def test_a_full_house_still_takes_back_who_has_a_seat(venue, ada, bo, visitor, monkeypatch, limit):
    monkeypatch.setattr(door, limit, 1)
    first = venue.enter(ada)
    first.ask("spar", "room")
    assert turned_away(venue, ticket(bo)) == (503, "busy")
    first.drop()
    venue.enter(bo)
    assert venue.enter(ada).hello["resumed"]


@pytest.mark.parametrize(
    ("settings_given", "host", "scheme", "socket", "allowed"),
    [
        ({}, "192.168.1.7:8000", "https", "ws://192.168.1.7:4321", "ws://192.168.1.7:4321"),
        ({}, "[::1]:8000", "http", "ws://[::1]:4321", "ws://*:4321"),
        ({"BANDE_PROXIES": "1"}, "hall.example", "https", "wss://hall.example", "wss://hall.example"),
        ({"BANDE_PROXIES": "1"}, "hall.example:81", "http", "ws://hall.example:81", "ws://hall.example:81"),
    ],
)
def test_the_socket_is_where_the_visitor_found_the_hall(hall, visitor, host, scheme, socket, allowed):
    beacon.send(hall, 4321)
    guest = visitor(Host=host, X_Forwarded_Proto=scheme, Referer=f"{scheme}://{host}/")
    guest.session()
    assert ticket(guest).startswith(f"{socket}/mace/socket?ticket=")
    (policy,) = guest.get("/mace/").headers.get_all("Content-Security-Policy")
    assert policy.endswith(f"; connect-src 'self' {allowed}")


def test_the_hall_knows_whether_the_duel_can_be_played(hall, ada, clock, monkeypatch, tmp_path):
    def shown():
        listed = ada.get("/api/lobby/get_status").json["games"]["mace"]
        assert ('id="arena"' in ada.get("/mace/").text) == listed["available"]
        return listed["available"], listed["playing"]

    monkeypatch.setattr(mace, "CLIENT", tmp_path / "main.js")
    beacon.send(hall, 4321, [(Player("1", "ada"), Player("g1", "Guest 1", kind="guest"))])
    assert shown() == (False, 2)
    mace.CLIENT.touch()
    assert shown() == (True, 2)
    clock.now += beacon.SILENT_SECONDS
    assert shown() == (False, 0)
    assert ada.post("/api/mace/ticket").refusal == (503, "mace_unavailable")
    assert ada.get("/").status == 200
