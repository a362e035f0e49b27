"""Texts that are written in English where they arise, and translated at the edge."""

from typing import Self


def N_(english: str) -> str:  # noqa: N802 - gettext's customary name
    """Marks a text for the catalogue; it is translated when it is used."""
    return english


class Wording(str):
    """A text with details filled in. It is the English for logs and commands, and a page can translate it."""

    template: str
    details: dict[str, object]

    def __new__(cls, template: str, /, **details: object) -> Self:
        text = super().__new__(cls, template % details if details else template)
        text.template, text.details = template, details
        return text
