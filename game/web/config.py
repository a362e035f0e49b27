"""Settings from the environment."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path


class SetupError(Exception):
    """The hall cannot start. Its text is one line for the operator."""


@dataclass(frozen=True, kw_only=True)
class Config:
    data: Path
    password_rounds: int = 12


def from_environment(environment: Mapping[str, str] = os.environ) -> Config:
    def number(name: str, default: int, least: int, most: int) -> int:
        text = environment.get(name, "").strip()
        if not text:
            return default
        if not (text.isascii() and text.isdigit() and len(text) < 10 and least <= int(text) <= most):
            raise SetupError(f"{name} must be a whole number from {least} to {most}, not {text!r}")
        return int(text)

    return Config(
        data=Path(environment.get("BANDE_DATA") or "baza").expanduser().absolute(),
        password_rounds=number("BANDE_PASSWORD_ROUNDS", Config.password_rounds, 4, 16),
    )
