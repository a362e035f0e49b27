"""Imports Bande once, then forks a `bande serve` for each line of input. Importing is most of a start."""

# ruff: noqa: E402

from gevent import monkey

monkey.patch_all()  # First, as in a worker: what is imported before it would keep blocking locks.

import gc
import json
import os
import sys
import time
import traceback
from contextlib import suppress
from functools import partial

import gunicorn.workers.ggevent  # noqa: F401 - imported for the children
from gunicorn.app import wsgiapp

import app
from game.web import language
from tests.quick_start import share_compiled_code

fork, waitpid = monkey.get_original("os", ["fork", "waitpid"])


def become_gunicorn(_, command, environment):
    """Stands in for the launcher's `execve`, which would throw the imports away."""
    sys.argv = command[command.index("gunicorn") :]
    os.environ.update(environment)
    wsgiapp.run()


def serve(folder, log, env, port, workers, ahead):
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output, stream.fileno())
    os.execve = become_gunicorn
    app.create_app = partial(app.create_app, clock=lambda: time.time() + ahead)
    app.main(["serve", "--port", str(port), "--workers", str(workers)])


def read_catalogues():
    """Or every worker of every server would."""
    for name in language.LANGUAGES:
        language._server_translations(name)
        for path in (language.CATALOGUES / name).glob("browser/*.po"):
            language.browser_texts(name, path.stem)


def main():
    share_compiled_code()
    read_catalogues()
    gc.freeze()
    for line in sys.stdin:
        with suppress(ChildProcessError):
            waitpid(-1, os.WNOHANG)  # The server before this one.
        if child := fork():
            print(child, flush=True)
            continue
        try:
            serve(**json.loads(line))
        finally:
            traceback.print_exc()
            os._exit(1)


if __name__ == "__main__":
    main()
