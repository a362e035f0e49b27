"""Builds the Mace Duel client into static/ before a wheel is packed. The hall installs without it too."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NPM_SECONDS = 300
STEPS = (["ci", "--include=dev", "--ignore-scripts", "--prefer-offline", "--no-audit"], ["run", "build"])
GAME = "game/mace"
BUILD = "static/mace/build"


class ClientHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # A checkout is served as it lies, and the Makefile builds its client.
        npm = shutil.which("npm")
        if not npm:
            self.app.display_warning("Mace Duel's client is not built: npm is not installed.")
            return
        root = Path(self.root)
        # An older build would not match the server that it is packed with.
        shutil.rmtree(root / BUILD, ignore_errors=True)
        try:
            build_client(npm, root)
        except (OSError, subprocess.SubprocessError) as error:
            shutil.rmtree(root / BUILD, ignore_errors=True)
            self.app.display_warning(f"Mace Duel's client is left out: {error}")


def build_client(npm: str, root: Path) -> None:
    """Works in a copy, so that the checkout's own node_modules stays as it is."""
    with tempfile.TemporaryDirectory(prefix="bande-client-") as name:
        copy = Path(name)
        shutil.copytree(root / GAME, copy / GAME, ignore=shutil.ignore_patterns("node_modules"))
        for step in STEPS:
            subprocess.run([npm, *step], cwd=copy / GAME / "client", check=True, timeout=NPM_SECONDS)
        shutil.copytree(copy / BUILD, root / BUILD)
