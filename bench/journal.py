"""How many settlements a second the one journal takes from two workers, on a slow disk."""

from gevent import monkey

monkey.patch_all()

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import gevent

from bench import slow_disk
from bench.figures import at_least, conclude
from game.store.files import FileStore

WORKERS, AT_ONCE, SECONDS = 2, 16, 5
FILES, FOLDERS = 14, 10
NEEDED = 20
"""1,250 tables store 13 segments of shots a second, and begin and end 7 games if each has 30 shots."""


def commit_for_a_while(folder: Path, worker: str) -> float:
    """Returns the commits a second."""
    slow_disk.slow_down()
    store, began = FileStore(folder), time.monotonic()

    def settle(table: int) -> int:
        keys, done = [f"{worker}-{table}-{n % FOLDERS}/{n}.json" for n in range(FILES)], 0
        while time.monotonic() < began + SECONDS:
            done += store.commit({}, dict.fromkeys(keys, bytes(2000)))
        return done

    tables = [gevent.spawn(settle, table) for table in range(AT_ONCE)]
    return float(sum(one.get() for one in tables) / (time.monotonic() - began))


def main() -> None:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "bench.journal", folder]
        workers = [subprocess.Popen([*command, str(n)], stdout=subprocess.PIPE) for n in range(WORKERS)]
        rate = sum(float(worker.communicate()[0]) for worker in workers)
    conclude(at_least("settlements a second, with 4 ms more for each fsync", rate, NEEDED))


if __name__ == "__main__":
    print(commit_for_a_while(Path(sys.argv[1]), sys.argv[2])) if sys.argv[1:] else main()
