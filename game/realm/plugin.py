"""What the realm adds to the hall."""

from game.realm import pages, routes
from game.realm.world import World
from game.web.site import Plugin

PLUGIN = Plugin(World, (pages.blueprint, routes.blueprint))
