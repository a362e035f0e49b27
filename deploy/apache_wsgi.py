"""Where mod_wsgi enters Bande. It finds the checkout's .venv, and takes its settings from SetEnv."""

import gc
import os
import site
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

CHECKOUT = Path(__file__).resolve().parents[1]
PYTHON = f"python{sys.version_info.major}.{sys.version_info.minor}"
PACKAGES = CHECKOUT / ".venv" / "lib" / PYTHON / "site-packages"

# In a sub-interpreter, Python takes one of Apache's threads for its main thread. At exit it would wait for
# that thread for ever, and each process that Apache retires would stay behind.
getattr(threading, "_shutdown_locks", set()).clear()

if not PACKAGES.is_dir():
    raise RuntimeError(f"mod_wsgi runs {PYTHON}, so make {CHECKOUT / '.venv'} with {PYTHON}")
sys.path[:0] = [str(CHECKOUT), str(PACKAGES)]  # Ahead of the host's own, older packages.
site.addsitedir(str(PACKAGES))
# numpy would start a thread for every core, and shared hosts ration threads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@contextmanager
def _without_collector() -> Iterator[None]:
    """It would go through the modules and routes again and again, while the first visitor waits."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


with _without_collector():
    from app import create_app
    from game.web.config import from_environment

_starting = threading.Lock()


@lru_cache(maxsize=1)
def _app_for(given: frozenset[tuple[str, str]]) -> WSGIApplication:
    # Apache's working directory is not the checkout.
    with _without_collector():
        return create_app(from_environment({**os.environ, **dict(given)}, home=CHECKOUT))


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    # SetEnv reaches only the request. A visitor cannot add to it: their headers all begin with HTTP_.
    given = frozenset((name, value) for name, value in environ.items() if name.startswith("BANDE_"))
    with _starting:
        app = _app_for(given)
    # The rewrite rule put this file into the path; links and cookies must not have it.
    environ["SCRIPT_NAME"] = environ["SCRIPT_NAME"].removesuffix("/deploy/apache_wsgi.py")
    return app(environ, start_response)
