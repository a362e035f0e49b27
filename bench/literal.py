"""The baseline for a poll: lock the table's file, read it, rewrite it for the heartbeat, reply in full."""

import json
import os
import time
from pathlib import Path

from filelock import FileLock
from flask import Flask, Response, jsonify, session


def table_file(folder: Path, table_id: int) -> Path:
    return folder / f"literal-{table_id}.json"


def create_app() -> Flask:
    app, folder = Flask("literal"), Path(os.environ["BANDE_DATA"])
    app.secret_key = os.urandom(32)

    @app.get("/healthz")
    @app.get("/login/<int:seat>")
    def log_in(seat: int = 0) -> Response:
        session["seat"] = seat
        return jsonify({})

    @app.get("/api/pool/<int:table_id>/get_status")
    def get_status(table_id: int) -> Response:
        path = table_file(folder, table_id)
        with FileLock(path.with_suffix(".lock"), timeout=10):
            table = json.loads(path.read_text())
            table["seats"][session["seat"]]["last_seen"] = time.time()
            path.with_suffix(".new").write_text(json.dumps(table))
            path.with_suffix(".new").replace(path)
        return jsonify({**table, "you": session["seat"]})

    return app
