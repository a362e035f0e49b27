"""Who has solved one day's shot."""

from msgspec import Struct
from msgspec.structs import replace

from game.hall.player import Player

LISTED = 50


class Solver(Struct, frozen=True):
    player: Player
    """An account is kept without its name."""
    tries: int


class Solvers(Struct, frozen=True):
    count: int = 0
    first: tuple[Solver, ...] = ()
    """In the order in which they solved it."""

    def added(self, solver: Solver) -> "Solvers":
        """Guests cost nothing to make, so on a full list the last of them gives way to an account."""
        listed = [*self.first, solver]
        if len(listed) > LISTED:
            listed.remove(next((one for one in listed[::-1] if one.player.kind == "guest"), solver))
        return Solvers(self.count + 1, tuple(listed))

    def without(self, uid: str) -> "Solvers":
        return Solvers(max(0, self.count - 1), tuple(one for one in self.first if one.player.uid != uid))

    def passed_on(self, guest: str, heir: Solver) -> "Solvers":
        return replace(self, first=tuple(heir if one.player.uid == guest else one for one in self.first))
