"""Writing the Impressum, the privacy notice, the house rules and the announcement."""

import re
from functools import partial

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import force_locale, format_number, gettext

from admin.actions import perform
from admin.panel.display import done, reading
from admin.panel.public import inventory
from game.hall import texts
from game.hall.refusal import Refusal
from game.hall.texts import Name, Text
from game.web.context import current_hall
from game.web.language import LANGUAGES
from game.web.public import markdown
from game.web.public.text_pages import PAGES
from game.wording import N_

TITLES: dict[Name, str] = {**PAGES, "announcement": N_("Announcement")}
HINTS: dict[Name, str] = {
    "impressum": N_("Who runs this hall, with a postal address and a quick way to reach them."),
    "privacy": N_("What is stored about visitors, why and for how long, and whom they can ask."),
    "house-rules": N_("What you expect of players, and what leads to a ban."),
    "announcement": N_("A few lines above the lobby and other pages, until a player puts them away."),
}
BODY_BYTES = 1000 * 1000
"""Enough for the longest texts in any script, and within what nginx lets through by default."""

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")

blueprint = Blueprint("texts", __name__, url_prefix="/texts")


@blueprint.url_value_preprocessor
def _allow_long_texts(_endpoint: str | None, _values: object) -> None:
    """This is the one hook that runs before the body is read."""
    request.max_content_length = request.max_form_memory_size = BODY_BYTES


@blueprint.get("")
def index() -> str:
    stored = {name: reading(partial(texts.load, current_hall().store, name)) for name in TITLES}
    return render_template("admin/public/texts.html", stored=stored, titles=TITLES, hints=HINTS)


@blueprint.route("/<wanted>", methods=["GET", "POST"])
def edit(wanted: str) -> ResponseReturnValue:
    name = next((name for name in TITLES if name == wanted), None)
    if name is None:
        raise Refusal("not_found")
    stored, damaged = reading(partial(texts.load, current_hall().store, name))
    published = {code: stored.languages.get(code, "") if stored else "" for code in LANGUAGES}
    typed = {code: _typed(code, published[code]) for code in LANGUAGES}
    errors = {code: error for code, text in typed.items() if (error := _complaint(name, text))}
    if request.method == "POST" and not (errors or "preview" in request.form or "list" in request.form):
        return _save(name, typed, is_new=typed != published or damaged is not None)
    page = render_template(
        "admin/public/text.html",
        name=name,
        title=gettext(TITLES[name]),
        hint=gettext(HINTS[name]),
        longest=texts.LONGEST[name],
        typed=typed,
        errors=errors,
        damaged=damaged,
        is_draft=typed != published,
        previews={code: markdown.render(text) for code, text in typed.items() if text and code not in errors},
        inventory=inventory.described() if name == "privacy" else None,
    )
    return page, 422 if errors else 200


def _typed(language: str, published: str) -> str:
    # Word processors paste a line break as a vertical tab, and a page break as a form feed.
    text = re.sub(r"\r\n?|[\v\f\u2028\u2029]", "\n", request.form.get(language, published)).strip(
        "\ufeff \t\n"
    )
    if request.form.get("list") == language:
        with force_locale(language):
            return f"{text}\n\n{inventory.as_markdown()}".strip()
    return text


def _complaint(name: Name, text: str) -> str | None:
    if len(text) > texts.LONGEST[name]:
        too_long: str = gettext(
            "This has %(count)s characters. Shorten it to %(most)s.",
            count=format_number(len(text)),
            most=format_number(texts.LONGEST[name]),
        )
        return too_long
    if found := _CONTROL.search(text):
        line = text.count("\n", 0, found.start()) + 1
        return str(gettext("Line %(line)s has a control character. Leave it out.", line=line))
    return None


def _save(name: Name, typed: dict[str, str], *, is_new: bool) -> ResponseReturnValue:
    """Saving the same again keeps its date, and brings back no announcement that was put away."""
    hall, document = current_hall(), texts.document(name)
    text = Text(hall.clock(), {code: written for code, written in typed.items() if written})
    if is_new and text.languages:
        perform(hall, "text_published", lambda tx: tx.put(document, text), detail=name)
    elif is_new:
        perform(hall, "text_removed", lambda tx: tx.delete(document), detail=name)
    message = gettext("The text is published.") if text.languages else gettext("The text is taken down.")
    return done(message, url_for(".edit", wanted=name))
