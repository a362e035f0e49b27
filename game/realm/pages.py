"""The realm's pages and forms. None needs JavaScript."""

from collections.abc import Callable
from functools import wraps

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from game.hall.hall import Hall
from game.hall.people.accounts import Account
from game.hall.refusal import Refusal
from game.realm import display, questions, screens, service
from game.realm.rules import founding
from game.realm.rules.state import Realm
from game.realm.words import WORDS
from game.web import words
from game.web.context import current_hall, required_account
from game.web.words import Words
from game.wording import N_

FORM_WORDS: Words = {"field_invalid": (422, N_("“%(field)s” must be a whole number from 1 to %(most)s."))}

Handler = Callable[[Hall, Account], None]

blueprint = Blueprint("realm_pages", __name__, url_prefix="/realm")
blueprint.record_once(lambda state: words.add(state.app, WORDS | FORM_WORDS))
blueprint.add_app_template_global(display.name, "realm_name")


def _look(screen: str) -> ResponseReturnValue:
    if screen not in screens.PUBLIC:
        required_account()
    return questions.show(screen) if questions.PARAMETER in request.args else screens.show(screen)


blueprint.add_url_rule("/", "overview", _look, defaults={"screen": "overview"})
for _screen in ("build", "send", "trade", "attack", "messages", "highscore", "guide"):
    blueprint.add_url_rule(f"/{_screen}", _screen, _look, defaults={"screen": _screen})


def _form(path: str, screen: str) -> Callable[[Handler], Handler]:
    """Each form leads back to its `screen`, done or refused, unless there is a question to answer first."""

    def register(handler: Handler) -> Handler:
        @wraps(handler)
        def submit() -> ResponseReturnValue:
            hall, account = current_hall(), required_account()
            try:
                if not _field("confirmed") and (question := questions.about(handler.__name__, request.form)):
                    return redirect(questions.address(screen, handler.__name__, question), 303)
                handler(hall, account)
            except Refusal as refusal:
                status, message = words.explain(refusal)
                return screens.show(screen, error=message), status
            return redirect(url_for(f".{screen}"), 303)

        blueprint.add_url_rule(path, handler.__name__, submit, methods=["POST"])
        return handler

    return register


@_form("/found", "overview")
def found(hall: Hall, account: Account) -> None:
    if founding.may_start_again(service.up_to_date(hall, account)):
        service.start_again(hall, account)


@_form("/give-up", "overview")
def give_up(hall: Hall, account: Account) -> None:
    service.give_up(hall, account)


@_form("/build", "build")
def order(hall: Hall, account: Account) -> None:
    _report(service.build(hall, account, _field("kind")))


@_form("/pause", "overview")
def pause(hall: Hall, account: Account) -> None:
    service.pause(hall, account, _field("paused") == "yes")


@_form("/send", "send")
def dispatch(hall: Hall, account: Account) -> None:
    goods = {_field("good"): _amount("amount", gettext("Quantity"))}
    _report(service.send(hall, account, _field("to"), goods))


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
def march(hall: Hall, account: Account) -> None:
    _report(service.attack(hall, account, _field("target"), _amount("soldiers", gettext("Soldiers"))))


def _field(name: str) -> str:
    return request.form.get(name, "").strip()


def _amount(name: str, label: str) -> int:
    return questions.amount(request.form, name, label)


def _report(realm: Realm) -> None:
    flash(display.report(service.named(current_hall(), realm.events[-1])))
