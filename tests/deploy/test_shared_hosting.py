import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import needs
from tests.deploy.apache import shared_host
from tests.deploy.checkout import PLANTED, SECRET, give_to_web_user
from tests.visitor import PASSWORD


@pytest.mark.parametrize("module", ["rewrite", "wsgi"])
def test_nothing_is_served_without_a_module_that_is_needed(packages, module):
    with shared_host(packages, without=[module]) as site:
        for name in ("", "app.py", "deploy/apache_wsgi.py", *PLANTED):
            reply = site.get("/" + name)
            assert reply.status == 500, name
            assert SECRET not in reply.text


def test_without_mod_headers_bande_sends_the_static_files(packages):
    with shared_host(packages, without=["headers", "deflate"]) as site:
        reply = site.get("/static/hall/link.js")
        assert (reply.status, reply.headers.get_all("X-Content-Type-Options")) == (200, ["nosniff"])


def test_a_venv_for_another_python_is_named_in_the_log():
    with shared_host(packages=None) as site:
        assert site.get("/").status == 500
        assert re.search(r"make \S+/\.venv with python3\.\d+", (site.folder / "error.log").read_text())


def test_another_port_in_the_host_header_cannot_take_the_one_interpreter(packages):
    with shared_host(packages) as site:
        assert site.get("/", Host="127.0.0.1:1").status == 403
        assert site.get("/", Host="another.example:" + str(site.port)).status == 200
        assert site.get("/").status == 200


def test_settings_come_from_the_htaccess_and_the_first_password_goes_to_the_error_log(packages):
    with shared_host(packages) as site:
        assert site.get("/").status == 200
        assert "Admin password (shown only once)" in (site.folder / "error.log").read_text()

        elsewhere = site.folder / "elsewhere"
        elsewhere.mkdir()
        give_to_web_user(elsewhere)
        with (site.folder / "www/.htaccess").open("a") as htaccess:
            htaccess.write(
                f'SetEnv BANDE_DATA {elsewhere}\nSetEnv BANDE_LICENSED_HOSTS "a.example b.example"\n'
            )

        assert site.get("/", BANDE_LICENSED_HOSTS="127.0.0.1").refusal == (403, "host_not_licensed")
        assert site.get("/", Host=f"b.example:{site.port}").status == 200
        assert (elsewhere / "admin.hash").exists()


def test_a_data_folder_in_nobodys_home_is_named_in_the_log(packages):
    with shared_host(packages) as site:
        with (site.folder / "www/.htaccess").open("a") as htaccess:
            htaccess.write("SetEnv BANDE_DATA ~no-such-user/hall\n")
        assert site.get("/").status == 500
        assert "BANDE_DATA must name a folder" in (site.folder / "error.log").read_text()


def test_a_browser_never_leaves_the_sub_path(packages):
    chromium = needs.program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with shared_host(packages, "/spiele") as site:
        requests, links, cookies, errors = visit(chromium, site)

    assert errors == []
    assert [url for url in requests + links if not re.match(re.escape(site.url) + "[/?]", url)] == []
    paths = {urlsplit(url).path for url in requests}
    assert {"/spiele/api/lobby/get_status", "/spiele/api/pool/1/get_status"} <= paths
    assert {cookie["path"] for cookie in cookies} == {"/spiele"}


def visit(chromium, site):
    """Registers, then goes through the lobby to a table."""
    requests, links, errors = [], [], []
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as browser:
        page = browser.new_page(locale="en")
        page.on("request", lambda request: requests.append(request.url))
        page.on("response", lambda reply: reply.status >= 400 and errors.append(reply.url))
        page.on("pageerror", lambda error: errors.append(str(error)))

        def note_links():
            links.extend(page.evaluate("[...document.links, ...document.forms].map(a => a.href || a.action)"))

        page.goto(site.url + "?lang=en")
        page.locator("a[href*='/register']").first.click()
        page.fill("[name=login]", "ada")
        note_links()
        page.fill("[name=password]", PASSWORD)
        with page.expect_response("**/api/lobby/get_status*"):
            page.press("[name=password]", "Enter")
        expect(page.locator("body")).to_contain_text("ada")
        page.wait_for_selector("#pool-table-1")
        note_links()
        with page.expect_response("**/api/pool/1/get_status?*since=*"):
            page.click("#pool-table-1")
        note_links()
        return requests, links, page.context.cookies(), errors
