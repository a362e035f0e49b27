"""Checks the books on a consistent cut of the data. It changes nothing."""

import re
from collections import Counter
from dataclasses import dataclass, field

from game.hall.hall import Hall
from game.hall.money import balance_file, ledger, owed
from game.hall.money.ledger import Entry, Line
from game.store import Damaged
from game.store.pace import paced
from game.store.snapshot import Snapshot
from game.wording import Wording

_WALLET_KEY = re.compile(r"([0-9]+)/(stankonta\.txt|(account|owed(-[0-9]+)?|ledger|ledger/[0-9]+)\.json)")


@dataclass
class Report:
    wallets: int = 0
    balances: int = 0
    owed: int = 0
    pots: int = 0
    granted: int = 0
    """Every coin that came into the hall or left it other than through a game."""
    adjustments: list[tuple[str, Line]] = field(default_factory=list)
    problems: list[Wording] = field(default_factory=list)


def audit(hall: Hall) -> Report:
    def wanted(key: str) -> bool:
        return bool(_WALLET_KEY.fullmatch(key)) or any(game.holds_pot(key) for game in hall.games)

    snapshot = Snapshot(hall.store, wanted)
    report = Report()
    staked: Counter[str] = Counter()
    uids = {found[1] for key in paced(snapshot.keys()) if (found := _WALLET_KEY.fullmatch(key))}
    for uid in paced(sorted(uids, key=int)):
        try:
            _check_wallet(snapshot, uid, report, staked)
        except Damaged as error:
            report.problems.append(error.text)
    _check_pots(hall, snapshot, report, staked)
    held = report.balances + report.owed + report.pots
    if held != report.granted:
        report.problems.append(
            Wording(
                "the hall holds %(held)s coins, but %(granted)s were granted",
                held=held,
                granted=report.granted,
            )
        )
    return report


def _check_wallet(snapshot: Snapshot, uid: str, report: Report, staked: Counter[str]) -> None:
    def count(entry: Entry) -> None:
        if entry.game:
            staked[entry.game] -= entry.amount
        else:
            report.granted += entry.amount

    report.wallets += 1
    booked = 0
    for number, line in enumerate(ledger.lines(snapshot, uid), 1):
        if line.balance != booked + line.amount or line.balance < 0:
            report.problems.append(
                Wording(
                    "line %(number)s of ledger %(uid)s goes from %(before)s by %(amount)+d to %(after)s",
                    number=number,
                    uid=uid,
                    before=booked,
                    amount=line.amount,
                    after=line.balance,
                )
            )
        booked = line.balance
        count(line)
        if line.kind == "adjustment":
            report.adjustments.append((uid, line))
    for entry in owed.entries(snapshot, uid):
        report.owed += entry.amount
        count(entry)
    stated = balance_file.read(snapshot, uid, booked)
    report.balances += stated
    if stated != booked:
        report.problems.append(
            Wording(
                "%(file)s says %(stated)s, but its ledger says %(booked)s; "
                "an edit by hand is booked as an adjustment at the player’s next visit",
                file=balance_file.document(uid).key,
                stated=stated,
                booked=booked,
            )
        )


def _check_pots(hall: Hall, snapshot: Snapshot, report: Report, staked: Counter[str]) -> None:
    pots: Counter[str] = Counter()
    for game in hall.games:
        for key in filter(game.holds_pot, paced(snapshot.keys())):
            try:
                pots.update(game.pots(snapshot, key))
            except Damaged as error:
                report.problems.append(error.text)
    report.pots = pots.total()
    report.problems += [
        Wording(
            "the pot of %(game)s holds %(held)s, but the ledgers put %(staked)s in it",
            game=name,
            held=pots[name],
            staked=staked[name],
        )
        for name in sorted(name for name in paced(pots.keys() | staked.keys()) if pots[name] != staked[name])
    ]
