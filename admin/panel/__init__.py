"""The admin panel, a module for each screen."""

from flask import Blueprint

blueprint = Blueprint("admin", __name__, url_prefix="/admin")
