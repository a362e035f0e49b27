"""The host names under which the hall may run."""

import re
from collections.abc import Iterable
from functools import lru_cache

from werkzeug.sansio.utils import host_is_trusted

MAX_HOST_LENGTH = 260

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|(\.?[a-z0-9-]+(?:\.[a-z0-9-]+)*)\.?)(?::[0-9]*)?")


def bare_host(text: str) -> str | None:
    """Without case, port, brackets or a final dot. None if it is no host."""
    found = _HOST.fullmatch(text.lower())
    return found and (found[1] or found[2])


@lru_cache(maxsize=256)
def is_well_formed(header: str) -> bool:
    """Flask cannot build a link for any other host, not even on its error page."""
    if len(header) > MAX_HOST_LENGTH or not host_is_trusted(header):
        return False
    try:
        host = (bare_host(header) or "").encode().decode("idna").encode("idna")
    except UnicodeError:
        return False
    return bool(host) and not host.startswith(b".")


def licence_entry(text: str) -> str | None:
    """An entry as an operator may type it: also as an address, with umlauts, or as "*.example.org"."""
    text = re.sub(r"^https?://|/$|^\*(?=\.)", "", text.strip(), flags=re.IGNORECASE)
    if text.count(":") > 1 and not text.startswith("["):
        text = f"[{text}]"
    try:
        return bare_host(".".join(label.encode("idna").decode() for label in text.split(".")))
    except UnicodeError:
        return None


def is_licensed(header: str, licensed: Iterable[str]) -> bool:
    host = bare_host(header)
    return host is not None and any(
        f".{host}".endswith(entry) if entry.startswith(".") else host == entry for entry in licensed
    )
