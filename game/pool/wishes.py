"""The terms that a player asks for, for a game at none of the admin's tables."""

from msgspec import Struct
from msgspec.structs import replace

from game.hall.refusal import Refusal
from game.matches.origins import Stake
from game.pool.rules.disciplines import DISCIPLINES
from game.pool.rules.equipment import Name
from game.pool.rules.state import Cushions, DisciplineName, Points, RaceTo, Terms, TurnTime
from game.wording import Wording

_NAMES = {"classic": "Salon", "7ft": "Club 7′", "9ft": "Club 9′", "carom": "Carambole"}
_CAROM_CLOTH = "#1c5aa0"


class Wish(Struct, frozen=True, kw_only=True):
    """A cue game's terms."""

    discipline: DisciplineName | None = None
    """Also the game's name in ratings and histories. `pool` is 8-ball."""
    equipment: Name | None = None
    """`classic`, `7ft` or `9ft` for `pool`; `9ft` or `7ft` for `nineball`; `carom` for `carom`. The first is
    the default.
    """
    race_to: RaceTo = 1
    """The games that win the pot."""
    cushions: Cushions = 3
    """For `carom`."""
    points: Points = 10
    """For `carom`."""
    turn_time: TurnTime | None = None
    """In seconds; by default that of the hall's first table."""
    stake: Stake | None = None
    """An invitation without one is unrated and open to guests."""

    @property
    def game(self) -> tuple[DisciplineName, Name]:
        """Either follows from the other."""
        discipline = self.discipline or ("carom" if self.equipment == "carom" else "pool")
        rules = DISCIPLINES[discipline]
        if self.equipment and self.equipment not in rules.equipment:
            raise Refusal("bad_request", cause=Wording(rules.needs))
        return discipline, self.equipment or rules.equipment[0]

    def terms(self, house: Terms) -> Terms:
        """What it leaves open is as at the hall's first table."""
        discipline, equipment = self.game
        is_new_to_carom = equipment == "carom" != house.equipment
        return replace(
            house.on(equipment),
            name=house.name if house.equipment == equipment else _NAMES[equipment],
            cloth=_CAROM_CLOTH if is_new_to_carom else house.cloth,
            discipline=discipline,
            race_to=self.race_to,
            cushions=self.cushions,
            points=self.points,
            turn_time=self.turn_time or house.turn_time,
            blind=self.stake or 0,
            rated=bool(self.stake),
            min_balance=0,
            guide="full",
        )
