"""A table's terms as a form. A field named after one of `Terms` is shown and saved with no more code."""

from flask_babel import gettext, lazy_gettext
from msgspec import convert
from msgspec.structs import asdict
from wtforms import BooleanField, Form, SelectChoice, ValidationError

from admin.panel.fields import Choice, Colour, Number, Text, named, posted
from game.hall.settings import MAX_COINS
from game.pool.rules.disciplines import DISCIPLINES
from game.pool.rules.state import Terms

_CLASSIC_ONLY = lazy_gettext("For the classic table only.")
_CAROM_ONLY = lazy_gettext("For the carom table only.")


class TableForm(Form):
    name = Text(lazy_gettext("Name"), most=40)
    blind = Number(lazy_gettext("Blind (each player’s stake)"), least=1, most=MAX_COINS)
    min_balance = Number(
        lazy_gettext("Minimum balance"),
        least=1,
        most=MAX_COINS,
        description=lazy_gettext("At least the blind."),
    )
    turn_time = Number(lazy_gettext("Turn time in seconds"), least=5, most=300)
    discipline = Choice(
        lazy_gettext("Game"),
        choices=[
            SelectChoice("pool", lazy_gettext("8-ball")),
            SelectChoice("nineball", lazy_gettext("9-ball")),
            SelectChoice("carom", lazy_gettext("Three-cushion")),
        ],
    )
    equipment = Choice(
        lazy_gettext("Equipment"),
        choices=[
            SelectChoice("classic", lazy_gettext("Classic")),
            SelectChoice("7ft", lazy_gettext("Club, 7 feet")),
            SelectChoice("9ft", lazy_gettext("Club, 9 feet")),
            SelectChoice("carom", lazy_gettext("Carom table")),
        ],
        description=lazy_gettext("A club table has real balls and the WPA’s rules."),
    )
    race_to = Number(lazy_gettext("Games to win the pot"), least=1, most=15)
    points = Number(lazy_gettext("Points to win a game"), least=1, most=50, description=_CAROM_ONLY)
    cushions = Choice(
        lazy_gettext("Cushions for a point"),
        choices=[SelectChoice(count, count) for count in ("3", "1", "0")],
        description=_CAROM_ONLY,
    )
    guide = Choice(
        lazy_gettext("Aim line"),
        choices=[
            SelectChoice("full", lazy_gettext("Full")),
            SelectChoice("short", lazy_gettext("Short")),
            SelectChoice("none", lazy_gettext("Off")),
        ],
    )
    diameter = Number(lazy_gettext("Ball diameter"), least=18, most=44, description=_CLASSIC_ONLY)
    width = Number(lazy_gettext("Display width in pixels"), least=320, most=1600)
    height = Number(lazy_gettext("Display height in pixels"), least=280, most=1400)
    cloth = Colour(lazy_gettext("Cloth colour"), description=lazy_gettext("In hex, such as 0A6 or #00aa66."))
    rules = Choice(
        lazy_gettext("Rules"),
        choices=[
            SelectChoice("classic", lazy_gettext("Classic")),
            SelectChoice("standard", lazy_gettext("Standard")),
        ],
        description=_CLASSIC_ONLY,
    )
    calculator = BooleanField(lazy_gettext("Show VIPs their chance of potting"))

    @classmethod
    def of(cls, terms: Terms) -> "TableForm":
        width, height = terms.display
        return cls(posted(), data={**asdict(terms), "width": width, "height": height})

    def validate_min_balance(self, field: Number) -> None:
        if field.data and self.blind.data and field.data < self.blind.data:
            message = gettext("Enter at least the blind, %(blind)s.", blind=self.blind.data)
            raise ValidationError(named(field, message))

    def validate_equipment(self, field: Choice) -> None:
        discipline = DISCIPLINES.get(self.discipline.data)
        if discipline and field.data not in discipline.equipment and not field.errors:
            raise ValidationError(named(field, gettext(discipline.needs)))

    def applied_to(self, terms: Terms) -> Terms:
        terms = convert(
            {**asdict(terms), **self.data, "display": (self.width.data, self.height.data)},
            Terms,
            strict=False,
        )
        return terms.on(terms.equipment)
