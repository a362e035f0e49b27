"""Holds every request to the API, and its reply, against the reference."""

import json
from collections import defaultdict
from contextlib import suppress
from functools import cache
from urllib.parse import parse_qs, urlsplit

import jsonschema_rs
from werkzeug.exceptions import HTTPException

from game.web.openapi import operations
from tests.docs.reference import FILE

REFERENCE = json.loads(FILE.read_text("utf-8"))


@cache
def _validator(schema, is_reply):
    """A request may have fields that the reference lacks, but a reply may not."""
    closed = {"additionalProperties": False} if is_reply else {}
    schemas = {name: own | closed for name, own in REFERENCE["components"]["schemas"].items()}
    return jsonschema_rs.Draft202012Validator(json.loads(schema) | {"components": {"schemas": schemas}})


def _faults(value, described, *, is_reply):
    validator = _validator(json.dumps(described["application/json"]["schema"]), is_reply)
    return [line for error in validator.iter_errors(value) for line in _causes(error)]


def _causes(error):
    """Of alternatives, it is the one with the fewest faults that was meant."""
    if alternatives := getattr(error.kind, "context", None):
        return [line for one in min(alternatives, key=len) for line in _causes(one)]
    return [f"{error.instance_path}: {error.message[-200:]}"]


def faults(operation, query, body, reply):
    responses, media_type = operation["responses"], reply.headers["Content-Type"].partition(";")[0]
    content = responses.get(str(reply.status), REFERENCE["components"]["responses"]["anywhere"])["content"]
    if media_type not in content:
        return [f"{reply.status} is {media_type}"]
    found = _faults(reply.json, content, is_reply=True) if media_type == "application/json" else []
    if reply.status == 200:
        known = {one.get("name") for one in operation.get("parameters", ())}
        found += [f"?{name} is unknown" for name in parse_qs(query).keys() - known]
        if asked := operation.get("requestBody"):
            found += _faults(json.loads(body or "{}"), asked["content"], is_reply=False)
    return found


class Witness:
    def __init__(self, app):
        self._urls = app.url_map.bind("")
        self.routes = {(route.method, route.rule): route for route in operations.routes(app)}
        self.faults = []
        self.answered = defaultdict(set)
        """For each route that has given a 200, all that was noted on the way."""
        self._noted = []

    def note(self, what):
        self._noted.append(what)

    def watching(self, send):
        def watched(method, path, body, headers):
            self._noted.clear()
            reply, address = send(method, path, body, headers), urlsplit(path)
            if route := self._route(method, address.path):
                operation = REFERENCE["paths"][route.path][method.lower()]
                found = faults(operation, address.query, body, reply)
                self.faults += [f"{method} {route.path} {fault}" for fault in found]
                if reply.status == 200:
                    self.answered[method, route.rule].update(self._noted)
            return reply

        return watched

    def _route(self, method, path):
        with suppress(HTTPException):
            return self.routes.get((method, self._urls.match(path, method, return_rule=True)[0].rule))
        return None
