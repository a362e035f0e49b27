"""The routes, pages and downloads of tournaments."""

from game.tournaments.web import api, page

BLUEPRINTS = (api.blueprint, page.blueprint)
