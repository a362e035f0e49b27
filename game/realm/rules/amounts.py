"""Amounts and names of goods, as people type them."""

import re
import unicodedata
from collections.abc import Mapping

from game.hall.refusal import Refusal
from game.realm.rules.catalogue import RESOURCES, Resource

MAX_AMOUNT = 1_000_000
LONGEST_TEXT = 40

Typed = str | int

# A separator counts only between groups of three, so that "1.5" is refused rather than read as 15.
_AMBIGUOUS = re.compile(r"\+?[0-9]+[.,][0-9]{3}")
_WHOLE = re.compile(r"\+?(?:[0-9]+|[1-9][0-9]{0,2}([., '’])[0-9]{3}(?:\1[0-9]{3})*)")


def amount(typed: Typed, least: int = 1) -> int:
    number = _number(typed) if isinstance(typed, str) else typed
    if number is None or not least <= number <= MAX_AMOUNT:
        raise Refusal("amount_invalid", most=MAX_AMOUNT)
    return number


def resource(name: str) -> Resource:
    for known in RESOURCES:
        if name == known:
            return known
    raise Refusal("no_such_resource")


def goods(typed: Mapping[str, Typed]) -> dict[Resource, int]:
    """A form has a field for each resource, so some may be empty or zero, but not all."""
    read = {resource(name): amount(text, least=0) for name, text in typed.items() if str(text).strip()}
    if not any(read.values()):
        raise Refusal("amount_invalid", most=MAX_AMOUNT)
    return {name: number for name, number in read.items() if number}


def _number(text: str) -> int | None:
    if len(text) > LONGEST_TEXT:
        return None
    # Full-width digits and no-break spaces become plain ones; a superscript stays what it is.
    plain = "".join(str(unicodedata.decimal(char, " " if char.isspace() else char)) for char in text).strip()
    return (
        int(re.sub("[^0-9]", "", plain))
        if _WHOLE.fullmatch(plain) and not _AMBIGUOUS.fullmatch(plain)
        else None
    )
