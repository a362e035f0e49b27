from urllib.parse import quote

import pytest
import segno


@pytest.fixture
def table(ada):
    return ada.do("/api/pool/invite", table=1)


@pytest.mark.parametrize("pattern", ["{}{}", "{} {}", " {}-{} ", "{}\u00a0{}"])
def test_a_code_is_taken_as_people_type_it(table, visitor, pattern):
    code = table["invite"]["code"]
    typed = quote(pattern.format(code[:3], code[3:]))
    assert visitor().get(f"/join?code={typed}").headers["Location"] == f"/pool/{table['id']}"
    assert visitor().get(f"/api/codes/{typed}").json == {"game": "pool", "room": str(table["id"])}


@pytest.mark.parametrize(
    ("typed", "status", "cause"), [("12345", 422, "six digits"), ("012345", 404, "No game has")]
)
def test_a_bad_code_stays_in_the_box_with_the_reason(visitor, typed, status, cause):
    page = visitor().get(f"/join?code={typed}")
    assert (page.status, cause in page.text, f'value="{typed}"' in page.text) == (status, True, True)


def test_only_wrong_guesses_use_up_the_limit_on_every_route(table, visitor, clock):
    guest, link = visitor(), table["invite"]["link"]
    assert {guest.get(link).status for _ in range(30)} == {302}
    wrong = ["/join/012345", "/join?code=012345", "/api/codes/012345", "/join/012346"] * 5
    assert {guest.get(path).status for path in wrong} == {404}
    reply = guest.get(link)
    assert (reply.status, reply.headers["Retry-After"]) == (429, "300")
    clock.now += 300
    assert guest.get(link).status == 302


def test_the_qr_code_holds_the_whole_link(table, visitor):
    picture = visitor(Host="pool.example").get(table["invite"]["qr"])
    expected = segno.make_qr("http://pool.example" + table["invite"]["link"], error="m")
    assert picture.headers["Content-Type"].startswith("image/svg+xml")
    assert expected.svg_inline(light="#fff", border=3, omitsize=True).partition("<path")[2] in picture.text
