"""The parts of a status that are the same in every game."""

from msgspec import Struct

from game.hall.player import Player


class PlayerView(Struct):
    """Without the uid."""

    login: str
    rank: str
    avatar: str | None
    kind: str


class InviteView(Struct):
    code: str
    link: str
    qr: str


def player_view(player: Player) -> PlayerView:
    return PlayerView(player.login, player.rank, player.avatar, player.kind)


def invite_view(code: str) -> InviteView:
    return InviteView(code, f"/join/{code}", f"/join/{code}/qr.svg")
