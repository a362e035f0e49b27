"""`python -m tests.formats` writes the fixture of the present format, unless there is one."""

import json
import tempfile
from pathlib import Path

from admin import archive
from app import create_app
from game.store.version import FORMAT_VERSION
from game.web.config import from_environment
from tests.conftest import Clock
from tests.formats.busy_hall import fill
from tests.server import environment
from tests.visitor import Visitor, through_app

target = Path(__file__).with_name(f"format-{FORMAT_VERSION}")
target.mkdir()
with tempfile.TemporaryDirectory() as scratch:
    app = create_app(from_environment(environment(Path(scratch))), clock=Clock())
    hall = app.extensions["hall"]
    hall.clock.serve(hall)
    kept = fill(hall, lambda: Visitor(through_app(app)))
    for key, content in archive.documents(hall.store).items():
        (target / key).parent.mkdir(parents=True, exist_ok=True)
        (target / key).write_bytes(content)
target.with_suffix(".json").write_text(json.dumps(kept, indent=2) + "\n")
