"""Pool's API."""

from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.hall.people.accounts import Account
from game.hall.player import Player
from game.matches.service import Deed, do, visit
from game.pool import cue, hosting, opponent, service, tables
from game.pool.pool import Pool
from game.pool.rules import match
from game.pool.rules.shot import AskedStroke, Events, Pocket
from game.pool.rules.state import Table
from game.pool.wishes import Wish
from game.web import words
from game.web.context import current_account, current_hall, ensure_player, required_account, required_uid
from game.web.direct import Call, direct
from game.web.guarding.overload import entrance, nicety
from game.web.guarding.rate_limits import limited
from game.web.json_io import Nothing, body, reply, request_key
from game.web.matches import seated
from game.web.matches.rooms import named_player
from game.web.matches.seated import Spot, player_sends
from game.wording import N_, Wording

WORDS: words.Words = {
    "no_such_table": (
        404,
        N_("This table has been closed, or never existed. The stakes of an unfinished game went back."),
    ),
    "table_full": (409, N_("Both seats are taken.")),
    "already_seated": (409, N_("You already have a seat at this table.")),
    "seated_elsewhere": (409, N_("You already have a seat at the table “%(table)s”. Leave it first.")),
    "seated_in_private": (
        409,
        N_("You already have a seat at a private table. Leave it first; the lobby takes you there."),
    ),
    "not_seated": (403, N_("You have no seat at this table.")),
    "blind_changed": (409, N_("The stake at this table is now %(stake)s.")),
    "no_opponent": (409, N_("There is no opponent yet.")),
    "balls_rolling": (409, N_("The balls are still moving.")),
    "stale_shot": (409, N_("That is not the next shot.")),
    "no_such_shot": (409, N_("That shot has not been taken.")),
    "no_ball_in_hand": (409, N_("You do not have ball in hand.")),
    "off_cloth": (422, N_("The cue ball must lie on the cloth.")),
    "near_pocket": (422, N_("That is too close to a pocket.")),
    "bad_position_link": (422, N_("This link cannot be opened in practice: %(cause)s.")),
    "on_ball": (422, N_("Another ball is in the way.")),
    "beyond_line": (422, N_("The cue ball must stay behind the line.")),
    "no_rerack": (409, N_("Only a break that was too weak can be played again.")),
    "no_push_out": (409, N_("Only the shot after a legal break can be a push out.")),
    "no_pass": (409, N_("Only the position after a push out can be handed back.")),
    "no_free_table": (409, N_("Every table is taken. Invite a friend or play the computer.")),
    "call_pocket": (422, N_("Call a pocket for the 8 first.")),
    "draw_already_offered": (409, N_("You can offer a draw again after the next shot.")),
    "result_mismatch": (409, N_("The reported result differs from the server’s, which stands.")),
}

API = "/api/pool/<number:name>"

blueprint = Blueprint("pool_api", __name__)
blueprint.record_once(lambda setup: words.add(setup.app, WORDS))


class Agreement(Struct):
    blind: int | None = None
    """The blind that the player was shown, so that they never agree to another."""
    name: str | None = None


class Placement(Struct):
    x: float
    y: float


class ShotNumber(Struct):
    shot_id: int
    pocket: Pocket | None = None
    push_out: bool = False


class Invitation(Wish, frozen=True, kw_only=True):
    table: Annotated[int, Meta(ge=1, lt=10**15)] | None = None
    name: str | None = None

    def __post_init__(self) -> None:
        has_terms = any(getattr(self, name) != value for name, value in asdict(Wish()).items())
        if has_terms if self.table else not (self.discipline or self.equipment):
            raise ValueError(
                Wording("give either `table`, or `discipline` or `equipment` with the other terms")
            )


class Challenge(Wish, frozen=True, kw_only=True):
    level: Annotated[int, Meta(ge=1, le=3)]


class Named(Struct):
    """Which of a challenge's terms were sent, since a default is no reason to give up a running game."""

    race_to: int | None = None
    cushions: int | None = None
    points: int | None = None


def current_pool() -> Pool:
    return current_hall().game(Pool)


def locate(table_id: int) -> Spot[Table]:
    return Spot(current_pool(), table_id)


def _reply(table: Table) -> Response:
    return locate(table.id).reply(table)


def _status(call: Call, pool: Pool, table: Table) -> object:
    return Spot(pool, table.id).status_for(table, call.uid, call.translate)


def _do(call: Call, table_id: int, deed: Deed[Table]) -> object:
    pool = call.hall.game(Pool)
    return _status(call, pool, do(pool, table_id, call.uid, deed, call.key))


def _sitter(name: str | None, *, staked: bool) -> Account | Player:
    return required_account() if staked or current_account() else named_player(name)


seated.add_routes(blueprint, API, locate)


@blueprint.get("/api/pool/tables")
def list_tables() -> Response:
    return reply({"tables": current_pool().listing()})


@blueprint.post("/api/pool/quick_play")
@entrance
def quick_play() -> Response:
    account, wish = required_account(), body(Wish)
    return _reply(hosting.quick_play(current_pool(), account, None if wish == Wish() else wish))


@blueprint.post("/api/pool/invite")
@limited("tables")
@entrance
def invite() -> Response:
    asked = body(Invitation)
    model = asked.table or asked.terms(tables.house_terms(current_hall().store))
    return _reply(
        hosting.invite(current_pool(), _sitter(asked.name, staked=bool(asked.table or asked.stake)), model)
    )


@blueprint.post("/api/pool/computer")
@limited("tables")
@entrance
def against_computer() -> Response:
    asked = body(Challenge)
    named = [name for name, value in asdict(body(Named)).items() if value is not None]
    return _reply(hosting.against_computer(current_pool(), ensure_player(), asked.level, asked, named))


@blueprint.post(API + "/sit")
@entrance
def sit(name: int) -> Response:
    pool, agreed = current_pool(), body(Agreement)
    sitter = _sitter(agreed.name, staked=pool.load(pool.hall.store, name).stake > 0)
    return _reply(service.sit(pool, name, sitter, agreed.blind, key=request_key()))


@blueprint.post(API + "/start_game")
def start_game(name: int) -> Response:
    return _reply(
        service.start_game(current_pool(), name, required_uid(), body(Agreement).blind, request_key())
    )


@blueprint.post(API + "/place_cue")
@direct
def place_cue(call: Call, name: int) -> object:
    spot = call.body(Placement)
    return _do(call, name, service.placing((spot.x, spot.y)))


@blueprint.post(API + "/shoot")
@direct
def shoot(call: Call, name: int) -> object:
    shot = call.body(ShotNumber)
    return _do(call, name, service.shooting(shot.shot_id, call.body(AskedStroke), shot.pocket, shot.push_out))


@blueprint.post(API + "/rerack")
def rerack(name: int) -> Response:
    player_sends(Nothing)
    return locate(name).do(service.choosing(match.rerack))


@blueprint.post(API + "/pass")
def pass_back(name: int) -> Response:
    player_sends(Nothing)
    return locate(name).do(service.choosing(match.pass_back))


@blueprint.post(API + "/skip")
def skip(name: int) -> Response:
    player_sends(Nothing)
    return locate(name).do(opponent.hurry)


@blueprint.post(API + "/shot_result")
@direct
def shot_result(call: Call, name: int) -> object:
    pool, shot_id = call.hall.game(Pool), call.body(ShotNumber).shot_id
    return _status(call, pool, service.report_shot(pool, name, call.uid, shot_id, call.body(Events)))


@blueprint.post(API + "/aim")
@nicety
@direct
def aim(call: Call, name: int) -> object:
    aimed = call.body(cue.Cue)
    cue.aim(call.hall, visit(call.hall.game(Pool), name, call.uid), call.uid, aimed)
    return {}
