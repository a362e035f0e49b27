"""Coins that have gone one way between accounts. It goes by the ledgers, which outlive their accounts."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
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


@dataclass(slots=True)
class _Pot:
    net: dict[str, int] = field(default_factory=dict)
    paid: tuple[str, ...] = ()
    """Who has had a prize. A refund looks like a gain too, if its stake is older than the period."""
    last_stake: float = 0.0

    def note(self, uid: str, line: Line) -> None:
        self.net[uid] = self.net.get(uid, 0) + line.amount
        if line.kind == "win":
            self.paid += (uid,)
        elif line.kind == "stake":
            self.last_stake = max(self.last_stake, line.at)

    def transfers(self) -> Iterator[tuple[str, str, int]]:
        """Loser, winner and coins. Each net loss is spread over the net winners by their gains."""
        gains = {uid: self.net[uid] for uid in self.paid if self.net[uid] > 0}
        for loser, net in self.net.items():
            to_spread, to_cover = max(0, -net), sum(gains.values())
            for winner, gain in gains.items():
                if coins := to_spread * gain // to_cover:
                    yield loser, winner, coins
                to_spread, to_cover = to_spread - coins, to_cover - gain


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
    pots = defaultdict[str, _Pot](_Pot)
    for uid in paced(map(str, range(1, last_uid + 1))):
        try:
            for line in paced(_newest_first(store, uid, since)):
                if line.game:
                    pots[line.game].note(uid, line)
        except Damaged as error:
            damaged.append(error.key)
    losses = defaultdict[tuple[str, str], _Losses](_Losses)
    for pot in paced(pots.values()):
        for loser, winner, coins in pot.transfers():
            lost = losses[loser, winner]
            lost.coins += coins
            lost.games += 1
            lost.last = max(lost.last, pot.last_stake)
    return dict(losses)


def _newest_first(store: Store, uid: str, since: float) -> Iterator[Line]:
    # A transaction that is never committed leaves the store's cache to those who play.
    head = Transaction(store.read).get(ledger.document(uid)) or ledger.Ledger()
    for start in range(0, head.length, SEGMENT_LINES):
        lines = ledger.newest(Transaction(store.read), uid, head, slice(start, start + SEGMENT_LINES))
        yield from (line for line in lines if line.at >= since)
        if all(line.at < since for line in lines):
            return
