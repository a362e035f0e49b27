"""The hall's own sections of the API's reference, which games add routes to as well."""

from typing import Annotated

from msgspec import Meta

from game.web.contract import Contract, Parameter

ACCOUNTS = Contract(
    "Accounts",
    "A login matches `[A-Za-z0-9_-]{2,20}` and is unique regardless of case. A password has "
    "at least 8 characters and at most 72 bytes. A guest who registers or logs in keeps "
    "their seats and progress.",
)
HALL = Contract("Hall", "The lobby, a player's own feed, codes, and what monitoring asks for.")
PLAYERS = Contract("Players", "Profiles, leaderboards and friends. Each POST can be repeated without harm.")

OF_PLAYER = PLAYERS.plus(login=Parameter("An account's login."), refuses="no_such_player")
PAGE = Parameter("A page past the end gives the last.", Annotated[int, Meta(ge=1, lt=10**9)])
RECORD = Parameter("The id of a finished game, such as an outcome's `record`.")
