"""Every form of the hall and the panel: how to get to it, and what to type."""

import re
from functools import cached_property
from typing import NamedTuple

from game.hall.upkeep import moderation
from game.store import Document
from tests.admin.panel import TABLE_FORM, log_in
from tests.realm import rulers
from tests.server import ADMIN_PASSWORD
from tests.visitor import PASSWORD

NEW = "a brand new password"
TABLE_FIELDS = {
    name: value
    for name, value in TABLE_FORM.items()
    if name not in ("rules", "discipline", "equipment", "cushions", "guide")
}


class Form(NamedTuple):
    who: object
    page: str
    fields: dict = {}  # noqa: RUF012
    button: str = "main form button"
    asks_first: bool = False


class Stage:
    """Each person is made when a form first needs them."""

    def __init__(self, server):
        self.server, self.hall = server, server.hall()

    @cached_property
    def stranger(self):
        return self.server.visitor()

    @cached_property
    def ada(self):
        return self.server.visitor().register("ada")

    @cached_property
    def admin(self):
        return log_in(self.server.visitor())

    @cached_property
    def rulers(self):
        both = self.ada, self.server.visitor().register("bo")
        for player, soldiers in zip(both, (3, 0), strict=True):
            player.get(rulers.API)
            buildings = {"trading_house": 1, "garrison": 1, "lumberjack": 1}
            rulers.arrange(self.hall, player, buildings=buildings, soldiers=soldiers, protected_until=0)
        return both

    def player_page(self, tail=""):
        return f"/admin/players/{self.ada.uid}{tail}"

    def shown_after(self, person, path, **fields):
        """The code or link that a form gives."""
        page = person.get(person.submit(path, **fields).headers["Location"]).text
        return re.search(r'id="(?:code|link)" value="(?:http://[^/]+)?([^"]+)"', page)[1]

    def change(self, step, *arguments):
        self.hall.store.transact(lambda tx: step(self.hall, tx, self.ada.uid, *arguments))


def posting_to(tail):
    return f"form[action*='{tail}'] button"


def _top_up(stage):
    stage.change(moderation.adjust_balance, -990, "a fine")
    return Form(stage.ada, "/account", button=posting_to("top-up"))


def _recover(stage):
    code = stage.shown_after(stage.ada, "/account/recovery", password=PASSWORD)
    return Form(stage.stranger, "/recover", {"login": "ada", "code": code, "new_password": NEW})


def _unban(stage):
    stage.change(moderation.ban)
    return Form(stage.admin, stage.player_page(), button=posting_to("unban"))


def _withdraw_invitation(stage):
    page = stage.admin.submit("/admin/invitations", note="", uses=1, days=1).headers["Location"]
    return Form(stage.admin, page, button="button.danger")


def _offer_by(index, action):
    def form(stage):
        rulers.offered(stage.rulers[index])
        return Form(stage.ada, "/realm/trade", button=posting_to(action))

    return form


def _fallen(action, **options):
    def form(stage):
        stage.rulers[0].do(rulers.API + "/attack", target="bo", soldiers=1)
        return Form(stage.rulers[1], "/realm/", button=posting_to(action), **options)

    return form


def _close_room(stage):
    return Form(stage.admin, f"/admin/rooms/{stage.ada.do('/api/rooms', game='chess')['id']}/close")


def _weekly(stage):
    plan = {"name": "Friday", "game": "chess", "format": "knockout", "starts_at": stage.hall.clock() + 3600}
    page = f"/admin/tournaments/{stage.ada.do('/api/tournaments', **plan)['id']}/weekly"
    return Form(stage.admin, page, {"zone": "Europe/Berlin"})


def _stop_weekly(stage):
    stage.admin.submit(_weekly(stage).page, zone="Europe/Berlin")
    return Form(stage.admin, "/admin/tournaments", button=posting_to("stop"))


def _close_tournament(stage):
    damaged = Document(f"tournaments/live/{'0' * 12}.json", bytes)
    stage.hall.store.transact(lambda tx: tx.put(damaged, b"{"))
    return Form(stage.admin, f"/admin/tournaments/{'0' * 12}/close")


def _report(stage):
    reporter = stage.server.visitor().register("bo")
    return stage.ada and Form(reporter, "/players/ada/report", {"note": "Rude"})


def _close_report(stage):
    reporter = _report(stage).who
    reporter.submit("/players/ada/report", reason="spam")
    return Form(stage.admin, f"/admin/reports/{reporter.uid}-{stage.ada.uid}-0")


def _unsilence(stage):
    stage.admin.submit(stage.player_page("/silence"), hours=1)
    return Form(stage.admin, stage.player_page(), button=posting_to("unsilence"))


def _mend_files(stage):
    (stage.server.data / stage.ada.uid / "stankonta.txt").unlink()
    return Form(stage.admin, "/admin/files", button="#missing button")


DOWNLOADS = {"/admin/backup": lambda s: Form(s.admin, "/admin/", button=posting_to("backup"))}
"""These answer with a file, and the page stays."""

FORMS = {
    "/register": lambda s: Form(s.stranger, "/register", {"login": "cy", "password": PASSWORD}),
    "/login": lambda s: s.ada and Form(s.stranger, "/login", {"login": "ada", "password": PASSWORD}),
    "/logout": lambda s: Form(s.ada, "/account", button=posting_to("logout")),
    "/account": lambda s: Form(
        s.ada, "/account", {"password": PASSWORD, "new_password": NEW}, "#security button"
    ),
    "/account/avatar": lambda s: Form(s.ada, "/account", button="button[value=fox]"),
    "/account/top-up": _top_up,
    "/account/delete": lambda s: Form(s.ada, "/account/delete", {"password": PASSWORD}),
    "/account/recovery": lambda s: Form(s.ada, "/account/recovery", {"password": PASSWORD}),
    "/recover": _recover,
    "/reset/<number:uid>/<secret>": lambda s: Form(
        s.stranger, s.shown_after(s.admin, s.player_page("/reset-link")), {"new_password": NEW}
    ),
    "/realm/found": _fallen("found"),
    "/realm/give-up": _fallen("give-up", asks_first=True),
    "/realm/build": lambda s: Form(s.rulers[0], "/realm/build", button="button[value=farm]"),
    "/realm/pause": lambda s: Form(s.rulers[0], "/realm/", button=posting_to("pause")),
    "/realm/send": lambda s: Form(s.rulers[0], "/realm/send", {"to": "bo", "amount": "1"}),
    "/realm/trade": lambda s: Form(
        s.rulers[0], "/realm/trade", {"give_amount": "1", "want_amount": "1"}, "form[method=post] .primary"
    ),
    "/realm/trade/accept": _offer_by(1, "accept"),
    "/realm/trade/withdraw": _offer_by(0, "withdraw"),
    "/realm/attack": lambda s: Form(
        s.rulers[0], "/realm/attack", {"target": "bo", "soldiers": "1"}, asks_first=True
    ),
    "/admin/login": lambda s: Form(s.stranger, "/admin/login", {"password": ADMIN_PASSWORD}),
    "/admin/logout": lambda s: Form(s.admin, "/admin/", button=posting_to("logout")),
    "/admin/password": lambda s: Form(
        s.admin, "/admin/password", {"password": ADMIN_PASSWORD, "new_password": NEW}
    ),
    "/admin/settings": lambda s: Form(s.admin, "/admin/settings", {"name": "The Club"}),
    "/admin/realm-days": lambda s: Form(s.admin, "/admin/realm-days", {"zone": "Europe/Berlin"}),
    "/admin/kniffel-password": lambda s: Form(s.admin, "/admin/kniffel-password", {"new_password": NEW}),
    "/admin/texts/<wanted>": lambda s: Form(s.admin, "/admin/texts/house-rules", {"en": "Be kind."}),
    "/admin/files": _mend_files,
    "/admin/invitations": lambda s: Form(s.admin, "/admin/invitations"),
    "/admin/invitations/<token>/withdraw": _withdraw_invitation,
    "/admin/tables/new": lambda s: Form(s.admin, "/admin/tables/new", TABLE_FIELDS),
    "/admin/tables/<number:table_id>": lambda s: Form(s.admin, "/admin/tables/1", {"name": "Corner"}),
    "/admin/tables/<number:table_id>/delete": lambda s: Form(s.admin, "/admin/tables/1/delete"),
    "/admin/rooms/<room_id>/close": _close_room,
    "/admin/tournaments/<name>/weekly": _weekly,
    "/admin/tournaments/<name>/stop": _stop_weekly,
    "/admin/tournaments/<name>/close": _close_tournament,
    "/admin/players/<number:uid>/balance": lambda s: Form(
        s.admin, s.player_page(), {"amount": "+50", "reason": "a tip"}, posting_to("balance")
    ),
    "/admin/players/<number:uid>/rank": lambda s: Form(s.admin, s.player_page(), button=posting_to("rank")),
    "/admin/players/<number:uid>/password": lambda s: Form(
        s.admin, s.player_page(), {"new_password": NEW}, posting_to("password")
    ),
    "/admin/players/<number:uid>/reset-link": lambda s: Form(
        s.admin, s.player_page(), button=posting_to("reset-link")
    ),
    "/admin/players/<number:uid>/ban": lambda s: Form(s.admin, s.player_page("/ban")),
    "/players/<login>/report": _report,
    "/admin/reports/<name>/close": _close_report,
    "/admin/refused-names": lambda s: Form(s.admin, "/admin/refused-names", {"names": "*troll*"}),
    "/admin/players/<number:uid>/silence": lambda s: Form(s.admin, s.player_page("/silence")),
    "/admin/players/<number:uid>/unsilence": _unsilence,
    "/admin/players/<number:uid>/rename": lambda s: Form(
        s.admin, s.player_page("/rename"), {"login": "Adele"}
    ),
    "/admin/players/<number:uid>/unban": _unban,
    "/admin/players/<number:uid>/delete": lambda s: Form(s.admin, s.player_page("/delete")),
}
"""By the rule that each is sent to."""
