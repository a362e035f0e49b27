"""Replies that a browser saves as a file."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from flask import Response

from game.store.pace import paced
from game.web.language import current_language

Row = Sequence[str | float | None]

# Also after either separator: a spreadsheet that expects the other one would begin a cell there.
_FORMULA = re.compile(r"""(^|[,;\t\r\n])(?=["\s]*[=+\-@＝＋－＠])""")


def attachment(content: Iterable[bytes] | Iterable[str] | bytes, media_type: str, filename: str) -> Response:
    response = Response(content, mimetype=media_type)
    response.headers.set("Content-Disposition", "attachment", filename=filename)
    return response


def spreadsheet(rows: Iterable[Row], filename: str) -> Response:
    """CSV in the way of the visitor's language, and with a BOM, without which Excel misreads umlauts."""
    # Where the comma is the decimal mark, spreadsheets expect semicolons.
    separator, mark = ";," if current_language() == "de" else ",."
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    for row in paced(rows):
        writer.writerow([_cell(value, mark) for value in row])
    return attachment(text.getvalue().encode("utf-8-sig"), "text/csv", filename)


def _cell(value: str | float | None, mark: str) -> str:
    if isinstance(value, int | float):
        return str(value).removesuffix(".0").replace(".", mark)
    return _FORMULA.sub(r"\1'", value or "")
