"""What Kniffel adds to the hall."""

from game.kniffel import broadcast, library, routes
from game.kniffel.kniffel import Kniffel
from game.web.site import Plugin

PLUGIN = Plugin(
    Kniffel,
    (routes.blueprint, library.blueprint),
    {"/api/kniffel/([0-9a-f]{16})": broadcast.Feed},
    library.OPEN_PATHS,
)
