import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.hall.people import invitations
from game.hall.upkeep import sweeper
from tests.admin.panel import carry_out, log_in, screen
from tests.server import Server
from tests.visitor import PASSWORD

SETTINGS = {"name": "Hall", "starting_balance": "1000"}


@pytest.fixture
def admin(visitor):
    return log_in(visitor())


def invite(admin, uses=2, days=1):
    made = admin.submit("/admin/invitations", note="Class 7b", uses=uses, days=days)
    return re.search(
        r'value="http://[^/]+(/register\?invitation=\w+)"', admin.get(made.headers["Location"]).text
    )[1]


def register(browser, link, login):
    browser.get("/login")
    return browser.submit(link, login=login, password=PASSWORD)


def test_thirty_at_one_address_register_at_once_and_no_more(tmp_path):
    with (
        Server(tmp_path, BANDE_LIMIT_REGISTER="", BANDE_LIMIT_PASSWORDS="") as server,
        ThreadPoolExecutor(32) as pool,
    ):
        link = invite(log_in(server.visitor()), uses=30)
        statuses = pool.map(
            lambda number: register(server.visitor(), link, f"pupil{number}").status, range(32)
        )
        assert sorted(statuses) == [303] * 30 + [403] * 2


@pytest.mark.parametrize(
    ("chosen", "without", "with_one"),
    [
        ({"registration_open": "y"}, 303, 303),
        ({"registration_open": "y", "invitation_only": "y"}, 403, 303),
        ({}, 403, 403),
    ],
)
def test_registration_is_open_by_invitation_or_closed(admin, visitor, chosen, without, with_one):
    link = invite(admin)
    carry_out(admin, "/settings", **SETTINGS, **chosen)
    assert ('href="/register' in visitor().get("/").text) == (without == 303)
    assert (register(visitor(), "/register", "cy").status, register(visitor(), link, "di").status) == (
        without,
        with_one,
    )


def test_the_api_takes_one_too_and_a_refused_form_uses_none(admin, guest):
    token = invite(admin).rpartition("=")[2]
    carry_out(admin, "/settings", **SETTINGS, registration_open="y", invitation_only="y")
    assert guest().post("/api/register", login="cy", password=PASSWORD).refusal == (403, "invitation_needed")
    assert guest().post("/api/register", login="cy", password="short", invitation=token).status == 422
    guest().do("/api/register", login="cy", password=PASSWORD, invitation=token)
    assert "Class 7b 1 of 2 used" in screen(admin, "/invitations")


@pytest.mark.parametrize("end", ["expiry", "withdrawal"])
def test_it_ends(end, hall, clock, admin, visitor):
    link = invite(admin)
    if end == "expiry":
        clock.now += 24 * 3600
    else:
        carry_out(admin, f"/invitations/{link.rpartition('=')[2]}/withdraw")
    for reply in (visitor().get(link), register(visitor(), link, "cy")):
        assert (reply.status, "has expired or was withdrawn" in reply.text) == (403, True)
    sweeper.tidy(hall)
    assert hall.store.keys(invitations.FOLDER) == []


def test_only_the_admin_sees_its_qr_code_and_its_note(admin, visitor):
    link = invite(admin)
    picture = f"/admin/invitations/{link.rpartition('=')[2]}/qr.svg"
    assert (admin.get(picture).headers["Content-Type"][:13], visitor().get(picture).status) == (
        "image/svg+xml",
        302,
    )
    assert "Class 7b" not in visitor().get(link).text
