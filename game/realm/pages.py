"""The realm's pages and forms. None needs JavaScript."""

from collections.abc import Callable
from functools import wraps

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext
from msgspec.structs import replace

from game.hall.hall import Hall
from game.hall.people.accounts import Account
from game.hall.refusal import Refusal
from game.realm import display, screens, service
from game.realm.rules import amounts
from game.realm.rules.state import Realm
from game.realm.words import WORDS
from game.web import words
from game.web.context import current_hall, required_account
from game.web.words import Words
from game.wording import N_

FORM_WORDS: Words = {"field_invalid": (422, N_("“%(field)s” must be a whole number from 1 to %(most)s."))}

Handler = Callable[[Hall, Account], str | None]
"""Returns a page that asks for confirmation, or None when it is done."""

blueprint = Blueprint("realm_pages", __name__, url_prefix="/realm")
blueprint.record_once(lambda state: words.add(state.app, WORDS | FORM_WORDS))
blueprint.add_app_template_global(display.name, "realm_name")


def _look(screen: str) -> str:
    if screen not in screens.PUBLIC:
        required_account()
    return screens.show(screen)


blueprint.add_url_rule("/", "overview", _look, defaults={"screen": "overview"})
for _screen in ("build", "send", "trade", "attack", "messages", "highscore", "guide"):
    blueprint.add_url_rule(f"/{_screen}", _screen, _look, defaults={"screen": _screen})


def _form(path: str, screen: str) -> Callable[[Handler], Handler]:
    """Each form leads back to its `screen`, done or refused."""

    def register(handler: Handler) -> Handler:
        @wraps(handler)
        def submit() -> ResponseReturnValue:
            hall, account = current_hall(), required_account()
            try:
                if question := handler(hall, account):
                    return question
            except Refusal as refusal:
                status, message = words.explain(refusal)
                return screens.show(screen, error=message), status
            return redirect(url_for(f".{screen}"), 303)

        blueprint.add_url_rule(path, handler.__name__, submit, methods=["POST"])
        return handler

    return register


@_form("/found", "overview")
def found(hall: Hall, account: Account) -> None:
    if service.visit(hall, account).realm.status != "standing":
        service.start_again(hall, account)


@_form("/give-up", "overview")
def give_up(hall: Hall, account: Account) -> str | None:
    if not _field("confirmed"):
        warning = gettext("Your points and messages will be gone for good.")
        return _ask("overview", "fortification", gettext("Give up the realm"), warning)
    service.give_up(hall, account)
    return None


@_form("/build", "build")
def order(hall: Hall, account: Account) -> str | None:
    kind, outlook = _field("kind"), service.visit(hall, account).forecast
    strands = outlook and any(option.building == kind and option.strands for option in outlook.options)
    if strands and not _field("confirmed"):
        warning = gettext("This would leave you no way to get wood. Only another player could help you then.")
        return _ask("build", kind, gettext("Build anyway"), warning)
    _report(service.build(hall, account, kind))
    return None


@_form("/pause", "overview")
def pause(hall: Hall, account: Account) -> None:
    service.pause(hall, account, _field("paused") == "yes")


@_form("/send", "send")
def dispatch(hall: Hall, account: Account) -> None:
    goods = {_field("good"): _amount("amount", gettext("Quantity"))}
    _report(service.send(hall, account, _field("to"), goods), _field("to"))


@_form("/trade", "trade")
def offer(hall: Hall, account: Account) -> None:
    given, wanted = _amount("give_amount", gettext("You give")), _amount("want_amount", gettext("You ask"))
    _report(service.offer(hall, account, _field("give"), given, _field("want"), wanted))


@_form("/trade/accept", "trade")
def accept(hall: Hall, account: Account) -> None:
    _report(service.accept(hall, account, _field("offer")))


@_form("/trade/withdraw", "trade")
def withdraw(hall: Hall, account: Account) -> None:
    _report(service.withdraw(hall, account, _field("offer")))


@_form("/attack", "attack")
def march(hall: Hall, account: Account) -> str | None:
    target, soldiers = _field("target"), _amount("soldiers", gettext("Soldiers"))
    if not _field("confirmed"):
        warning = gettext(
            "Soldiers marching on %(name)s: %(number)s. All may fall, and any protection you have ends.",
            name=target,
            number=soldiers,
        )
        return _ask("attack", "garrison", gettext("Attack now"), warning)
    _report(service.attack(hall, account, target, soldiers), target)
    return None


def _field(name: str) -> str:
    return request.form.get(name, "").strip()


def _amount(name: str, label: str) -> int:
    try:
        return amounts.amount(_field(name))
    except Refusal as refusal:
        raise Refusal("field_invalid", field=label, most=amounts.MAX_AMOUNT) from refusal


def _ask(screen: str, picture: str, action: str, warning: str) -> str:
    return screens.show(screen, "confirm", picture=picture, action=action, warning=warning)


def _report(realm: Realm, other: str | None = None) -> None:
    flash(display.report(replace(realm.events[-1], other=other)))
