"""A game as a file to download, where its engine has a format for that."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from game.boards.engine import Exporting
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.hall.results import Result, find
from game.matches.rules.days import DAY_SECONDS
from game.matches.rules.versus import Outcome
from game.rooms import records
from game.rooms.rules.state import Terms
from game.store import Damaged, Reader
from game.wording import Wording

_SCORES = {0: "1-0", 1: "0-1", None: "1/2-1/2"}
_TERMINATIONS = {"time": "time forfeit", "time_draw": "time forfeit", "abandoned": "abandoned"}


class Sheet(NamedTuple):
    terms: Terms
    moves: tuple[str, ...]
    players: tuple[Player, ...]
    ending: Outcome | None
    started: float


class File(NamedTuple):
    name: str
    media_type: str
    text: str


def is_offered(terms: Terms) -> bool:
    return isinstance(terms.engine, Exporting)


def of_record(reader: Reader, result: Result) -> Sheet:
    kept, outcome = records.load(reader, result), Outcome(result.winner, result.reason)
    return Sheet(kept.terms, kept.moves, result.players, outcome, kept.started or result.at)


def record_as_text(reader: Reader, record: str, tags: Mapping[str, str]) -> str | None:
    result = find(reader, record)
    try:
        return write(of_record(reader, result), tags).text if result else None
    except ValueError as error:
        raise Damaged(records.document(record).key, Wording("a move is not legal")) from error


def write(sheet: Sheet, given: Mapping[str, str]) -> File:
    """The given tags take the place of the game's own."""
    engine, ending = sheet.terms.engine, sheet.ending
    if not isinstance(engine, Exporting):
        raise Refusal("no_export")
    day = datetime.fromtimestamp(sheet.started, UTC)
    tags = {
        "Event": "Rated game" if sheet.terms.rated else "Casual game",
        "Date": f"{day:%Y.%m.%d}",
        "Round": "-",
        "White": sheet.players[0].login,
        "Black": sheet.players[1].login,
        "Result": _SCORES[ending.winner] if ending and ending.reason != "abandoned" else "*",
        "TimeControl": _time_control(sheet.terms),
        "Termination": _TERMINATIONS.get(ending.reason, "normal") if ending else "unterminated",
        **given,
    }
    name = f"{sheet.terms.game}-{day:%Y-%m-%d}.{engine.export_suffix.lstrip('.')}"
    return File(name, engine.export_type, engine.export(sheet.moves, tags))


def _time_control(terms: Terms) -> str:
    if terms.days:
        return f"1/{terms.days * DAY_SECONDS}"
    return f"{terms.clock.minutes * 60}+{terms.clock.increment}" if terms.clock else "-"
