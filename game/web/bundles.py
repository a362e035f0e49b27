"""A page's scripts, or its styles, joined, minified and compressed on first use: no build step."""

import gzip
import hashlib
import hmac
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import rcssmin
import rjsmin
from flask import Blueprint, Response, abort, current_app, request, url_for
from markupsafe import Markup

from game.web.assets import CACHE_FOR_GOOD, STATIC

SEAL_LENGTH = 8

_TYPES = {"js": "text/javascript", "css": "text/css"}
_MINIFIERS = {".js": rjsmin.jsmin, ".css": rcssmin.cssmin}

blueprint = Blueprint("bundles", __name__)


class Bundle(NamedTuple):
    plain: bytes
    zipped: bytes
    digest: str


@blueprint.app_template_global()
def scripts(*parts: str) -> Markup:
    """Each part is a folder or a file without its ending. Every main.js comes last, and starts the rest."""
    return Markup('<script src="{}"></script>').format(_address(parts, "js"))


@blueprint.app_template_global()
def styles(*parts: str) -> Markup:
    return Markup('<link rel="stylesheet" href="{}">').format(_address(parts, "css"))


@blueprint.get("/assets/<name>")
def serve(name: str) -> Response:
    """Only what a page has linked to, or anyone could keep a worker compressing other orders of parts."""
    version = request.args.get("v", "")
    if not hmac.compare_digest(version[:SEAL_LENGTH].encode(), _seal(name).encode()):
        abort(404)
    bundle = find(name)
    zipped = bool(request.accept_encodings["gzip"])
    response = Response(bundle.zipped if zipped else bundle.plain, mimetype=_TYPES[name.rpartition(".")[2]])
    response.vary.add("Accept-Encoding")
    if zipped:
        response.content_encoding = "gzip"
    if version[SEAL_LENGTH:] == bundle.digest:
        response.headers["Cache-Control"] = CACHE_FOR_GOOD
    return response


def _address(parts: tuple[str, ...], ending: str) -> str:
    """The name lists the parts, so that any worker can build the bundle from it."""
    name = ".".join([*(part.replace("/", "_") for part in parts), ending])
    return url_for("bundles.serve", name=name, v=_seal(name) + find(name).digest)


def _seal(name: str) -> str:
    key = f"bundle/{current_app.config['SECRET_KEY']}"
    return hmac.digest(key.encode(), name.encode(), "sha256").hex()[:SEAL_LENGTH]


def find(name: str) -> Bundle:
    *parts, ending = name.split(".")
    paths: list[Path] = []
    for part in parts:
        path = STATIC / part.replace("_", "/")
        file = path.with_suffix("." + ending)
        paths += ([file] if file.is_file() else sorted(path.glob("*." + ending))) or abort(404)
    paths = sorted(dict.fromkeys(paths), key=lambda path: path.name == "main.js")
    return _build(tuple((path, path.stat().st_mtime_ns) for path in paths))


@lru_cache(maxsize=64)
def _build(files: tuple[tuple[Path, int], ...]) -> Bundle:
    plain = "\n".join(_MINIFIERS[path.suffix](path.read_text("utf-8")) for path, _ in files).encode()
    return Bundle(plain, gzip.compress(plain, mtime=0), hashlib.sha256(plain).hexdigest()[:10])
