"""The whole file."""

import json
from collections import defaultdict
from typing import get_type_hints

from flask import Flask

from game.hall.hall import Hall
from game.web.openapi import operations, polls, prose
from game.web.openapi.refusals import Refusals, Refused
from game.web.openapi.schemas import Json, Schemas

WIDTH = 160

_ABOUT = (
    "Generated from the code by `make openapi`. The page api.md beside it explains sessions, refusals, "
    "polling and limits. Times are Unix seconds, seats count from 0, and paths are below the hall's root."
)
_SECURITY = {
    "session": {
        "type": "apiKey",
        "in": "cookie",
        "name": "bande_session",
        "description": "`GET /api/session` sets it. Each hall adds a suffix of its own to this name.",
    },
    "csrf": {
        "type": "apiKey",
        "in": "header",
        "name": "X-CSRFToken",
        "description": "The `csrf` of the session.",
    },
    "bearer": {
        "type": "http",
        "scheme": "bearer",
        "description": "The token from `POST /api/kniffel/connect`, or for `/metrics` the operator's.",
    },
}


def describe(app: Flask, version: str) -> Json:
    routes = sorted(operations.routes(app), key=lambda route: (route.path, route.method))
    contracts, listings = [route.contract for route in routes], _listings(app.extensions["hall"])
    schemas = Schemas(
        taken=[one.takes for one in contracts if one.takes],
        given=[Refused, *listings.values(), *(one.gives for one in contracts)],
    )
    lobby = schemas.components["hall.Listing"]["properties"]["games"]
    lobby["properties"] = {name: schemas.of(shape) for name, shape in listings.items()}
    refusals, paths = Refusals(app.extensions["words"], schemas.of(Refused)), defaultdict[str, Json](dict)
    for route in routes:
        paths[route.path][route.method.lower()] = operations.operation(route, schemas, refusals)
    sections = sorted({(one.section, prose.tidied(one.introduction)) for one in contracts})
    return {
        "openapi": "3.1.0",
        "info": {"title": "Bande", "version": version, "description": _ABOUT},
        "tags": [{"name": name, "description": text} for name, text in sections],
        "paths": dict(paths),
        "components": {
            "securitySchemes": _SECURITY,
            "parameters": {"key": operations.KEY},
            "headers": polls.HEADERS,
            "responses": {"anywhere": refusals.anywhere()},
            "schemas": dict(sorted(schemas.components.items())),
        },
    }


def as_text(value: object, indent: str = "") -> str:
    """JSON in which whatever fits on a line takes one. It has a third of the lines of the usual layout."""
    line, deeper = json.dumps(value, ensure_ascii=False), indent + "  "
    if len(deeper + line) <= WIDTH or not isinstance(value, dict | list):
        return line
    if isinstance(value, dict):
        items = [f"{json.dumps(key)}: {as_text(item, deeper)}" for key, item in value.items()]
    else:
        items = [as_text(item, deeper) for item in value]
    return f"{line[0]}\n" + ",\n".join(deeper + item for item in items) + f"\n{indent}{line[-1]}"


def _listings(hall: Hall) -> dict[str, object]:
    """The shape of each game's part of the lobby's feed."""
    return {game.listed_as: get_type_hints(game.listing)["return"] for game in hall.in_lobby()}
