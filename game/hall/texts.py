"""What the operator publishes: Markdown, in each language that they have written it in."""

from typing import Literal, NamedTuple

from msgspec import Struct

from game.store import Document, Reader, Store

Name = Literal["impressum", "privacy", "house-rules", "announcement"]
LONGEST: dict[Name, int] = {"impressum": 5000, "privacy": 40_000, "house-rules": 20_000, "announcement": 500}
"""In characters, for each language."""


class Version(NamedTuple):
    language: str
    markdown: str


class Text(Struct, frozen=True):
    changed: float
    languages: dict[str, str]

    def version_for(self, language: str) -> Version | None:
        """Another language stands in for one that is missing."""
        written = (one for one in (language, *self.languages) if self.languages.get(one))
        return next((Version(one, self.languages[one]) for one in written), None)


def document(name: Name) -> Document[Text]:
    return Document(f"texts/{name}.json", Text)


def load(reader: Reader, name: Name) -> Text | None:
    return reader.get(document(name))


def is_published(store: Store, name: Name) -> bool:
    """A damaged one is, so that its page names the file."""
    return store.stamp(document(name).key) is not None
