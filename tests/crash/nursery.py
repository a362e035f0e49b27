"""Imports Bande once, then forks a `bande serve` for each line of input, so that a restart costs no import.

A line is the port, and the seconds by which that server's clock is ahead: an outage that nobody waits for.
"""

import os
import runpy
import sys
import time

from gevent import monkey


def gunicorn_in_place(_, command, environment):
    """Stands in for the launcher's exec, which would import everything again."""
    os.environ.update(environment)
    sys.argv = command[command.index("gunicorn") :]
    runpy.run_module("gunicorn", run_name="__main__")


def main():
    monkey.patch_all()
    true_time, ahead = time.time, 0.0
    time.time = lambda: true_time() + ahead
    os.execve = gunicorn_in_place
    for module in ("gunicorn.app.wsgiapp", "gunicorn.workers.ggevent"):
        __import__(module)
    app = __import__("app")
    for line in sys.stdin:
        port, seconds = line.split()
        ahead = float(seconds)
        if server := os.fork():
            os.waitpid(server, 0)
        else:
            os.setsid()
            print(os.getpid(), flush=True)
            app.main(["serve", "--port", port])


if __name__ == "__main__":
    main()
