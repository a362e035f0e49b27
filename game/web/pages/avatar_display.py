"""The avatars' names for people, and the colour behind an initial."""

from game.hall.people.avatars import Avatar
from game.wording import N_

HUES = 8

NAMES: dict[Avatar | None, str] = {
    None: N_("Your initial"),
    "fox": N_("Fox"),
    "owl": N_("Owl"),
    "cat": N_("Cat"),
    "bear": N_("Bear"),
    "panda": N_("Panda"),
    "frog": N_("Frog"),
    "penguin": N_("Penguin"),
    "rabbit": N_("Rabbit"),
    "octopus": N_("Octopus"),
    "eight": N_("Eight ball"),
    "crown": N_("Crown"),
    "die": N_("Die"),
    "rocket": N_("Rocket"),
    "moon": N_("Moon"),
    "cactus": N_("Cactus"),
}


def hue(login: str) -> int:
    """As in static/hall/dom.js."""
    return sum(map(ord, login)) % HUES
