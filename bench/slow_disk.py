"""The hall on a disk that is slower than this machine's: every fsync takes 4 ms more."""

import os
from wsgiref.types import WSGIApplication

from gevent import monkey

import app

APPLICATION = "bench.slow_disk:create_worker()"
FSYNC_SECONDS = 0.004


def create_worker() -> WSGIApplication:
    slow_down()
    return app.create_worker()


def slow_down() -> None:
    block, fsync = monkey.get_original("time", "sleep"), os.fsync

    def slow_fsync(descriptor: int) -> None:
        fsync(descriptor)
        block(FSYNC_SECONDS)

    os.fsync = slow_fsync  # type: ignore[assignment]
