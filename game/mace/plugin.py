"""What Mace Duel adds to the hall."""

from game.mace import routes
from game.mace.mace import Mace
from game.web.site import Plugin

PLUGIN = Plugin(Mace, (routes.blueprint,))
