"""Every route of the app, so that a new one is tested without being listed."""

import re
from typing import NamedTuple

from tests.server import ADMIN_PASSWORD


class Route(NamedTuple):
    method: str
    rule: str

    def path(self, part="1"):
        return re.sub("<.*?>", lambda _: part, self.rule)


def routes(app, *methods):
    rules = app.url_map.iter_rules()
    return sorted(Route(method, rule.rule) for rule in rules for method in methods if method in rule.methods)


def as_admin(visitor):
    visitor.get("/admin/login")
    assert visitor.submit("/admin/login", password=ADMIN_PASSWORD).status == 303
    visitor.session()
    return visitor


def documents(hall):
    """All that is stored, but for sessions."""
    return dict(hall.store.cut(lambda key: not key.startswith("sessions/")))
