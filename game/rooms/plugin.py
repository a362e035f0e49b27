"""What a board game adds to the hall."""

from game.rooms import routes
from game.rooms.boards import Boards
from game.web.site import Plugin

PLUGIN = Plugin(Boards, (routes.blueprint,))
