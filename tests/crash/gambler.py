"""A player who plays short games for stakes through any outage, and notes all that the server told them."""

import http.client
import threading
import time

from tests.pool.players import true_report

RETRY_SECONDS = 0.05


class Gambler(threading.Thread):
    def __init__(self, visitor, table_id, rng):
        super().__init__(daemon=True)
        self.visitor, self.table_id, self.rng = visitor, table_id, rng
        self.table = f"/api/pool/{table_id}/"
        self.going_home = False
        self.failure = None
        self.version = self.actions = self.cut_off = 0
        self.games = {}
        """By number, the outcome if it was seen."""
        self.shots = set()

    def run(self):
        status = None
        try:
            while not self.going_home:
                try:
                    status = self._act(status) if status else self._poll(wait=0)
                except (OSError, http.client.HTTPException) as error:
                    self.cut_off += not isinstance(error, ConnectionRefusedError)
                    status = None
                    time.sleep(RETRY_SECONDS)
        except Exception as error:  # noqa: BLE001 - raised again by whoever watches this thread
            self.failure = error

    def _act(self, status):
        seat = status["you"]
        if seat is None:
            return self._post("sit")
        if status["state"] in ("ready", "finished") and not (status["seats"][seat]["willing"] and seat):
            return self._post("start_game") or self._poll()
        if status["state"] != "playing":
            return self._poll()
        if status["draw_offer"] == 1 - seat:
            return self._post("offer_draw")
        return self._move(status) if status["turn"] == seat and status["draw_offer"] is None else self._poll()

    def _move(self, status):
        if status["phase"] == "rolling":
            return self._post("shot_result", **true_report(status))
        move = self.rng.choice(("shoot", "shoot", "leave", "offer_draw"))
        if move != "shoot":
            return self._post(move)
        stroke = {"dx": self.rng.uniform(0.1, 1), "dy": self.rng.uniform(-1, 1), "power": 0.5}
        return self._post("shoot", shot_id=status["next_shot"], **stroke)

    def _post(self, action, **body):
        reply = self.visitor.post(self.table + action, **body)
        if reply.status == 409 and reply.json["error"] != "result_mismatch":
            return None  # The opponent was quicker, or is not back yet.
        if reply.status == 403 and reply.json["error"] == "not_seated":
            return None  # A `leave` that got no reply went through, or the seat ran out between two games.
        assert reply.status == 200, f"{action}: {reply.text}"
        moved = reply.json["version"] > self.version
        self.actions += moved
        status = self._noted(reply.json)
        return status if moved else None

    def _poll(self, wait=0.3):
        query = f"?since={self.version}&wait={wait}" if wait else ""
        reply = self.visitor.get(f"{self.table}get_status{query}")
        assert reply.status == 200, reply.text
        return None if reply.json.get("unchanged") else self._noted(reply.json)

    def _noted(self, status):
        assert status["version"] >= self.version, f"table {self.table_id} went back in time"
        self.version = status["version"]
        if game := status["game"]:
            outcome = status["outcome"]
            assert (status["foul"] or {}).get("reason") != "time", "a time foul for an outage"
            assert self.games.get(game) in (None, outcome), "an outcome has changed"
            self.games[game] = outcome
            if status["shot"]:
                self.shots.add((game, status["shot"]["id"], status["shot"]["dx"]))
        return status
