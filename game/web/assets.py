"""Static files and templates: where they are, and how they are cached."""

import hashlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import jinja2
from flask import Flask, Response, request, url_for
from jinja2.bccache import Bucket

CACHE_FOR_GOOD = "public, max-age=31536000, immutable"

_PACKAGE = Path(__file__).parents[1]
# A wheel carries these folders inside the package; a checkout has them beside it.
_HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
STATIC = _HOME / "static"
TEMPLATES = _HOME / "templates"
COMPILED = Path(__file__).with_name("__pycache__")
"""Not the temporary folder, which other people on the host can write to."""


class CompiledTemplates(jinja2.FileSystemBytecodeCache):
    """Kept beside Python's own bytecode, since shared hosts start a process very often."""

    def __init__(self) -> None:
        super().__init__(str(COMPILED), f"jinja-{jinja2.__version__}-%s.cache")

    def dump_bytecode(self, bucket: Bucket) -> None:
        if _HOME == _PACKAGE:
            return  # pip would leave them behind when it removes the package.
        with suppress(OSError):  # The code may be read-only, or the disk full.
            Path(self.directory).mkdir(exist_ok=True)
            super().dump_bytecode(bucket)


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(asset=asset)
    app.after_request(_cache_versioned)


def asset(name: str) -> str:
    """Its address has a hash of its content, so that it can be cached for good."""
    path = STATIC / name
    try:
        version = _digest(path, path.stat().st_mtime_ns)
    except FileNotFoundError:
        version = None  # A game that has no picture yet must not take the lobby down.
    return url_for("static", filename=name, v=version)


@lru_cache(maxsize=1024)
def _digest(path: Path, _modified: int) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:10]


def _cache_versioned(response: Response) -> Response:
    if request.endpoint == "static" and "v" in request.args and response.status_code == 200:
        response.headers["Cache-Control"] = CACHE_FOR_GOOD
    return response
