"""Pool's API."""

from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.hall.people.accounts import Account
from game.hall.player import Player
from game.matches.service import Deed, do, visit
from game.pool import cue, hosting, opponent, service, tables
from game.pool.contracts import AT_TABLE, FROM_SEAT, ON_TURN, POOL, TableId
from game.pool.pool import Pool
from game.pool.rules import match
from game.pool.rules.shot import AskedStroke, Events, Pocket
from game.pool.rules.state import Table
from game.pool.view import Summary
from game.pool.wishes import Wish
from game.web import words
from game.web.context import current_account, current_hall, ensure_player, required_account, required_uid
from game.web.direct import Call, direct
from game.web.guarding.overload import entrance, nicety
from game.web.guarding.rate_limits import limited
from game.web.json_io import Nothing, body, reply, request_key
from game.web.matches import seated
from game.web.matches.contracts import NAMING, PAYING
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
    """The stake that the player was shown. If it is given and the table's differs, nothing is agreed."""
    name: str | None = None
    """A guest's, on sitting down."""


class Placement(Struct):
    x: float
    y: float


class ShotNumber(Struct):
    shot_id: int


class Announcement(ShotNumber):
    pocket: Pocket | None = None
    """Calls the 8's pocket. The standard rules need it once the shooter's group is cleared, and otherwise it
    is ignored.
    """
    push_out: bool = False
    """In 9-ball, if `may_push_out` is true."""


class Invitation(Wish, frozen=True, kw_only=True):
    """Either `table`, or `discipline` or `equipment` with the other terms."""

    table: TableId | None = None
    """A public table to copy."""
    name: str | None = None
    """A guest's."""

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


class Tables(Struct):
    tables: list[Summary]


_SITTING = f"seated_elsewhere seated_in_private {PAYING}"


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


seated.add_routes(blueprint, API, locate, AT_TABLE, Table.spelling)


@blueprint.get("/api/pool/tables")
@POOL.plus(gives=Tables)
def list_tables() -> Response:
    """List the public tables."""
    return reply(Tables(current_pool().listing()))


@blueprint.post("/api/pool/quick_play")
@POOL.plus(caller="account", takes=Wish, refuses=f"no_free_table {_SITTING}")
@entrance
def quick_play() -> Response:
    """Sit down at a public table of this discipline and equipment.

    It keeps the caller's seat, or takes one beside a waiting player or at a free table, the cheapest first.
    Without either field it looks for 8-ball on any table. One size of club table stands in for the other. It
    is no consent to a game.
    """
    account, wish = required_account(), body(Wish)
    return _reply(hosting.quick_play(current_pool(), account, None if wish == Wish() else wish))


@blueprint.post("/api/pool/invite")
@POOL.plus(takes=Invitation, refuses=f"login_required no_such_table {_SITTING} {NAMING}")
@limited("tables")
@entrance
def invite() -> Response:
    """Make the caller's one private table, and sit down at it.

    It replaces an earlier one, unless a friend sits there.
    """
    asked = body(Invitation)
    model = asked.table or asked.terms(tables.house_terms(current_hall().store))
    return _reply(
        hosting.invite(current_pool(), _sitter(asked.name, staked=bool(asked.table or asked.stake)), model)
    )


@blueprint.post("/api/pool/computer")
@POOL.plus(takes=Challenge)
@limited("tables")
@entrance
def against_computer() -> Response:
    """Begin or resume a game against the computer.

    Each level, discipline and equipment has its own game. Another `race_to`, `cushions` or `points` calls
    that off and begins a new one. The computer moves during its opponent's polls, and its shots conclude when
    they are reported or the balls rest.
    """
    asked = body(Challenge)
    named = [name for name, value in asdict(body(Named)).items() if value is not None]
    return _reply(hosting.against_computer(current_pool(), ensure_player(), asked.level, asked, named))


@blueprint.post(API + "/sit")
@AT_TABLE.plus(
    takes=Agreement,
    keyed=True,
    refuses=f"login_required table_full already_seated blind_changed {_SITTING} {NAMING}",
)
@entrance
def sit(name: int) -> Response:
    """Sit down, which is consent to one game."""
    pool, agreed = current_pool(), body(Agreement)
    sitter = _sitter(agreed.name, staked=pool.load(pool.hall.store, name).stake > 0)
    return _reply(service.sit(pool, name, sitter, agreed.blind, key=request_key()))


@blueprint.post(API + "/start_game")
@FROM_SEAT.plus(
    takes=Agreement,
    refuses=f"no_opponent already_playing blind_changed opponent_away opponent_cannot_pay {PAYING}",
)
def start_game(name: int) -> Response:
    """Consent to a game, which begins if the opponent has done so too.

    Both balances must still reach `min_balance`. If the opponent is away or cannot pay, new consent is kept
    and the game waits. A call that adds nothing is refused.
    """
    return _reply(
        service.start_game(current_pool(), name, required_uid(), body(Agreement).blind, request_key())
    )


@blueprint.post(API + "/place_cue")
@ON_TURN.plus(takes=Placement, refuses="no_ball_in_hand off_cloth near_pocket on_ball beyond_line")
@direct
def place_cue(call: Call, name: int) -> object:
    """Place the ball in hand."""
    spot = call.body(Placement)
    return _do(call, name, service.placing((spot.x, spot.y)))


@blueprint.post(API + "/shoot")
@ON_TURN.plus(takes=(Announcement, AskedStroke), refuses="stale_shot call_pocket no_push_out")
@direct
def shoot(call: Call, name: int) -> object:
    """Shoot.

    `shot_id` is the status's `next_shot`, so a repeated request cannot shoot twice. The stroke is as for
    `bande simulate`.
    """
    shot = call.body(Announcement)
    return _do(call, name, service.shooting(shot.shot_id, call.body(AskedStroke), shot.pocket, shot.push_out))


@blueprint.post(API + "/rerack")
@ON_TURN.plus(takes=Nothing, refuses="no_rerack")
def rerack(name: int) -> Response:
    """Set the balls up for a new break, if `may_rerack` is true."""
    player_sends(Nothing)
    return locate(name).do(service.choosing(match.rerack))


@blueprint.post(API + "/pass")
@ON_TURN.plus(takes=Nothing, refuses="no_pass")
def pass_back(name: int) -> Response:
    """Hand the position back after a push out, if `may_pass` is true."""
    player_sends(Nothing)
    return locate(name).do(service.choosing(match.pass_back))


@blueprint.post(API + "/skip")
@FROM_SEAT.plus(takes=Nothing)
def skip(name: int) -> Response:
    """Tell the computer not to wait until the last shot's balls rest.

    It does nothing in a game between people.
    """
    player_sends(Nothing)
    return locate(name).do(opponent.hurry)


@blueprint.post(API + "/shot_result")
@FROM_SEAT.plus(takes=(ShotNumber, Events), keyed=False, refuses="no_such_shot result_mismatch")
@direct
def shot_result(call: Call, name: int) -> object:
    """Report a shot's result, as `bande simulate` gives it.

    Either player may, at any time after `shoot`. The shot then concludes with the server's own result, even
    if the report differs from it in any bit: that is logged and answered `result_mismatch`. Reporting a
    concluded shot again is harmless.
    """
    pool, shot_id = call.hall.game(Pool), call.body(ShotNumber).shot_id
    return _status(call, pool, service.report_shot(pool, name, call.uid, shot_id, call.body(Events)))


@blueprint.post(API + "/aim")
@FROM_SEAT.plus(takes=cue.Cue, gives=Nothing, keyed=False)
@nicety
@direct
def aim(call: Call, name: int) -> object:
    """Show others the shooter's cue.

    It does not move the version.
    """
    aimed = call.body(cue.Cue)
    cue.aim(call.hall, visit(call.hall.game(Pool), name, call.uid), call.uid, aimed)
    return {}
