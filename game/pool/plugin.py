"""What pool adds to the hall."""

from game.pool import pages, routes
from game.pool.pool import Pool
from game.web.site import NUMBER, Plugin

PLUGIN = Plugin(
    Pool, (routes.blueprint, pages.blueprint), {f"/api/pool/({NUMBER})": lambda hall: hall.game(Pool)}
)
