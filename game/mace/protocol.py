"""The messages on the socket: JSON text, each with a `type`. `state` is the rules' view, plus `ack`."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.hall.player import Kind, Rank
from game.hall.refusal import Refusal

MAX_MESSAGE_BYTES = 512

Axis = Annotated[float, Meta(ge=-1, le=1)]


class Message(Struct, frozen=True, tag_field="type", tag=str.lower, forbid_unknown_fields=True):
    pass


class Create(Message, frozen=True):
    pass


class Spar(Message, frozen=True):
    level: Literal[1, 2, 3] = 2


class Join(Message, frozen=True):
    code: Annotated[str, Meta(max_length=40)]


class Rematch(Message, frozen=True):
    wanted: bool = True


class Page(Message, frozen=True):
    """A browser keeps the line of a hidden page alive, though nobody is looking. It also pauses sparring."""

    hidden: bool


class Leave(Message, frozen=True):
    pass


class Ping(Message, frozen=True):
    at: float


class Input(Message, frozen=True):
    seq: Annotated[int, Meta(ge=0, lt=2**31)]
    x: Axis
    z: Axis
    yaw: Annotated[float, Meta(ge=-1e6, le=1e6)]
    pitch: Annotated[float, Meta(ge=-1.571, le=1.571)]
    jump: bool
    sprint: bool
    attack: bool
    wind: bool
    seen: Annotated[float, Meta(ge=-(2**31), lt=2**31)]


Request = Create | Spar | Join | Rematch | Page | Leave | Ping | Input


class Hello(Message, frozen=True):
    name: str
    kind: Kind
    resumed: bool
    """Whether they are being put back into their room, so that `room` follows."""


class Person(Struct, frozen=True):
    login: str
    rank: Rank
    avatar: str | None
    kind: Kind
    connected: bool


class Rating(Struct, frozen=True):
    rating: int
    change: int


class Room(Message, frozen=True):
    code: str | None
    you: int
    players: list[Person | None]
    rematch: list[int]
    ratings: list[Rating] | None
    """By seat, once a rated match has been saved."""
    booked: bool
    """Whether the players were sent here from another page."""
    no_shows: tuple[int, ...]
    """The seats that never saw a match which was called off."""


class Waiting(Message, frozen=True):
    """For spectators, once a second while there is nothing to see."""


class Left(Message, frozen=True, omit_defaults=True):
    reason: Literal["idle", "called_off"] | None = None
    """Where they did not ask to."""


class Pong(Message, frozen=True):
    at: float


class Refused(Message, frozen=True):
    error: str
    """docs/developers/mace.md lists them."""


_decoder = msgspec.json.Decoder[Request](Request)


def decode(text: str | bytes) -> Request:
    if not isinstance(text, str):
        raise Refusal("bad_message")
    try:
        return _decoder.decode(text)
    except (msgspec.DecodeError, RecursionError):
        raise Refusal("bad_message") from None


def encode(message: object) -> str:
    return msgspec.json.encode(message).decode()
