"""Runs every benchmark, or those that are named, whatever the others find, and ends with one table."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from bench.figures import COLLECTING, Figure, conclude

BENCHMARKS = (
    "physics",
    "frames",
    "computer",
    "coach",
    "daily",
    "boards",
    "scale",
    "worst_day",
    "load",
    "poll",
    "journal",
    "shared_host",
    "tournament",
    "mace",
)


def figures_of(name: str) -> list[Figure]:
    print(f"\n== {name}", flush=True)
    with TemporaryDirectory() as folder:
        file = Path(folder, "figures.json")
        command = [sys.executable, "-m", f"bench.{name}"]
        status = subprocess.run(command, env={**os.environ, COLLECTING: str(file)}, check=False).returncode
        if not file.exists():
            return [Figure(name, f"broke off with status {status}", "runs", is_met=False)]
        found = msgspec.json.decode(file.read_bytes(), type=list[Figure])
    return [figure._replace(name=f"{name}: {figure.name}") for figure in found]


if __name__ == "__main__":
    conclude(*(figure for name in sys.argv[1:] or BENCHMARKS for figure in figures_of(name)))
