"""What the organiser has announced. It never changes afterwards."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

Format = Literal["knockout", "double_knockout", "round_robin", "swiss"]
MOST_PLAYERS = 256
RaceTo = Annotated[int, Meta(ge=1, le=15)]
Split = Annotated[tuple[Annotated[int, Meta(ge=1, le=100)], ...], Meta(min_length=1, max_length=16)]


class Plan(Struct, frozen=True, kw_only=True):
    name: str
    game: str
    format: Format
    terms: dict[str, Any] = {}
    """The game's own. A request gives them beside the plan's fields, and this is ignored."""
    public: bool = True
    entry: Annotated[int, Meta(ge=0, le=10**9)] = 0
    """The fee."""
    split: Split = (70, 30)
    """The percentage of the pot for each place."""
    race_to: RaceTo = 1
    """The wins needed."""
    final_race_to: RaceTo | None = None
    """By default the same."""
    seeding: Literal["rating", "lot"] = "rating"
    legs: Literal[1, 2] = 1
    """How often each pair meets in a round robin."""
    rounds: Annotated[int, Meta(ge=1, le=20)] | None = None
    """Of a Swiss. Without it, enough to find a winner."""
    round_days: Annotated[int, Meta(ge=1, le=28)] | None = None
    """With it, this is a season rather than an evening."""
    wait_minutes: Annotated[int, Meta(ge=1, le=60)] = 5
    """For getting ready."""
    starts_at: float | None = None
    """Without it, the organiser starts it."""
    most_players: Annotated[int, Meta(ge=2, le=MOST_PLAYERS)] = MOST_PLAYERS

    @property
    def is_knockout(self) -> bool:
        return self.format in ("knockout", "double_knockout")

    @property
    def has_check_in(self) -> bool:
        return self.starts_at is not None and self.round_days is None
