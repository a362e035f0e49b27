"""Coins that have gone one way between accounts. It goes by the ledgers, which outlive their accounts."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.hall.money import ledger
from game.hall.money.ledger import Line
from game.store import Damaged, Store, Transaction
from game.store.pace import paced
from game.store.series.segments import SEGMENT_LINES

ONE_WAY = 5
"""A flow is one-way if it is this many times what came back."""


@dataclass
class _Losses:
    coins: int = 0
    games: int = 0
    last: float = 0.0


class Flow(NamedTuple):
    giver: str
    coins: int
    """Less what they won back."""
    lost: int
    won: int
    """Both in games."""
    last: float


class Receiver(NamedTuple):
    uid: str
    coins: int
    flows: list[Flow]


class Findings(NamedTuple):
    receivers: list[Receiver]
    damaged: list[str]


def one_way(store: Store, last_uid: int, since: float, least: int) -> Findings:
    """Those who have had at least so much in all, the largest first."""
    damaged: list[str] = []
    losses, flows = _losses(store, last_uid, since, damaged), defaultdict[str, list[Flow]](list)
    for (giver, taker), there in paced(losses.items()):
        back = losses.get((taker, giver), _Losses())
        if there.coins >= ONE_WAY * back.coins:
            flows[taker].append(Flow(giver, there.coins - back.coins, there.games, back.games, there.last))
    receivers = [
        Receiver(uid, sum(flow.coins for flow in theirs), sorted(theirs, key=lambda flow: -flow.coins))
        for uid, theirs in flows.items()
    ]
    return Findings(
        sorted((one for one in receivers if one.coins >= least), key=lambda one: -one.coins), damaged
    )


def _losses(store: Store, last_uid: int, since: float, damaged: list[str]) -> dict[tuple[str, str], _Losses]:
    """By loser and winner."""
    stakers, winners = defaultdict[str, list[tuple[str, Line]]](list), {}
    for uid in paced(map(str, range(1, last_uid + 1))):
        try:
            for line in paced(_newest_first(store, uid, since)):
                if line.game and line.kind == "stake":
                    stakers[line.game].append((uid, line))
                elif line.game and line.kind == "win":
                    winners[line.game] = uid
        except Damaged as error:
            damaged.append(error.key)
    losses = defaultdict[tuple[str, str], _Losses](_Losses)
    for pot, winner in paced(winners.items()):
        for uid, stake in stakers[pot]:
            if uid != winner:
                lost = losses[uid, winner]
                lost.coins -= stake.amount
                lost.games += 1
                lost.last = max(lost.last, stake.at)
    return dict(losses)


def _newest_first(store: Store, uid: str, since: float) -> Iterator[Line]:
    # A transaction that is never committed leaves the store's cache to those who play.
    head = Transaction(store.read).get(ledger.document(uid)) or ledger.Ledger()
    for start in range(0, head.length, SEGMENT_LINES):
        lines = ledger.newest(Transaction(store.read), uid, head, slice(start, start + SEGMENT_LINES))
        yield from (line for line in lines if line.at >= since)
        if all(line.at < since for line in lines):
            return
