"""A ledger as a file for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable
from datetime import UTC, datetime

from game.hall.money.ledger import Line

# Also after either separator: a spreadsheet that expects the other one would begin a cell there.
_FORMULA = re.compile(r"""(^|[,;\t\r\n])(?=["\s]*[=+\-@＝＋－＠])""")


def export(lines: Iterable[Line], separator: str) -> bytes:
    """With a BOM, without which Excel misreads umlauts."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(["time_utc", "kind", "amount", "balance", "game", "note"])
    for line in lines:
        when = f"{datetime.fromtimestamp(line.at, UTC):%Y-%m-%d %H:%M:%S}"
        writer.writerow([when, line.kind, line.amount, line.balance, _inert(line.game), _inert(line.note)])
    return text.getvalue().encode("utf-8-sig")


def _inert(text: str | None) -> str:
    return _FORMULA.sub(r"\1'", text or "")
