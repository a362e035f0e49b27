"""The picture that a player chooses to be shown by."""

from typing import Literal, get_args

from msgspec.structs import replace

from game.hall.hall import Hall
from game.hall.people import accounts
from game.hall.people.accounts import Account
from game.hall.refusal import Refusal
from game.store import Transaction

Avatar = Literal[
    "fox", "owl", "cat", "bear", "panda", "frog", "penguin", "rabbit",
    "octopus", "eight", "crown", "die", "rocket", "moon", "cactus",
]  # fmt: skip
"""Each has its file in static/hall/avatars/."""


def choose(hall: Hall, account: Account, avatar: str | None) -> None:
    """None goes back to the initial."""
    if avatar is not None and avatar not in get_args(Avatar):
        raise Refusal("no_such_avatar")

    def change(tx: Transaction) -> None:
        changed = replace(accounts.still_logged_in(tx, account), avatar=avatar)
        tx.put(accounts.document(account.uid), changed)
        for game in hall.games:
            game.update_player(tx, changed.player)

    hall.store.transact(change)
