"""The players of `busy_hall` come back to it, and go on with every game."""

from game.hall.money.audit import audit
from tests.kniffel.parties import take_turn
from tests.pool.players import TOUCH_NOTHING, Game
from tests.realm.rulers import API as REALM
from tests.visitor import TABLE, Visitor, through_app


class Returning:
    def __init__(self, app, kept):
        self.app, self.kept = app, kept
        self.ada, self.bo, self.cy, self.guest = map(self._with, kept["cookies"].values())

    def _with(self, cookies):
        visitor = Visitor(through_app(self.app))
        visitor.cookies = dict(cookies)
        visitor.session()
        return visitor

    def move_everywhere(self):
        """Leaves a shot rolling, as it found one. Returns how far each game has got."""
        ada, bo, kept = self.ada, self.bo, self.kept
        pool = Game([ada, bo], TABLE)
        ada.do(TABLE + "shot_result", **pool.true_report())
        reached = {"pool": pool.shoot(**TOUCH_NOTHING)["shots"]}
        for (game, room), black in zip(kept["boards"].items(), (bo, self.guest, self.cy), strict=True):
            mover = (ada, black)[ada.status(room)["turn"]]
            status = mover.status(room)
            reached[game] = mover.do(room + "move", move=status["legal"][0], ply=status["ply"])["ply"]
        party = ada.status(kept["party"])
        card = party["seats"][party["turn"]]["card"]
        field = next(field for field in ("ones", "twos", "threes") if card[field] is None)
        seats = take_turn(kept["party"], (ada, bo)[party["turn"]], field)["seats"]
        reached["kniffel"] = sum(points is not None for seat in seats for points in seat["card"].values())
        realm = bo.do(REALM + "/build", building="lumberjack")
        reached["realm"] = len(realm["queue"]) + realm["buildings"].get("lumberjack", 0)
        return reached

    def win_a_league_game(self):
        """The first in the alphabet wins the one under way, or the next. Returns the league's status."""
        kept = self.kept["tournaments"]
        players = {login: self._with(cookies) for login, cookies in kept["cookies"].items()}
        league = f"/api/tournaments/{kept['league']}/"
        pairing = next(
            one for one in players["fay"].status(league)["pairings"] if one["state"] in ("due", "playing")
        )
        for login in pairing["players"]:
            room = players[login].do(league + "ready")["pairings"][pairing["number"]]["api"]
        for login in pairing["players"]:
            players[login].status(room)
        players[max(pairing["players"])].do(room + "resign")
        return players["fay"].status(league)

    def end_the_staked_games(self):
        """Bo wins both. Returns what he gained."""
        before = self.bo.balance()
        self.ada.do(TABLE + "leave")
        self.ada.do(self.kept["boards"]["chess"] + "resign")
        report = audit(self.app.extensions["hall"])
        assert (report.problems, report.adjustments) == ([], [])
        return self.bo.balance() - before
