"""Why JSON could not be decoded, in words that can be translated. msgspec's own are English."""

import re

import msgspec

from game.wording import Wording

ERRORS = msgspec.DecodeError, UnicodeDecodeError, RecursionError
MAX_LENGTH = 200

_PLACE = re.compile(r"(.*?)(?: - at (?:`key` in )?`(\$[^`]*)`)?", re.DOTALL)


def cause(error: Exception) -> Wording:
    if isinstance(error, RecursionError):
        return Wording("the JSON is nested too deeply")
    if isinstance(error, msgspec.ValidationError):
        return _misfit(error)
    if isinstance(error, UnicodeDecodeError) or "UTF-8" in str(error):
        return Wording("the text is not UTF-8")
    if byte := re.search(r"\(byte ([0-9]+)\)$", str(error)):
        return Wording("the JSON is malformed at byte %(byte)s", byte=byte[1])
    return Wording("the JSON is truncated")


def _misfit(error: msgspec.ValidationError) -> Wording:
    if error.__cause__ and isinstance(own := next(iter(error.__cause__.args), None), Wording):
        return own  # A struct's own check.
    parts = _PLACE.fullmatch(str(error))
    assert parts is not None
    fault, path = parts[1], f"`{(parts[2] or '$')[:MAX_LENGTH]}`"
    if found := re.fullmatch(r"Object missing required field (`\w+`)", fault):
        return Wording("%(path)s lacks the field %(field)s", path=path, field=found[1])
    if found := re.fullmatch(r"Expected (`[^`]+`), got (`\w+`)", fault):
        return Wording("%(path)s must be %(kind)s, not %(given)s", path=path, kind=found[1], given=found[2])
    if found := re.fullmatch(r"Expected `\w+` ([<>]=? \S+)", fault):
        return Wording("%(path)s must be %(bound)s", path=path, bound=found[1])
    if found := re.match(r"Expected `\w+` of length ((?:[<>]= )?[0-9]+)", fault):
        return Wording("the length of %(path)s must be %(bound)s", path=path, bound=found[1])
    if fault.endswith("out of range"):
        return Wording("%(path)s is out of range", path=path)
    return Wording("%(path)s has a value that is not allowed", path=path)
