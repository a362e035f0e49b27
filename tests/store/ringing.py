"""Listens to a bell, which has no timeout of its own."""

from concurrent.futures import Future
from threading import Thread

from tests.server import START_SECONDS


def next_tones(rings):
    heard = Future()
    Thread(target=lambda: heard.set_result(next(rings)), daemon=True).start()
    tones = heard.result(START_SECONDS)
    return tones and set(tones)


def listening(bell):
    """Past the first tones, which may be all of them."""
    rings = bell.listen()
    bell.ring(["a first topic"])
    next_tones(rings)
    return rings
