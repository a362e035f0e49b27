import re
from pathlib import Path

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

from game.web.assets import STATIC
from game.web.language import CATALOGUES, read_catalogue

ROOT = STATIC.parent
PLACEHOLDER = re.compile(r"%\(\w+\)\+?[sd]|\{\w+\}")


def is_source(folder):
    return Path(folder).name not in {"node_modules", "build"}


def used(methods, folders, keywords):
    for folder in folders:
        for _, _, text, *_ in extract_from_dir(
            ROOT / folder, methods, keywords=keywords, directory_filter=is_source
        ):
            yield text


def translated(side):
    paths = sorted((CATALOGUES / "de" / side).glob("*.po"))
    return [(text.id, text.string) for path in paths for text in read_catalogue(path) if text.id]


@pytest.mark.parametrize(
    ("side", "methods", "folders", "keywords"),
    [
        (
            "server",
            [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")],
            ["game", "admin", "templates"],
            {**DEFAULT_KEYWORDS, "lazy_gettext": None, "Wording": None},
        ),
        ("browser", [("**.js", "javascript")], ["static"], {"t": None}),
    ],
)
def test_the_catalogues_hold_exactly_the_texts_in_use(side, methods, folders, keywords):
    assert set(used(methods, folders, keywords)) == {english for english, _ in translated(side)}


@pytest.mark.parametrize("side", ["server", "browser"])
def test_every_translation_is_filled_in_and_keeps_its_placeholders(side):
    for english, german in translated(side):
        assert german, english
        assert set(PLACEHOLDER.findall(str(english))) == set(PLACEHOLDER.findall(str(german))), english


@pytest.mark.parametrize("side", ["server", "browser"])
def test_apostrophes_and_quotation_marks_are_curly(side):
    assert [text for pair in translated(side) for text in pair if re.search("['\"]", text)] == []


def test_a_server_text_has_one_translation():
    german = {}
    for english, text in translated("server"):
        assert german.setdefault(english, text) == text


@pytest.mark.parametrize(
    ("accepted", "word"),
    [
        ("de-AT,en;q=0.5", "Anmelden"),
        ("fr,de;q=0.8", "Anmelden"),
        ("en-GB,de;q=0.9", "Log in"),
        ("fr", "Log in"),
    ],
)
def test_the_browser_chooses_the_language(visitor, accepted, word):
    assert word in visitor(Accept_Language=accepted).get("/").text


def test_the_switch_is_remembered_and_reaches_refusals(ada):
    assert "?lang=de" in ada.get("/").text
    ada.get("/?lang=de")
    assert '<html lang="de">' in ada.get("/account").text
    assert ada.post("/api/pool/1/leave").json["message"] == "Du sitzt nicht an diesem Tisch."
