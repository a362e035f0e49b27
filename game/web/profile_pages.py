"""Players' public pages, and the leaderboard."""

from flask import Blueprint

blueprint = Blueprint("profile", __name__)
