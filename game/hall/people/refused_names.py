"""The admin's list of names that nobody may take. A `*` at either end of an entry stands for anything."""

import re
import unicodedata
from functools import lru_cache

from game.hall import names
from game.hall.damage import intact
from game.hall.refusal import Refusal
from game.store import Document, Reader

DOCUMENT = Document("refused-names.json", tuple[str, ...])
MOST, LONGEST = 300, 30

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_AS_LETTERS = [str.maketrans("013457@$", letters) for letters in ("oieastas", "oleastas")]


def load(reader: Reader) -> tuple[str, ...]:
    """A damaged list must not shut everyone out."""
    return intact(reader, DOCUMENT) or ()


def check(reader: Reader, name: str) -> None:
    if refuses(load(reader), name):
        raise Refusal("name_refused")


def refuses(entries: tuple[str, ...], name: str) -> bool:
    if not entries:
        return False
    # Only a name's digits are read as letters, or the entry *14* would refuse Maria.
    spellings = {name, *(name.translate(table) for table in _AS_LETTERS)}
    pattern = _pattern(entries)
    return any(pattern.search(reading) for spelling in spellings for reading in _readings(spelling))


def is_entry(text: str) -> bool:
    core = text.strip("*")
    return "*" not in core and names.legible(core, LONGEST) is not None


@lru_cache(maxsize=2)
def _pattern(entries: tuple[str, ...]) -> re.Pattern[str]:
    choices = (
        ("" if entry.startswith("*") else "^") + re.escape(reading) + ("" if entry.endswith("*") else "$")
        for entry in entries
        for reading in _readings(entry)
    )
    return re.compile("|".join(choices) or "(?!)")


def _readings(text: str) -> set[str]:
    """Its bare letters and digits. Some letters pass for Latin ones only as capitals, and some only small."""
    plain = unicodedata.normalize("NFKC", text)
    spellings = (plain, plain.upper(), plain.lower().translate(_UMLAUTS))
    latin = (names.unmasked(unicodedata.normalize("NFD", one)).casefold() for one in spellings)
    return {"".join(filter(str.isalnum, one)) for one in latin} - {""}
