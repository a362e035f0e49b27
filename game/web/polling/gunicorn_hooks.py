"""gunicorn takes the hang-up of a closed terminal for an order to reload, and would outlive the duel."""

import signal
from typing import Any


def on_starting(arbiter: Any) -> None:  # noqa: ANN401 - gunicorn has no types
    under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    arbiter.handle_hup = (lambda: None) if under_nohup else arbiter.handle_term


def post_fork(_: object, worker: Any) -> None:  # noqa: ANN401
    """A worker leaves it to the arbiter, and so gets to finish its requests."""
    worker.SIGNALS = [number for number in worker.SIGNALS if number != signal.SIGHUP]
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
