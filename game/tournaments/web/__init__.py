"""The routes, pages and downloads of tournaments."""

from game.tournaments.web import api, directory, page

BLUEPRINTS = (api.blueprint, directory.blueprint, page.blueprint)
