"""Finding players, and what one can do about them."""

from flask import Blueprint, Response, render_template, request
from msgspec import Struct

from game.friends import service
from game.friends.friends import Friends, Person
from game.hall.people import accounts, ties
from game.hall.refusal import Refusal
from game.hall.scores import rivalry
from game.web import words
from game.web.context import current_account, current_hall, required_account
from game.web.contract import Parameter
from game.web.json_io import Nothing, body, reply
from game.web.pages.sections import OF_PLAYER, PLAYERS
from game.wording import N_

WORDS: words.Words = {
    "not_yourself": (409, N_("That is you.")),
    "not_reachable": (403, N_("You cannot send %(name)s challenges or requests.")),
    "list_full": (409, N_("That list is full: it takes %(most)s players.")),
}

blueprint = Blueprint("friends", __name__)
blueprint.record_once(lambda setup: words.add(setup.app, WORDS))


class Visibility(Struct):
    hidden: bool


class Found(Struct):
    players: list[Person]
    blocked: list[str]
    """The logins that the caller has blocked."""
    hidden: bool
    """The caller is."""


def _friends() -> Friends:
    return current_hall().game(Friends)


def _viewer() -> str | None:
    account = current_account()
    return account.uid if account else None


@blueprint.app_template_global()
def meeting(login: str) -> tuple[Person, rivalry.Rivalry | None]:
    """What a profile shows of its player to this viewer."""
    store, viewer = current_hall().store, _viewer()
    account = accounts.find(store, login)
    if account is None:
        raise Refusal("no_such_player")
    record = rivalry.of(store, viewer, account.uid) if viewer and viewer != account.uid else None
    return _friends().person(ties.load(store, viewer or ""), account), record


@blueprint.get("/players")
def page() -> str:
    return render_template("friends/players.html")


@blueprint.get("/api/players")
@PLAYERS.plus(gives=Found, q=Parameter("Part of a login."))
def players() -> Response:
    """List who is here, or search for a name."""
    viewer, typed = _viewer(), request.args.get("q", "").strip()
    known = ties.load(current_hall().store, viewer or "")
    found = _friends().search(viewer, typed) if typed else _friends().here(viewer)
    blocked = [one.login for one in _friends().people(known, known.blocked)]
    return reply(Found(found, blocked, known.hidden))


@blueprint.post("/api/me/visibility")
@PLAYERS.plus(caller="account", takes=Visibility, gives=Nothing)
def set_visibility() -> Response:
    """Hide from the list of who is here, or appear on it."""
    service.set_hidden(current_hall(), required_account(), body(Visibility).hidden)
    return reply({})


def _add_route(deed: service.Deed, summary: str, refuses: str = "") -> None:
    @OF_PLAYER.plus(caller="account", takes=Nothing, gives=Nothing, refuses=f"not_yourself {refuses}")
    def view(login: str) -> Response:
        account = required_account()
        body(Nothing)
        service.do(current_hall(), account, login, deed)
        return reply({})

    view.__doc__ = summary
    blueprint.add_url_rule(f"/api/players/<login>/{deed.__name__}", deed.__name__, view, methods=["POST"])


_add_route(service.befriend, "Ask to be friends, or agree to it.", "not_reachable list_full silenced")
_add_route(service.unfriend, "End a friendship, or decline or take back a request.")
_add_route(service.block, "Block a player.", "list_full")
_add_route(service.unblock, "Unblock a player.")
