"""The Impressum, the privacy notice and the house rules, and what other pages need to show of them."""

from contextlib import suppress
from typing import NamedTuple

from flask import Blueprint, render_template, url_for
from flask_babel import gettext
from markupsafe import Markup

from game.hall import texts
from game.hall.refusal import Refusal
from game.hall.texts import Name
from game.store import StoreError
from game.web.context import current_hall
from game.web.language import current_language
from game.web.public import markdown
from game.wording import N_

PAGES: dict[Name, str] = {
    "impressum": N_("Impressum"),
    "privacy": N_("Privacy"),
    "house-rules": N_("House rules"),
}

blueprint = Blueprint("texts", __name__)


class Shown(NamedTuple):
    language: str
    html: Markup
    changed: float


def show(name: Name) -> str:
    shown = _shown(name)
    if shown is None:
        raise Refusal("not_found")
    return render_template("hall/public/text.html", name=name, title=gettext(PAGES[name]), text=shown)


for _name in PAGES:
    blueprint.add_url_rule(f"/{_name}", view_func=show, defaults={"name": _name})


@blueprint.app_template_global()
def published_texts() -> list[tuple[str, str]]:
    """The address and title of each. An error page must not fail on them."""
    with suppress(StoreError):
        return [
            (url_for("texts.show", name=name), gettext(title))
            for name, title in PAGES.items()
            if texts.is_published(current_hall().store, name)
        ]
    return []


@blueprint.app_template_global()
def announcement() -> Shown | None:
    with suppress(StoreError):
        return _shown("announcement")
    return None


def _shown(name: Name) -> Shown | None:
    text = texts.load(current_hall().store, name)
    if text and (version := text.version_for(current_language())):
        return Shown(version.language, markdown.render(version.markdown), text.changed)
    return None
