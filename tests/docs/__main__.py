"""`make openapi` writes the API's reference."""

import tempfile
from pathlib import Path

from app import create_app
from game.web.config import from_environment
from tests.docs.reference import FILE, SETTINGS, generated
from tests.server import environment

with tempfile.TemporaryDirectory() as scratch:
    FILE.write_text(generated(create_app(from_environment(environment(Path(scratch), **SETTINGS)))), "utf-8")
