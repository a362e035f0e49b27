"""The routes, pages and downloads of tournaments."""

from game.tournaments.web import api, directory, mentions, page
from game.tournaments.web.downloads import routes as downloads

BLUEPRINTS = (api.blueprint, directory.blueprint, page.blueprint, downloads.blueprint, mentions.blueprint)
