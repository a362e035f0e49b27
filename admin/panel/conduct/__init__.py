"""The screens for keeping order: reports, silencing, renaming and refused names."""

from flask import Blueprint

from admin.panel.conduct import names, queue, sanctions

blueprint = Blueprint("conduct", __name__)

for screen in (queue, sanctions, names):
    blueprint.register_blueprint(screen.blueprint)
