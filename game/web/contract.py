"""What an API route takes, gives and refuses. It only marks the view, for `game.web.openapi` to read."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from msgspec import Meta, Struct

View = TypeVar("View", bound=Callable[..., Any])

Caller = Literal["anyone", "player", "account", "other_origin", "bearer"]
"""A player is an account or a guest. The last two send neither cookie nor CSRF token."""


Serial = Annotated[int, Meta(ge=0, lt=10**18)]
"""A version, or the number of a message or an event, in a query."""


class Parameter(NamedTuple):
    """It is in the path if the route has a variable of its name, and otherwise in the query."""

    about: str
    shape: object = str
    label: str | None = None
    """A clearer name than the variable's."""


class OneOf:
    """Alternative shapes. Where games share a route, each adds its own, with the refusals that it brings."""

    def __init__(self, *shapes: object) -> None:
        self.shapes, self.refuses = list(shapes), ""

    def add(self, shape: object, refuses: str = "") -> None:
        self.shapes.append(shape)
        self.refuses += f" {refuses}"


class Contract(Struct, frozen=True):
    """A decorator. The view's docstring says the rest, and its first line is the summary."""

    section: str
    introduction: str
    """To the section."""
    caller: Caller = "anyone"
    parameters: Mapping[str, Parameter] = {}
    takes: object = None
    """A struct, a `OneOf`, or a tuple of these that are all read from the one body."""
    gives: object = None
    """A struct, a `OneOf`, or the media type of a reply that is not JSON."""
    refuses: str = ""
    """Codes with spaces between them, apart from those that any route may give."""
    keyed: bool = False
    """Whether it heeds `Idempotency-Key`."""

    def plus(
        self,
        *,
        caller: Caller | None = None,
        takes: object = None,
        gives: object = None,
        refuses: str = "",
        keyed: bool | None = None,
        **parameters: Parameter,
    ) -> "Contract":
        """Refusals and parameters are added, and the others replaced."""
        return Contract(
            self.section,
            self.introduction,
            caller or self.caller,
            {**self.parameters, **parameters},
            takes or self.takes,
            gives or self.gives,
            f"{self.refuses} {refuses}",
            self.keyed if keyed is None else keyed,
        )

    def __call__(self, view: View) -> View:
        view.contract = self  # type: ignore[attr-defined]
        return view
