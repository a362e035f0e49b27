"""The admin panel, a module for each screen."""

from flask import Blueprint

from admin.panel import (
    access,
    backup,
    checks,
    conduct,
    invitations,
    ledger,
    overview,
    player,
    players,
    public,
    realm,
    reset_link,
    rooms,
    settings,
    tables,
    tournaments,
    watch,
)
from admin.panel.display import template_values
from admin.panel.words import WORDS
from game.hall.refusal import Refusal
from game.web import words

blueprint = Blueprint("admin", __name__, url_prefix="/admin")
blueprint.record_once(lambda setup: words.add(setup.app, WORDS))
blueprint.before_request(access.guard)
blueprint.register_error_handler(Refusal, access.refused)
blueprint.context_processor(template_values)

for screen in (
    access,
    overview,
    checks,
    backup,
    tables,
    watch,
    rooms,
    tournaments,
    players,
    player,
    ledger,
    reset_link,
    invitations,
    conduct,
    public,
    settings,
    realm,
):
    blueprint.register_blueprint(screen.blueprint)
