"""The API's reference as it is committed, and as the code would have it."""

import tomllib
from pathlib import Path

from game.web.openapi import document

ROOT = Path(__file__).parents[2]
FILE = ROOT / "docs/developers/openapi.json"
METRICS_TOKEN = "a-token-for-the-halls-metrics"
SETTINGS = {"BANDE_METRICS_TOKEN": METRICS_TOKEN}
"""With these a hall has every route."""


def generated(app):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    return document.as_text(document.describe(app, version)) + "\n"
