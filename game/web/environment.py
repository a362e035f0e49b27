"""The environment as it was meant. Files of settings bring carriage returns, quotes and typos along."""

import difflib
import re
from collections.abc import Iterator, Mapping

_AROUND = re.compile(r"^[\s\ufeff\u200b]+|[\s\ufeff\u200b]+$")
_QUOTED = re.compile(r"""["'“”„‘’](.*)["'“”‘’]""")
_LIKENESS = 0.82
"""Takes in BANDE_PROXY and BANDE_DATA_DIR, but not the BANDE_PORT that Kubernetes sets for a service."""


def trimmed(text: str) -> str:
    return _AROUND.sub("", text)


def unquoted(text: str) -> str:
    """`docker run --env-file` and hosting panels keep the quotes that a shell would take off."""
    quoted = _QUOTED.fullmatch(text := trimmed(text))
    return trimmed(quoted[1]) if quoted else text


class Environment(Mapping[str, str]):
    """It notes which names were looked for in vain, to tell a misspelt setting from someone else's."""

    def __init__(self, given: Mapping[str, str]) -> None:
        self._given = given
        self._asked: set[str] = set()

    def __getitem__(self, name: str) -> str:
        return unquoted(self.as_given(name))

    def __iter__(self) -> Iterator[str]:
        return iter(self._given)

    def __len__(self) -> int:
        return len(self._given)

    def as_given(self, name: str) -> str:
        """Empty if it is not set."""
        self._asked.add(name)
        return self._given.get(name, "")

    def misspelt(self) -> Iterator[tuple[str, str]]:
        """Each name that was never asked for, with the unset one that it was probably meant to be."""
        for name in sorted(self._given.keys() - self._asked):
            if (plain := trimmed(name).upper()).startswith("BANDE"):
                close = difflib.get_close_matches(plain, self._asked, 1, _LIKENESS)
                yield from ((name, meant) for meant in close if meant not in self._given)
