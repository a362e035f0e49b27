"""The screens for a hall that is open to the public."""

from flask import Blueprint

from admin.panel.public import flows

blueprint = Blueprint("public", __name__)

for screen in (flows,):
    blueprint.register_blueprint(screen.blueprint)
