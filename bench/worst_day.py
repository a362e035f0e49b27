"""One address stores all that it can for a simulated day, under the default limits.

It takes turns at every way of making a file, each until it is refused, and keeps its rooms from going idle.
"""

import os
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from flask import Flask

from app import create_app
from bench.figures import at_most, conclude
from game.hall.upkeep import sweeper
from game.web.config import Config

MOST_FILES = 20_000
STEP_SECONDS = 300
TRIES = 40
PASSWORD = "a long password"


class Browser:
    def __init__(self, app: Flask) -> None:
        self._client = app.test_client()
        self._csrf = self.get("/api/session")["csrf"]

    def get(self, path: str) -> Any:  # noqa: ANN401
        return self._client.get(path).get_json(silent=True)

    def post(self, path: str, /, **body: object) -> Any:  # noqa: ANN401
        """None if it is refused."""
        reply = self._client.post(path, json=body, headers={"X-CSRFToken": self._csrf})
        return reply.json if reply.status_code == 200 else None


class Abuser:
    def __init__(self, app: Flask) -> None:
        self._app, self._made = app, 0
        self._rooms: list[tuple[Browser, str]] = []

    def ways(self) -> list[Callable[[], object]]:
        return [self.register, self.log_in, self.connect, self.resign, self.watch]

    def register(self) -> object:
        self._made += 1
        return Browser(self._app).post("/api/register", login=f"player{self._made}", password=PASSWORD)

    def log_in(self) -> object:
        return Browser(self._app).post("/api/login", login="player1", password=PASSWORD)

    def connect(self) -> object:
        return Browser(self._app).post("/api/kniffel/connect", username="Pat")

    def resign(self) -> object:
        """Two guests leave a result, a record, a chat and a notice behind, and a room."""
        host, other = Browser(self._app), Browser(self._app)
        if not (opened := host.post("/api/rooms", game="morris", side="white")):
            return None
        room = f"/api/rooms/{opened['code']}/"
        self._rooms.append((host, f"/rooms/{opened['id']}"))
        other.post(room + "join")
        host.post(room + "move", move="d2", ply=0)
        host.post(room + "chat", text="hello")
        for player in (host, other):
            player.post(room + "away")
        return other.post(room + "resign")

    def watch(self) -> object:
        Browser(self._app).get(self._rooms[-1][1])
        return True

    def keep_rooms(self) -> None:
        for host, page in self._rooms:
            host.get(f"/api{page}/get_status")


def count_files(folder: Path) -> Counter[str]:
    """Folders count too, as they do in a host's quota."""
    return Counter(
        path.relative_to(folder).parts[0].rstrip("0123456789") or "accounts" for path in folder.rglob("*")
    )


def main() -> None:
    os.fsync = lambda _: None  # type: ignore[assignment]
    now = 1_800_000_000.0
    with tempfile.TemporaryDirectory() as folder:
        config = Config(data=Path(folder), password_rounds=4, admin_password=PASSWORD)
        app = create_app(config, clock=lambda: now)
        hall, abuser, most = app.extensions["hall"], Abuser(app), Counter[str]()
        hall.uptime.longest_gap = STEP_SECONDS + 1
        for step in range(24 * 3600 // STEP_SECONDS):
            if step == 0 or abuser.resign():
                for way in abuser.ways():
                    all(way() for _ in range(TRIES))
            if step % 10 == 0:
                abuser.keep_rooms()
                most = max(most, count_files(Path(folder)), key=Counter.total)
            sweeper.tidy(hall)
            now += STEP_SECONDS
        left = count_files(Path(folder))
    print(f"At most {most.total():,} files and folders, and {left.total():,} at the end.")
    print(", ".join(f"{folder} {files:,}" for folder, files in most.most_common(8)))
    conclude(at_most("files that one address leaves in a day", most.total(), MOST_FILES))


if __name__ == "__main__":
    main()
