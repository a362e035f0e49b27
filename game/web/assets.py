"""Static files, addressed by a hash of their content so that they can be cached for good."""

import hashlib
from functools import lru_cache
from pathlib import Path

from flask import Flask, Response, request, url_for

CACHE_FOR_GOOD = "public, max-age=31536000, immutable"

_PACKAGE = Path(__file__).parents[1]
# A wheel carries these folders inside the package; a checkout has them beside it.
_HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
STATIC = _HOME / "static"
TEMPLATES = _HOME / "templates"


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(asset=asset)
    app.after_request(_cache_versioned)


def asset(name: str) -> str:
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
