"""The first release, which is the baseline for the server's cost."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

COMMIT = "7067ca6"
CHECKOUT = Path(__file__).parents[1]


@contextmanager
def first_release() -> Iterator[Path]:
    """Its source, from this checkout's history. It runs on the packages that are installed here."""
    with TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", COMMIT], cwd=CHECKOUT, stdout=subprocess.PIPE, check=True)
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        yield Path(folder)
