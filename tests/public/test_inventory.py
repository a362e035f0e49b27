import re

from admin import inspection
from admin.panel.public import holdings
from game.hall import chat
from game.hall.people import sessions
from game.web.assets import STATIC
from tests.admin.panel import screen

ROOT = STATIC.parent


def kinds(items):
    return [kind for item in items for kind in item.kinds]


def sources(*patterns):
    return [
        path.read_text() for pattern in patterns for path in ROOT.glob(pattern) if "build" not in path.parts
    ]


def test_every_kind_of_document_is_listed_or_holds_nothing_personal(hall):
    """A new kind goes into admin/panel/public/holdings.py, and if personal, into the player's download."""
    assert sorted([*kinds(holdings.SERVER), *holdings.IMPERSONAL]) == sorted(inspection.shapes(hall))


def test_every_cookie_is_listed(ada):
    ada.get("/?lang=de")
    assert {re.sub("_[0-9a-f]{8}$", "", name) for name in ada.cookies} == set(kinds(holdings.COOKIES))
    setters = [text for text in sources("game/**/*.py", "admin/**/*.py") if "set_cookie(" in text]
    assert len(setters) == 3, "the helper, the session and the language; list any new cookie"


def test_all_that_scripts_keep_in_the_browser_is_listed():
    kept = set()
    for text in sources("static/**/*.js", "game/mace/client/src/**/*.ts"):
        kept.update(re.findall(r'memory\.keep\(\s*"?([\w-]+)', text))
        if "Storage.setItem" in text and "Bande.memory =" not in text:
            kept.update(re.findall(r'KEY = "bande\.([\w.]+)"', text) or [text])
    assert kept == set(kinds(holdings.BROWSER))


def test_the_figures_are_the_codes_own(admin, monkeypatch):
    monkeypatch.setattr(sessions, "ACCOUNT_LIFETIME", 36 * 3600)
    monkeypatch.setattr(chat, "KEPT", 77)
    page = screen(admin, "/texts/privacy")
    for figure in ("for 36 hours after the last use", "The last 77 of a table", *admin.cookies):
        assert figure in page


def test_the_list_is_added_to_a_draft_in_that_drafts_language(admin, visitor):
    page = admin.submit("/admin/texts/privacy", en="Ours", de="Unser", list="de").text
    english, german = re.findall("<textarea.*?>(.*?)</textarea>", page, re.DOTALL)
    assert english == "Ours"
    assert german.startswith("Unser\n\n# Was diese Halle speichert")
    assert "30 Tage nach der letzten Nutzung" in german
    assert visitor().get("/privacy").status == 404
