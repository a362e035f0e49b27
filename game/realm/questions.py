"""The realm's "Are you sure?" pages. A form leads to one by a redirect, so Back never sends it again."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from game.hall.refusal import Refusal
from game.realm import screens, service
from game.realm.rules import amounts, founding
from game.realm.service import Visit
from game.web.context import current_hall, required_account

PARAMETER = "confirm"

Fields = Mapping[str, str]


class Question(NamedTuple):
    picture: str
    action: str
    warning: str
    fields: Fields
    """What the form sends again."""


def about(form: str, fields: Fields) -> Question | None:
    """None where there is nothing to ask. What would be refused anyway is refused here."""
    visit = screens.own_visit() if form in _QUESTIONS else None
    return _QUESTIONS[form](visit, fields) if visit else None


def address(screen: str, form: str, question: Question) -> str:
    query: dict[str, Any] = {PARAMETER: form, **question.fields}
    return url_for(f"realm_pages.{screen}", **query)


def show(screen: str) -> ResponseReturnValue:
    """One that has been overtaken, as when Back leads to it after the deed, gives way to its screen."""
    form = request.args[PARAMETER]
    with suppress(Refusal):
        if question := about(form, request.args):
            return screens.show(screen, "confirm", question=question, form=f"realm_pages.{form}")
    return redirect(url_for(f"realm_pages.{screen}"), 303)


def _found(visit: Visit, fields: Fields) -> Question | None:
    if visit.realm.status != "standing" or not founding.may_start_again(visit.realm):
        return None
    warning = gettext("Your land, buildings, goods and soldiers will be gone for good. You keep your points.")
    return Question("farm", gettext("Start again"), warning, {})


def _give_up(visit: Visit, fields: Fields) -> Question | None:
    if visit.realm.status != "defeated":
        return None
    warning = gettext("Your points and messages will be gone for good.")
    return Question("fortification", gettext("Give up the realm"), warning, {})


def _order(visit: Visit, fields: Fields) -> Question | None:
    kind, options = fields.get("kind", "").strip(), visit.forecast.options if visit.forecast else ()
    if not any(option.building == kind and option.strands for option in options):
        return None
    warning = gettext("This would leave you no way to get wood. You would need help, or have to start again.")
    return Question(kind, gettext("Build anyway"), warning, {"kind": kind})


def _march(visit: Visit, fields: Fields) -> Question:
    target = fields.get("target", "").strip()
    soldiers = amount(fields, "soldiers", gettext("Soldiers"))
    service.check_attack(current_hall(), required_account(), target, soldiers)
    warning = gettext(
        "Soldiers marching on %(name)s: %(number)s. All may fall, and any protection you have ends.",
        name=target,
        number=soldiers,
    )
    return Question("garrison", gettext("Attack now"), warning, {"target": target, "soldiers": str(soldiers)})


def amount(fields: Fields, name: str, label: str) -> int:
    try:
        return amounts.amount(fields.get(name, "").strip())
    except Refusal as refusal:
        raise Refusal("field_invalid", field=label, most=amounts.MAX_AMOUNT) from refusal


_QUESTIONS: dict[str, Callable[[Visit, Fields], Question | None]] = {
    "found": _found,
    "give_up": _give_up,
    "order": _order,
    "march": _march,
}
"""By the endpoint of the form."""
