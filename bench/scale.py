"""What requests cost in a large hall against one a tenth of its size: `python -m bench.scale`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from werkzeug.test import EnvironBuilder, run_wsgi_app

from bench.figures import at_most, conclude
from bench.old_hall import GAMES_AN_ACCOUNT, PASSWORD, OldHall
from game.hall.money.audit import audit
from game.hall.people import sessions
from game.hall.upkeep import sweeper
from game.pool import tables

SIZES = 2_000, 20_000
ROUNDS = 41
MOST_RATIO = 1.5

Request = Callable[[], object]
"""Made ready beforehand, so that only the hall's own work is timed."""


def get(old: OldHall, path: str, session: str = "player2", expected: bytes = b"") -> Request:
    environ = EnvironBuilder(
        path, headers=[("Cookie", f"{old.app.extensions['cookie'].name}={session}")]
    ).get_environ()

    def request() -> None:
        body, status, _ = run_wsgi_app(old.app, environ, buffered=True)
        assert status == "200 OK"
        assert expected in b"".join(body)

    return request


def poll(old: OldHall, *, unchanged: bool) -> Request:
    table_id, player = old.tables[-1]
    since = f"?since={tables.SHELF.load(old.hall.store, table_id).version}" if unchanged else ""
    expected = b'"unchanged"' if unchanged else b'"you":1'
    return get(old, f"/api/pool/{table_id}/get_status{since}", player.login, expected)


def login(old: OldHall) -> Request:
    client, name = old.app.test_client(), old.chance.choice(old.accounts).login
    headers = {"X-CSRFToken": client.get("/api/session").get_json()["csrf"]}

    def request() -> None:
        reply = client.post("/api/login", json={"login": name, "password": PASSWORD}, headers=headers)
        assert reply.status_code == 200

    return request


def end_a_game(old: OldHall) -> None:
    old.hall.store.transact(old.play)


def change_every_part(old: OldHall) -> None:
    """As after a restart, or after the many games between two visits to a busy hall."""
    for part in (old.folder / "leaderboard/pool").iterdir():
        part.touch()


REQUESTS: dict[str, Callable[[OldHall], Request]] = {
    "unchanged poll": partial(poll, unchanged=True),
    "full poll": partial(poll, unchanged=False),
    "login": login,
    "lobby page": partial(get, path="/", expected=b"player2"),
    "lobby feed": partial(get, path="/api/lobby/get_status", expected=b"Salon"),
    "leaderboard": partial(get, path="/leaderboard", expected=b"/players/player"),
    "profile": partial(get, path="/players/player2"),
    "rival's profile": partial(get, path="/players/player3"),
    "own feed": partial(get, path="/api/me/get_status", expected=b'"from":"player3"'),
    "who is here": partial(get, path="/api/players", expected=b'"tie":"friend"'),
}
STATES: dict[str, Callable[[OldHall], None]] = {
    "warm": lambda _: None,
    "after a game": end_a_game,
    "leaderboard cold": change_every_part,
}


def milliseconds(work: Request) -> float:
    began = process_time()
    work()
    return 1000 * (process_time() - began)


def compare(halls: list[OldHall], name: str, state: str) -> float:
    def measure(old: OldHall) -> float:
        request = REQUESTS[name](old)
        STATES[state](old)
        return milliseconds(request)

    small, large = map(median, zip(*([measure(old) for old in halls] for _ in range(ROUNDS)), strict=True))
    print(f"{name:16}{state:18}{small:7.2f} ms{large:7.2f} ms{large / small:7.2f} times", flush=True)
    return float(large / small)


def report_chores(old: OldHall) -> None:
    """These do grow with the hall, so they share their worker while they run."""

    def check_books() -> None:
        assert not audit(old.hall).problems

    sweep = median(milliseconds(partial(sweeper.sweep, old.hall)) for _ in range(ROUNDS))
    print(f"a sweep of {len(old.tables)} private tables in play: {sweep:.1f} ms")
    print(f"looking for expired sessions: {milliseconds(partial(sessions.remove_expired, old.hall)):.0f} ms")
    print(f"looking for temporary files: {milliseconds(old.hall.store.tidy):.0f} ms")
    print(f"the audit: {milliseconds(check_books):.0f} ms")


def main() -> None:
    sizes = (f"{size:,} accounts with {size * GAMES_AN_ACCOUNT:,} games" for size in SIZES)
    print(f"CPU time, median of {ROUNDS}: {' against '.join(sizes)}", flush=True)
    with TemporaryDirectory() as folder:
        halls = [OldHall(Path(folder, str(size)), size) for size in SIZES]
        worst = max(compare(halls, name, state) for name in REQUESTS for state in STATES)
        report_chores(halls[-1])
    conclude(at_most("a request in a hall ten times as large", worst, MOST_RATIO, "times"))


if __name__ == "__main__":
    main()
