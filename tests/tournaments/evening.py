"""Running a tournament through the API."""

from tests.matches.games import ME


class Evening:
    def __init__(self, organiser, players, **plan):
        self.organiser, self.players = organiser, players
        created = organiser.do(
            "/api/tournaments", **{"name": "Friday", "game": "chess", "format": "knockout", **plan}
        )
        self.id, self.api = created["id"], f"/api/tournaments/{created['id']}/"
        for player in players.values():
            player.do(self.api + "join", entry=plan.get("entry"))

    def start(self):
        self.organiser.do(self.api + "start")
        return self

    def status(self):
        return self.organiser.status(self.api)

    def pairings(self, state):
        return [one for one in self.status()["pairings"] if one["state"] == state]

    def begin(self, pairing):
        """Returns the game's base path, which both have then seen."""
        both = [self.players[login] for login in pairing["players"]]
        api = [player.do(self.api + "ready") for player in both][-1]["pairings"][pairing["number"]]["api"]
        for player in both:
            player.status(api)
        return api

    def play(self, pairing, winner):
        """Without a winner it is drawn."""
        api = self.begin(pairing)
        for login in (one for one in pairing["players"] if one != winner):
            give_up = "leave" if "/pool/" in api else "resign"
            self.players[login].do(api + (give_up if winner else "offer_draw"))

    def play_out(self, choose=min):
        """The login that comes first in the alphabet wins."""
        while due := self.pairings("due"):
            self.play(due[0], choose(due[0]["players"]))
        return self.status()

    def places(self):
        return [(row["place"], row["login"], row["prize"]) for row in self.status()["standings"]]


def fixture(player):
    return next(iter(player.get(ME).json["tournaments"]), None)


def told(player):
    return [notice["kind"] for notice in player.get(ME).json["notices"]]
