"""Names that people type for themselves and their games, in any script."""

import re
import unicodedata

_SHAPING = "\u200c\u200d\u180b-\u180f\ufe00-\ufe0d\U000e0020-\U000e007f\U000e0100-\U000e01ef"
"""Invisible, they shape the letter before them in Persian, Sinhala, Mongolian, Japanese and emoji."""
_SHAPERS = re.compile(f"[{_SHAPING}]")
_IDLE_SHAPERS = re.compile(f"(?<![^\x00-\x7f])[{_SHAPING}]+")
# Letters and marks that show nothing, though Unicode calls them printable.
_INVISIBLE = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800]")
_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТХУІЈЅаеорсухіјѕԁһԛԝΑΒΕΖΗΙΚΜΝΟΡΤΥΧαονıɑɡ",
    "ABEKMHOPCTXYIJSaeopcyxijsdhqwABEZHIKMNOPTYXaoviag",
)


def legible(typed: str, longest: int) -> str | None:
    """Tidied up as a name. None if it is too long, or not all of it can be seen."""
    name = " ".join(_IDLE_SHAPERS.sub("", unicodedata.normalize("NFKC", typed)).split())
    seen = unshaped(name)
    readable = seen.isprintable() and any(map(str.isalnum, seen)) and not _INVISIBLE.search(seen)
    return name if readable and len(name) <= longest else None


def unshaped(name: str) -> str:
    return _SHAPERS.sub("", name)


def unmasked(name: str) -> str:
    """With Latin letters for those that look like them."""
    return unshaped(name).translate(_LOOK_ALIKES)


def folded(name: str) -> str:
    """The same for all ways to type one name."""
    return " ".join(unshaped(unicodedata.normalize("NFKC", name)).casefold().split())
