"""What holds whichever web server stands in front."""

import gzip
import re

import pytest

from game.web.assets import CACHE_FOR_GOOD
from game.web.guarding.guard import HEADERS
from tests.deploy.apache import shared_host, virtual_host
from tests.deploy.checkout import PLANTED, SECRET, SHIPPED_FILES, publish
from tests.deploy.nginx import behind_nginx
from tests.visitor import Visitor, over_http

SET_UPS = {
    "nginx": lambda _: behind_nginx(),
    "htaccess": shared_host,
    "htaccess under a sub-path": lambda packages: shared_host(packages, "/spiele"),
    "virtual host": virtual_host,
}
SCRIPT = "/static/hall/link.js"


@pytest.fixture(scope="module", params=SET_UPS)
def site(request, packages):
    with SET_UPS[request.param](packages) as running:
        yield running


def is_from_bande(reply):
    return reply.headers.get("Content-Security-Policy") == dict(HEADERS)["Content-Security-Policy"]


def test_a_staked_game_is_played_to_its_end(site):
    site.play_a_staked_game()


def test_the_cookie_keeps_to_the_halls_path_and_to_tls(site):
    attributes = set(site.get("/api/session").headers["Set-Cookie"].split("; "))
    assert {f"Path={site.prefix or '/'}", "HttpOnly", "SameSite=Lax"} <= attributes
    assert ("Secure" in attributes) == bool(site.tls)


@pytest.mark.parametrize("path", ["/", "/api/session", "/nowhere", SCRIPT, SCRIPT + "?v=0a1b"])
def test_each_security_header_is_sent_exactly_once(site, path):
    headers = site.get(path).headers
    for name, value in HEADERS:
        (sent,) = headers.get_all(name)
        if name == "Content-Security-Policy" and path.startswith("/static/"):
            assert "default-src 'self'" in sent
        else:
            assert sent == value
    assert len(headers.get_all("Strict-Transport-Security", [])) == (1 if site.tls else 0)


def test_the_web_server_sends_static_files_itself_and_compresses_them(site):
    plain, packed = site.get(SCRIPT), site.get(SCRIPT, Accept_Encoding="gzip")
    assert not is_from_bande(plain)
    assert b"Bande.link" in plain.content
    assert gzip.decompress(packed.content) == plain.content


def test_other_origins_may_import_the_kniffel_library_and_no_other_script(site):
    assert site.get("/static/kniffel/client.js").headers.get_all("Access-Control-Allow-Origin") == ["*"]
    assert "Access-Control-Allow-Origin" not in site.get(SCRIPT).headers


def test_only_a_file_addressed_by_its_hash_is_cached_for_good(site):
    hashed = re.search(r"/static/[^\"]+\?v=\w+", site.get("/").text)[0]
    assert site.get(hashed).headers.get_all("Cache-Control") == [CACHE_FOR_GOOD]
    assert site.get(hashed.partition("?")[0]).headers.get_all("Cache-Control") == ["no-cache"]
    for path in ("/static/missing.js?v=0a1b", "/api/session?v=0a1b"):
        assert site.get(path).headers.get_all("Cache-Control") in (None, ["no-store"])


def test_source_data_dotfiles_and_listings_cannot_be_fetched(site):
    names = [*PLANTED, *SHIPPED_FILES, ".htaccess", "baza/admin.hash", "game/web/site.py", "app"]
    names += ["deploy/apache_wsgi.py", "deploy/htaccess", "templates/hall/page.html"]
    names += ["baza/", "deploy/", "game/", "static/", "static/hall/", ".git/"]
    names += ["static/../notes.html", "static/%2ehidden", "static/left.tx%74", "app.py/x.js"]
    for name in names:
        reply = site.visitor().get("/" + name)
        # A narrow AllowOverride fails on the data folder's own .htaccess, and that refuses too.
        assert reply.status in (403, 404, 500 if name.startswith("baza/") else None), name
        assert SECRET not in reply.text


def test_every_route_reaches_bande(site, app):
    rules = [rule.rule for rule in app.url_map.iter_rules() if rule.endpoint != "static"]
    paths = {re.sub("<[^>]+>", "1", rule) for rule in rules}
    paths |= {"/assets/table.js?v=0a1b", "/manifest.webmanifest", "/admin/password", "/a%20b"}
    assert [path for path in sorted(paths) if not is_from_bande(site.get(path))] == []


def test_a_certificate_authority_can_fetch_its_challenge(site):
    challenge = site.folder / f"www{site.prefix}/.well-known/acme-challenge/to-ken"
    challenge.parent.mkdir(parents=True)
    challenge.write_text("proof")
    publish(challenge.parents[1])
    assert over_plain_http(site).get("/.well-known/acme-challenge/to-ken").text == "proof"


def test_where_there_is_tls_plain_http_leads_to_it(site):
    reply = over_plain_http(site).get("/pool/1?lang=de")
    expected = (301, "https://hall.example.org/pool/1?lang=de") if site.tls else (200, None)
    assert (reply.status, reply.headers["Location"]) == expected


def over_plain_http(site):
    return Visitor(over_http(site.plain_url or site.url))


def test_the_kniffel_librarys_token_gets_through(site):
    assert site.get("/api/kniffel/games").headers.get_all("Access-Control-Allow-Origin") == ["*"]
    program = site.visitor()
    program.headers["Authorization"] = "Bearer " + program.do("/api/kniffel/connect", username="Pat")["token"]
    assert program.post("/api/kniffel/leave", call=1).json["number"] == 701
