"""The leaderboard's and a profile's CPU time in a small and a large hall: `python -m bench.leaderboard`."""

import random
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from flask import Flask

from app import create_app
from game.hall import accounts, leaderboard, results
from game.hall.hall import Hall
from game.hall.results import Result
from game.store import Transaction
from game.web.config import from_environment
from game.web.profile_views import LEADERS

SMALL, LARGE = LEADERS, 20_000
ROUNDS = 60
MOST_RATIO = 1.5
PAGES = "/leaderboard", "/players/player0"


def open_hall(folder: Path, rated: int) -> Flask:
    """Neither page reads the accounts below the leaders, so those are only entered on the leaderboard."""
    settings = {"BANDE_DATA": str(folder), "BANDE_PASSWORD_ROUNDS": "4", "BANDE_ADMIN_PASSWORD": "not needed"}
    app = create_app(from_environment(settings))
    hall: Hall = app.extensions["hall"]
    first, *others = (accounts.register(hall, f"player{n}", "not needed").player for n in range(LEADERS))

    def fill(tx: Transaction) -> None:
        for number, other in enumerate(others):
            result = Result(
                id=f"{number:012x}",
                game="pool",
                account="",
                at=hall.clock(),
                players=(first, other),
                winner=number % 2,
                reason="eight_potted",
                pot=0,
                moves=20,
                rateable=True,
            )
            results.finish(tx, result)
        chance = random.Random(1)
        for uid in range(LEADERS + 1, rated + 1):
            leaderboard.update(tx, "pool", str(uid), chance.randrange(700, 1100))

    hall.store.transact(fill)
    return app


def milliseconds(app: Flask, page: str) -> float:
    """As in a busy hall, one game has ended since the last visit."""
    hall: Hall = app.extensions["hall"]

    def move_two(tx: Transaction) -> None:
        for uid in ("98", "99"):
            leaderboard.update(tx, "pool", uid, random.randrange(700, 1100))

    hall.store.transact(move_two)
    began = process_time()
    assert app.test_client().get(page).status_code == 200
    return 1000 * (process_time() - began)


def main() -> None:
    ratios = []
    with TemporaryDirectory() as folder:
        halls = [open_hall(Path(folder, str(rated)), rated) for rated in (SMALL, LARGE)]
        for page in PAGES:
            rounds = [[milliseconds(app, page) for app in halls] for _ in range(ROUNDS)]
            small, large = map(median, zip(*rounds, strict=True))
            ratios.append(large / small)
            print(f"{page}: {small:.1f} ms with {SMALL}, {large:.1f} ms with {LARGE}: {ratios[-1]:.2f} times")
    sys.exit(max(ratios) > MOST_RATIO)


if __name__ == "__main__":
    main()
