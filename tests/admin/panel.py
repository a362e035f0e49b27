"""The admin as a visitor."""

import html
import re

from tests.server import ADMIN_PASSWORD

TABLE_FORM = {
    "name": "Corner",
    "blind": "20",
    "min_balance": "100",
    "turn_time": "45",
    "discipline": "pool",
    "equipment": "classic",
    "race_to": "1",
    "points": "10",
    "cushions": "3",
    "guide": "full",
    "diameter": "30",
    "width": "900",
    "height": "700",
    "cloth": "0A6",
    "rules": "standard",
}


def log_in(visitor, password=ADMIN_PASSWORD):
    visitor.get("/admin/login")
    assert visitor.submit("/admin/login", password=password).status == 303
    assert visitor.get("/admin/").status == 200
    return visitor


def carry_out(admin, path, /, **fields):
    reply = admin.submit("/admin" + path, **fields)
    assert reply.status == 303, words(reply)


def words(reply):
    """A page's text, without its markup."""
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", reply.text)).split())


def screen(admin, path):
    reply = admin.get("/admin" + path)
    assert reply.status == 200
    return words(reply)
