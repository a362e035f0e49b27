"""Keeps a command running for as long as the server lives: `keeper.py SERVER_PID LISTENER_FD COMMAND...`.

gunicorn looks after its own workers only. This imports nothing of Bande's, so it stays small.
The command watches the server itself, so it neither ends with a killed keeper nor outlives both.
"""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

LOOK_SECONDS = 0.1
STOP_SECONDS = 5
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 30.0


def keep(server: int, listener: int, command: list[str]) -> None:
    told_to_stop: list[int] = []
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda number, _: told_to_stop.append(number))

    def is_wanted() -> bool:
        return not told_to_stop and os.getppid() == server

    pause = FIRST_PAUSE
    while is_wanted():
        began = time.monotonic()
        child = subprocess.Popen(command, pass_fds=[listener])
        while is_wanted() and child.poll() is None:
            time.sleep(LOOK_SECONDS)
        _stop(child)
        ended = time.monotonic()
        if ended - began > LONGEST_PAUSE:
            pause = FIRST_PAUSE
        if is_wanted():
            print(f"Mace Duel ended with status {child.returncode}; starting it again", file=sys.stderr)
        while is_wanted() and time.monotonic() < ended + pause:
            time.sleep(LOOK_SECONDS)
        pause = min(2 * pause, LONGEST_PAUSE)


def _stop(child: subprocess.Popen[bytes]) -> None:
    child.terminate()
    with suppress(subprocess.TimeoutExpired):
        child.wait(STOP_SECONDS)
    child.kill()
    child.wait()


if __name__ == "__main__":
    keep(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:])
