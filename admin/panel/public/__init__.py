"""The screens for a hall that is open to the public."""

from flask import Blueprint

from admin import actions
from admin.panel.public import flows, texts
from game.web.public import own_data

blueprint = Blueprint("public", __name__)
blueprint.record_once(lambda setup: own_data.add_part(setup.app, "admin_actions", actions.about))

for screen in (flows, texts):
    blueprint.register_blueprint(screen.blueprint)
