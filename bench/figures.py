"""What a benchmark has measured, against its targets."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, NoReturn

import msgspec

COLLECTING = "BENCH_FIGURES"
"""Names the file in which `python -m bench` collects them."""


class Figure(NamedTuple):
    name: str
    measured: str
    target: str
    is_met: bool


def at_most(name: str, measured: float, most: float, unit: str = "") -> Figure:
    return Figure(name, _shown(measured, unit), f"at most {_shown(most, unit)}", bool(measured <= most))


def at_least(name: str, measured: float, least: float, unit: str = "") -> Figure:
    return Figure(name, _shown(measured, unit), f"at least {_shown(least, unit)}", bool(measured >= least))


def print_table(figures: Sequence[Figure]) -> None:
    rows = [("Figure", "Measured", "Target", "")]
    rows += [(one.name, one.measured, one.target, "met" if one.is_met else "MISSED") for one in figures]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    print()
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def conclude(*figures: Figure) -> NoReturn:
    """Exits with status 1 if a target is missed."""
    if path := os.environ.get(COLLECTING):
        Path(path).write_bytes(msgspec.json.encode(figures))
    else:
        print_table(figures)
    sys.exit(not all(one.is_met for one in figures))


def _shown(value: float, unit: str) -> str:
    number = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    return f"{number} {unit}".rstrip()
