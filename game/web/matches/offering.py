"""The games that a form can offer for two named players."""

from typing import NamedTuple

from game.matches import origins
from game.web.context import current_hall, name_of_game


class OnOffer(NamedTuple):
    games: dict[str, str]
    """Their titles, each with its name in the viewer's language."""
    carriers: list[str]
    """The folders of templates that may have a `terms.html` for them."""


def on_offer() -> OnOffer:
    hall = current_hall()
    titles = [title for title in origins.startable(hall) if origins.is_playable(hall, {"game": title})]
    carriers = dict.fromkeys(hall.titles()[title] for title in titles)
    return OnOffer({title: name_of_game(title) for title in titles}, list(carriers))
