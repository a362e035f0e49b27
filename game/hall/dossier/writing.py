"""A dossier as one JSON text, made piece by piece, so that a long history takes little memory."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from msgspec import json

from game.hall.dossier.parts import PARTS
from game.hall.dossier.reading import Search
from game.hall.hall import Hall
from game.store.pace import paced

CHUNK_BYTES = 64 * 1024

Part = Callable[[Hall, str], object]


def write(hall: Hall, uid: str, heading: Mapping[str, object], more: Mapping[str, Part]) -> Iterator[bytes]:
    """`more` has the parts that are kept outside the hall and its games."""
    chunk = bytearray()
    for piece in paced(_pieces(Search(hall, uid), heading, more)):
        chunk += piece
        if len(chunk) >= CHUNK_BYTES:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)


def _pieces(search: Search, heading: Mapping[str, object], more: Mapping[str, Part]) -> Iterator[bytes]:
    hall, uid = search.hall, search.uid
    parts: dict[str, Callable[[], object]] = {
        **{name: partial(part, hall, uid) for name, part in more.items()},
        **{name: partial(part, search) for name, part in PARTS.items()},
        **{game.name: partial(game.export, uid) for game in hall.games},
    }
    yield b"{\n"
    for name, value in heading.items():
        yield b"%b: %b,\n" % (json.encode(name), json.encode(value))
    for name, part in parts.items():
        value = None
        with search.despite_damage():
            value = part()
        yield json.encode(name) + b": "
        yield from _lines(search, value) if isinstance(value, Iterator) else [json.format(json.encode(value))]
        yield b",\n"
    yield b'"unreadable": %b\n}\n' % json.encode(sorted(set(search.unreadable)))


def _lines(search: Search, items: Iterator[object]) -> Iterator[bytes]:
    yield b"["
    with search.despite_damage():
        for index, item in enumerate(items):
            yield (b",\n  " if index else b"\n  ") + json.encode(item)
    yield b"\n]"
