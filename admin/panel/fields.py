"""Form fields that take what people type, and name themselves and their range when they cannot."""

import re
import unicodedata
from typing import Any

from flask import request
from flask_babel import format_number, gettext
from werkzeug.datastructures import MultiDict
from wtforms import Field, Form, SelectField, ValidationError
from wtforms.widgets import TextInput

_PLAIN_WIDTH = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | {
    ord(dash): ord("-") for dash in "−–"
}
_AMBIGUOUS = re.compile(r"[+-]? ?[0-9]{1,3}[.,][0-9]{3}")
_NUMBER = re.compile(
    r"(?P<sign>[+-]?) ?(?P<digits>[0-9]{1,18}|[0-9]{1,3}(?P<mark>[ .,'])[0-9]{3}(?:(?P=mark)[0-9]{3}){0,4})"
    r"(?:[.,]00?)?"
)
_COLOUR = re.compile(r"#? ?([0-9a-f]{3}|[0-9a-f]{6})")
_SPACES = re.compile(r"[^\S\x00-\x1f\x85\u2028\u2029]+")
_JOINERS = "\u200c\u200d"  # Emoji and some scripts need them.


def posted() -> "MultiDict[str, str] | None":
    """What a form is filled from. None leaves it with its defaults."""
    return request.form if request.method == "POST" else None


def accepted(form: Form) -> bool:
    return request.method == "POST" and form.validate()


def status(form: Form) -> int:
    return 422 if form.errors else 200


def named(field: Field, complaint: object) -> str:
    return f"{field.label.text}: {complaint}"


def complain(field: Field, message: str) -> None:
    """For what only shows once the form is acted on."""
    field.errors = [named(field, message)]


class Typed(Field):
    """One line of input. It is shown again just as it was typed."""

    widget = TextInput()

    def parse(self, text: str) -> object:
        """Raises ValueError with what is wrong."""
        raise NotImplementedError

    def process_formdata(self, valuelist: list[str]) -> None:
        self.data = None
        try:
            self.data = self.parse(_SPACES.sub(" ", valuelist[0] if valuelist else "").strip())
        except ValueError as error:
            raise ValueError(named(self, error)) from error

    def _value(self) -> str:
        if self.raw_data:
            return str(self.raw_data[0])
        return "" if self.data is None else str(self.data)


class Text(Typed):
    def __init__(self, label: str, *, most: int, least: int = 1, **options: Any) -> None:  # noqa: ANN401
        super().__init__(label, **options)
        self.least, self.most = least, most

    def parse(self, text: str) -> str:
        text = unicodedata.normalize("NFC", text)
        if not self.least <= len(text) <= self.most or (text and not text.strip(_JOINERS + " ")):
            raise ValueError(
                gettext("Enter %(least)s to %(most)s characters.", least=self.least, most=self.most)
            )
        if any(unicodedata.category(c) in ("Cc", "Cf", "Cs", "Zl", "Zp") and c not in _JOINERS for c in text):
            raise ValueError(gettext("Leave out control characters and invisible ones."))
        return text


class Number(Typed):
    def __init__(self, label: str, *, least: int, most: int, **options: Any) -> None:  # noqa: ANN401
        # A phone's number pad has no minus sign.
        super().__init__(label, render_kw={"inputmode": "numeric"} if least >= 0 else {}, **options)
        self.least, self.most = least, most
        self._range = {"least": _spaced(least), "most": _spaced(most)}
        self.description = self.description or gettext("%(least)s to %(most)s", **self._range)

    def parse(self, text: str) -> int:
        text = text.translate(_PLAIN_WIDTH)
        wanted = gettext("Enter a whole number from %(least)s to %(most)s.", **self._range)
        if _AMBIGUOUS.fullmatch(text):
            raise ValueError(gettext("“%(text)s” can be read in two ways.", text=text) + " " + wanted)
        found = _NUMBER.fullmatch(text)
        number = int(found["sign"] + re.sub(r"\D", "", found["digits"])) if found else None
        if number is None or not self.least <= number <= self.most:
            raise ValueError(wanted)
        return number


class Colour(Typed):
    def parse(self, text: str) -> str:
        found = _COLOUR.fullmatch(text.translate(_PLAIN_WIDTH).lower())
        if found is None:
            raise ValueError(gettext("Enter 3 or 6 hex digits, such as 0A6 or #00aa66."))
        return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))


class Choice(SelectField):
    def pre_validate(self, form: object) -> None:
        offered = [choice[0] for choice in self.iter_choices()]
        if not self.raw_data or self.data not in offered:
            message = gettext("Choose one of %(choices)s.", choices=", ".join(offered))
            raise ValidationError(named(self, message))


def _spaced(number: int) -> str:
    """Grouped in the one way that can be typed back in any language."""
    return re.sub(r"[.,]", "\u202f", format_number(number)) if abs(number) > 9999 else str(number)
