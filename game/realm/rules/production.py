"""One day's work: farms, lumberjacks, quarries, the mines in turn, then garrisons."""

from collections import Counter

from game.realm.rules.catalogue import BUILDINGS, MINES, Building, Resource
from game.realm.rules.state import Realm


class Workday:
    """Each building can use what those before it have yielded on the same day."""

    def __init__(self, realm: Realm) -> None:
        self.stock = dict(realm.resources)
        self.lowest = dict(realm.resources)
        """The least that there was of each resource at any time of the day."""
        self.worked: Counter[Building] = Counter()
        self.lacking: dict[Building, tuple[Resource, ...]] = {}
        self.mine_turn = realm.mine_turn
        self._run("farm", realm.count("farm"))
        self._run("lumberjack", realm.count("lumberjack"))
        self._run("quarry", realm.count("quarry"))
        self._run_mines(realm)
        self._run("garrison", 0 if realm.paused else realm.count("garrison"))

    def _run_mines(self, realm: Realm) -> None:
        """A mine that goes short keeps its turn, or the cheaper ones would starve a gold mine for ever."""
        while any(self.worked[mine] < realm.count(mine) for mine in MINES):
            mine = MINES[self.mine_turn]
            if self.worked[mine] < realm.count(mine) and not self._run(mine, 1):
                return
            self.mine_turn = (self.mine_turn + 1) % len(MINES)

    def _run(self, building: Building, wanted: int) -> int:
        plan = BUILDINGS[building]
        supplied = min([wanted, *(self.stock[name] // need for name, need in plan.upkeep.items())])
        for name, need in plan.upkeep.items():
            self.stock[name] -= need * supplied
            self.lowest[name] = min(self.lowest[name], self.stock[name])
        for name, amount in plan.yields.items():
            self.stock[name] += amount * supplied
        if supplied < wanted:
            self.lacking[building] = tuple(
                name for name, need in plan.upkeep.items() if self.stock[name] < need
            )
        self.worked[building] += supplied
        return supplied
