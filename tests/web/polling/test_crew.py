"""The order in which a worker does its jobs. The event loop is gevent's own, and the clock is injected."""

from types import SimpleNamespace

import gevent
import pytest
from gevent.event import Event

from game.web.polling import crew as crews


@pytest.fixture
def crew(clock, monkeypatch):
    monkeypatch.setattr(crews, "time", SimpleNamespace(monotonic=clock))
    return crews.Crew()


def finish(crew):
    crew.add((done := Event()).set, urgent=False)
    assert done.wait(20)


@pytest.mark.parametrize(
    ("seconds", "order"),
    [
        (2 * crews.ROUND_SECONDS, ["slow poll", "shot", "poll"]),
        (2 * crews.PATIENCE_SECONDS, ["slow poll", "poll", "shot"]),
    ],
)
def test_a_shot_overtakes_the_polls_that_have_not_waited_too_long(crew, clock, seconds, order):
    done = []

    def slow_poll():
        done.append("slow poll")
        clock.jump(seconds)
        gevent.get_hub().loop.run_callback(lambda: crew.add(lambda: done.append("shot"), urgent=True))

    crew.add(slow_poll, urgent=False)
    crew.add(lambda: done.append("poll"), urgent=False)
    finish(crew)
    finish(crew)
    assert done == order


def test_a_stream_of_moves_leaves_the_polls_as_much_time_as_it_takes(crew, clock):
    done = []

    def job(name, seconds):
        done.append(name)
        clock.jump(seconds)

    def move():
        job("move", 0.05)
        if done.count("move") < 2:
            gevent.get_hub().loop.run_callback(lambda: crew.add(move, urgent=True))

    crew.add(move, urgent=True)
    for _ in range(4):
        crew.add(lambda: job("poll", 0.03), urgent=False)
    finish(crew)
    assert done == ["move", "poll", "poll", "move", "poll", "poll"]


def test_a_job_that_waits_holds_up_no_other_and_greenlets_are_used_again(crew):
    greenlets, go_on = [], Event()
    crew.add(lambda: greenlets.append(gevent.getcurrent()) or go_on.wait(), urgent=True)
    for _ in range(3):
        crew.add(lambda: greenlets.append(gevent.getcurrent()), urgent=False)
        finish(crew)
    go_on.set()
    assert (len(greenlets), len(set(greenlets))) == (4, 2)
