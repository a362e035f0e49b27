"""The contracts of routes that games share. Each game adds its own shapes to them."""

from game.web.contract import Contract, OneOf, Parameter

OPENING, JOINING, STATUS, FINISHED = OneOf(), OneOf(), OneOf(), OneOf()
"""Of rooms."""
TERMS = OneOf()
"""Those that a challenge or a tournament may name."""

NAMING = "name_invalid name_taken name_refused"
PAYING = "balance_too_low wallet_frozen"

ROOMS = Contract(
    "Rooms",
    "The board games and Kniffel are played in rooms, which share these routes. Opening or "
    "joining one makes a caller without an account a guest.",
)
ROOM = Parameter(
    "The room's six-digit code, as typed, or its `id`. The id only lets people watch and "
    "seated players act. A wrong code counts against `BANDE_LIMIT_CODES`, and past that "
    "limit only a player's own code works.",
    label="room",
)


def in_room(section: Contract, status: object) -> Contract:
    return section.plus(name=ROOM, gives=status, refuses="code_invalid no_such_code no_such_room")


def from_seat(room: Contract) -> Contract:
    """For an action that only one kind of room has."""
    return room.plus(caller="player", refuses="not_in_room other_game", keyed=True)
