"""Pool's sections of the API's reference."""

from typing import Annotated

from msgspec import Meta

from game.pool.view import Status
from game.pool.wishes import Wish
from game.web.contract import Contract, Parameter
from game.web.matches.contracts import TERMS

TableId = Annotated[int, Meta(ge=1, lt=10**15)]

POOL = Contract(
    "Pool",
    "8-ball, 9-ball and three-cushion. Sitting down needs an account if there is a stake, "
    "and otherwise makes the caller a guest. Positions are `[x, y]`, in metres unless the "
    "equipment is `classic`.",
    gives=Status,
)
TRAINING = Contract(
    "Pool training",
    "The coach, the drills and the daily shot. A try's stroke is as for `shoot` on a club "
    "table, and a visitor who sends one becomes a guest.",
)

AT_TABLE = POOL.plus(
    name=Parameter("A private or computer table has an unlisted, random id of 15 digits.", TableId, "table"),
    refuses="no_such_table",
)
FROM_SEAT = AT_TABLE.plus(caller="player", refuses="not_seated", keyed=True)
ON_TURN = FROM_SEAT.plus(refuses="not_playing not_your_turn balls_rolling")

TERMS.add(Wish)
