"""The manual matches the product."""

import re
from pathlib import Path

import pytest

from tests.web.routes import routes

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*/*.md"))]


def shape(method, path):
    """Placeholders may be named as reads best."""
    return f"{method} {re.sub('<.*?>', '<>', path)}"


def links(page):
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", page.read_text()) if "://" not in link]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_api_page_names_every_route_and_no_other(app):
    found = re.findall(r"`(GET|POST|GET\+POST) (/[^`?\s]*)", (ROOT / "docs/developers/api.md").read_text())
    named = {shape(method, path) for methods, path in found for method in methods.split("+")}
    assert named == {shape(*route) for route in routes(app, "GET", "POST")}


def test_the_readme_leads_to_every_page():
    assert {str(page.relative_to(ROOT)) for page in PAGES[1:]} <= set(links(PAGES[0]))


@pytest.mark.parametrize(
    "page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: str(page.relative_to(ROOT))
)
def test_every_link_leads_somewhere(page):
    for link in links(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
