"""`bande mace` without the waits between the blows. The tests of the rules hold the real figures."""

import app
from game.mace import room
from game.mace.rules import match, sparring


def attend(self, uid, usual=room.Room.attend):
    """Hiding from a match that one never saw ends it at once: a quick way to a result."""
    usual(self, uid)
    for seat in self.people:
        if self.code and self.is_running and seat.unseen and not seat.is_present:
            seat.away = room.RETURN_TICKS


if __name__ == "__main__":
    match.COUNTDOWN_TICKS = match.ROUND_OVER_TICKS = 10
    match.SPAWNS = tuple(((x, y, z / 3), yaw) for (x, y, z), yaw in match.SPAWNS)
    # The partner would otherwise win before a slow machine is through with a test.
    sparring.LEVELS = {number: level._replace(swing=0, smash=0) for number, level in sparring.LEVELS.items()}
    room.Room.attend = attend
    app.main(["mace", "--port", "0"])
