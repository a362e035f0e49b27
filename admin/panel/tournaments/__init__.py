"""The panel's screens for tournaments."""

from flask import Blueprint

from admin.panel.tournaments import acts, listing, weekly

blueprint = Blueprint("tournaments", __name__, url_prefix="/tournaments")
blueprint.record_once(lambda setup: setup.app.extensions.update(note_tournament_act=acts.note))

for screen in (listing, weekly):
    blueprint.register_blueprint(screen.blueprint)
