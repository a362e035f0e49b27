"""The operator's Markdown as HTML that is safe, and that the content security policy allows."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from markupsafe import Markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_SCHEME = re.compile(r"([^/?#]*):")
_SCHEMES = ("http", "https", "mailto", "tel")


@cache
def _renderer() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # noqa: PLC0415 - a process starts sooner without it

    class Renderer(MarkdownIt):
        def validateLink(self, url: str) -> bool:  # noqa: N802 - the library's name
            scheme = _SCHEME.match(url)
            return scheme is None or scheme[1].lower() in _SCHEMES

    # With `breaks`, an address keeps the lines that it was typed in.
    return Renderer("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])


@lru_cache(maxsize=32)
def render(markdown: str) -> Markup:
    tokens = _renderer().parse(markdown)
    levels = sorted({token.tag for token in tokens if token.type == "heading_open"})
    for token in tokens:
        token.attrs.pop("style", None)
        if token.type.startswith("heading_"):
            token.tag = f"h{min(6, 2 + levels.index(token.tag))}"  # The page has the one h1.
        if token.type == "table_open":
            token.attrs["tabindex"] = "0"  # It may scroll.
        for child in token.children or ():
            if child.type == "image":
                child.type, child.content = "text", child.content or str(child.attrs["src"])
    return Markup(_renderer().renderer.render(tokens, _renderer().options, {}))
