"""The client's simulation, bundled for Node."""

import subprocess
from pathlib import Path

from tests import needs

ESBUILD = Path(__file__).parents[2] / "game/mace/client/node_modules/.bin/esbuild"


def command(script, folder):
    """The command that runs one of the scripts in drivers/."""
    node = needs.node()
    if not ESBUILD.exists():
        needs.missing("Mace Duel's client")
    source, bundle = Path(__file__).with_name("drivers") / script, folder / script
    options = ["--bundle", "--platform=node", "--format=esm", "--log-level=error", f"--outfile={bundle}"]
    subprocess.run([ESBUILD, source, *options], check=True)
    return [node, bundle]
