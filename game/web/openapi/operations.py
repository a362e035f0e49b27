"""Each API route as an OpenAPI operation."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from flask import Flask

from game.web.contract import Caller, Contract, OneOf, Parameter
from game.web.json_io import KEY_PATTERN
from game.web.openapi import polls, prose
from game.web.openapi.refusals import Refusals
from game.web.openapi.schemas import Json, Schemas, parts

OUTSIDE_API = "/healthz", "/metrics"
"""Routes for programs, whose refusals are pages all the same."""

KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Sent again with the same key, the request is answered as done and not repeated.",
    "schema": {"type": "string", "pattern": f"^{KEY_PATTERN}$"},
}
_VARIABLE = re.compile(r"<(?:\w+:)?(\w+)>")
_NEEDS: dict[Caller, str] = {"player": "It needs an account or a guest.", "account": "It needs an account."}


class Route(NamedTuple):
    rule: str
    method: str
    contract: Contract
    docstring: str
    limit: str | None

    @property
    def path(self) -> str:
        return _VARIABLE.sub(lambda found: f"{{{self.label(found[1])}}}", self.rule)

    @property
    def is_poll(self) -> bool:
        return self.rule.endswith("/get_status")

    def label(self, name: str) -> str:
        return self.contract.parameters[name].label or name


def routes(app: Flask) -> Iterator[Route]:
    for rule in app.url_map.iter_rules():
        if rule.rule.startswith("/api/") or rule.rule in OUTSIDE_API:
            view = app.view_functions[rule.endpoint]
            contract: Contract | None = getattr(view, "contract", None)
            if contract is None or view.__doc__ is None:
                raise ValueError(f"{rule.rule} needs a contract and a docstring: see game/web/contract.py")
            (method,) = set(rule.methods or ()) - {"HEAD", "OPTIONS"}
            route = Route(rule.rule, method, contract, view.__doc__, getattr(view, "rate_limit", None))
            yield route._replace(contract=polls.polled(contract)) if route.is_poll else route


def operation(route: Route, schemas: Schemas, refusals: Refusals) -> Json:
    contract = route.contract
    summary, *paragraphs = prose.tidied(route.docstring).split("\n\n")
    limit = route.limit and f"It counts against `BANDE_LIMIT_{route.limit.upper()}`."
    paragraphs.append(" ".join(filter(None, (_NEEDS.get(contract.caller), limit))))
    parameters = [_parameter(route, name, one, schemas) for name, one in contract.parameters.items()]
    described = {
        "operationId": "_".join([route.method.lower(), *re.findall(r"\w+", route.path.removeprefix("/api"))]),
        "tags": [contract.section],
        "summary": summary.removesuffix("."),
        "description": "\n\n".join(paragraphs).strip(),
        "security": _security(route),
        "parameters": parameters + [{"$ref": "#/components/parameters/key"}] * contract.keyed,
        "requestBody": contract.takes and _body(contract.takes, schemas),
        "responses": {
            "200": _reply(route, schemas),
            **refusals.by_status(_codes(contract), as_page=route.rule in OUTSIDE_API),
            "default": {"$ref": "#/components/responses/anywhere"},
        },
    }
    return {key: value for key, value in described.items() if value}


def _parameter(route: Route, name: str, parameter: Parameter, schemas: Schemas) -> Json:
    place = {"in": "path", "required": True} if name in _VARIABLE.findall(route.rule) else {"in": "query"}
    schema = schemas.of(parameter.shape)
    return {"name": route.label(name), **place, "description": parameter.about, "schema": schema}


def _security(route: Route) -> list[Json]:
    caller = route.contract.caller
    if caller == "bearer":
        return [{"bearer": []}]
    if route.method == "POST" and caller != "other_origin":
        return [{"session": [], "csrf": []}]
    return [{"session": []}] if caller in _NEEDS else [{}]


def _body(shape: object, schemas: Schemas) -> Json:
    """An empty body counts as `{}`."""
    structs = (one for one in parts(shape) if isinstance(one, type) and issubclass(one, msgspec.Struct))
    is_needed = any(field.required for one in structs for field in msgspec.structs.fields(one))
    return {"required": is_needed, "content": {"application/json": {"schema": schemas.of(shape)}}}


def _reply(route: Route, schemas: Schemas) -> Json:
    shape = route.contract.gives
    if isinstance(shape, str):
        return {"description": "Done.", "content": {shape: {"schema": {"type": "string"}}}}
    content = {"application/json": {"schema": schemas.of(shape)}}
    if not route.is_poll:
        return {"description": "Done.", "content": content}
    hints = {name: {"$ref": f"#/components/headers/{name}"} for name in polls.HEADERS}
    about = "The status, word that it is unchanged, or with `quiet=1` a refusal."
    return {"description": about, "headers": hints, "content": content}


def _codes(contract: Contract) -> list[str]:
    of_games = (part.refuses for part in parts(contract.takes) if isinstance(part, OneOf))
    login = ["login_required"] if contract.caller in _NEEDS else []
    return login + contract.refuses.split() + sorted(" ".join(of_games).split())
