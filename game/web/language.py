"""English and German: the browser's language, unless the player has switched."""

from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from wsgiref.types import WSGIEnvironment

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations
from flask import Flask, Response, appcontext_pushed, request
from flask_babel import Babel, Domain, get_locale
from werkzeug import Request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header, parse_cookie

from game.web.cookies import set_cookie

LANGUAGES = {"en": "English", "de": "Deutsch"}
CATALOGUES = Path(__file__).parents[1] / "translations"
COOKIE = "bande_language"
COOKIE_SECONDS = 365 * 24 * 3600


class _Catalogues(Domain):  # type: ignore[misc]
    """Compiled in memory rather than by a build step, so that a plain checkout runs."""

    def get_translations(self) -> Translations:
        return _server_translations(str(get_locale()))


def init_app(app: Flask) -> None:
    Babel(app, locale_selector=current_language)
    appcontext_pushed.connect(lambda _: _Catalogues().as_default(), app, weak=False)
    app.after_request(_remember_switch)


def current_language() -> str:
    return _language_of(request)


def translate(environ: WSGIEnvironment, text: str) -> str:
    """For a request that does not pass through Flask."""
    return translate_into(_language_of(Request(environ)), text)


def translate_into(language: str, text: str) -> str:
    return _server_translations(language).gettext(text)


def _language_of(asking: Request) -> str:
    for chosen in (asking.args.get("lang"), parse_cookie(asking.environ).get(COOKIE)):
        if chosen in LANGUAGES:
            return chosen
    return _preferred(asking.environ.get("HTTP_ACCEPT_LANGUAGE"))


@lru_cache(maxsize=256)
def _preferred(accepted: str | None) -> str:
    wishes = parse_accept_header(accepted, LanguageAccept)
    preferred = (tag.lower().split("-")[0] for tag, quality in wishes if quality)
    return next((language for language in preferred if language in LANGUAGES), "en")


@cache
def browser_texts(language: str, name: str) -> dict[str, str]:
    path = CATALOGUES / language / "browser" / f"{name}.po"
    return (
        {str(text.id): str(text.string) for text in read_catalogue(path) if text.id} if path.exists() else {}
    )


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


@cache
def _server_translations(language: str) -> Translations:
    merged = Catalog(locale=language, fuzzy=False)
    paths = sorted((CATALOGUES / language / "server").glob("*.po"))
    # In order already, because writing them sorts them, with a slow comparison.
    for text in sorted((text for path in paths for text in read_catalogue(path) if text.id), key=_singular):
        merged[text.id] = text
    compiled = BytesIO()
    write_mo(compiled, merged)
    compiled.seek(0)
    return Translations(compiled)


def _singular(text: Message) -> str:
    return text.id if isinstance(text.id, str) else text.id[0]


def _remember_switch(response: Response) -> Response:
    if (chosen := request.args.get("lang")) in LANGUAGES:
        set_cookie(response, COOKIE, chosen, COOKIE_SECONDS)
    return response
