import gzip
import re
from urllib.parse import urljoin

import pytest

TABLE_PAGE_BYTES = 90_000


def linked(page):
    return re.findall(r'(?:src|<link rel="(?:stylesheet|icon|manifest)" href)="([^"]+)"', page.text)


@pytest.mark.parametrize("path", ["/pool/1", "/pool/practice"])
def test_a_table_page_is_small_and_asks_no_third_party(visitor, path):
    guest = visitor(Accept_Language="de")
    page = guest.get(path)
    assert all(address.startswith("/") and not address.startswith("//") for address in linked(page))
    parts = [page, *(guest.get(urljoin(path, address)) for address in linked(page))]
    assert {part.status for part in parts} == {200}
    assert len(parts) > 5
    assert sum(len(gzip.compress(part.content)) for part in parts) <= TABLE_PAGE_BYTES


def test_a_bundle_is_compressed_and_cached_only_under_its_hash(visitor):
    guest = visitor()
    address = next(address for address in linked(guest.get("/")) if "hall_link" in address)
    plain, zipped = guest.get(address), guest.get(address, **{"Accept-Encoding": "gzip"})
    assert gzip.decompress(zipped.content) == plain.content
    assert ("Bande.link" in plain.text, "@param" in plain.text) == (True, False)
    assert "immutable" in plain.headers["Cache-Control"]
    assert guest.get(address + "0").headers["Cache-Control"] == "no-store"


def test_only_what_a_page_links_to_is_joined(visitor):
    guest = visitor()
    address, _, version = next(one for one in linked(guest.get("/")) if "hall_link" in one).partition("?")
    assert guest.get(f"{address}?{version}").status == 200
    others = ["hall_link.hall_dom.js", "hall_link.py", "hall_.._.._app.js", "js"]
    for unlinked in (address, f"{address}?v=ä", *(f"/assets/{name}?{version}" for name in others)):
        assert guest.get(unlinked).status == 404
