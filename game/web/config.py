"""Settings from the environment."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import limits

from game.store.database_url import DatabaseUrl, parse
from game.store.version import FORMAT
from game.web.environment import Environment, trimmed, unquoted
from game.web.guarding.hosts import is_well_formed, licence_entry

DEFAULT_LIMITS = {
    "admin_login": "5 per 5 minutes",
    "login": "8 per 5 minutes",
    "register": "5 per 10 minutes",
    "passwords": "300 per 5 minutes",
    "sessions": "1200 per 5 minutes",
    "tables": "300 per 5 minutes",
    "codes": "20 per 5 minutes",
    "actions": "600 per 5 seconds",
    "files": "10000 per day",
    "thinking": "30 per minute",
}


class SetupError(Exception):
    """The hall cannot start. Its text is one line for the operator."""


@dataclass(frozen=True, kw_only=True)
class Config:
    data: Path
    database: DatabaseUrl | None = None
    """Where there is one, the data folder is not used."""
    admin_password: str | None = field(default=None, repr=False)
    licensed_hosts: tuple[str, ...] = ()
    proxies: int = 0
    address: str | None = None
    """The origin for links made at localhost. Empty for none; with None, `bande serve` looks for one."""
    password_rounds: int = 12
    capacity: int = 2500
    metrics_token: str | None = field(default=None, repr=False)
    mace_port: int | None = 0
    """0 for any free one. With None, `bande serve` does not start Mace Duel."""
    limits: Mapping[str, str] = field(default_factory=DEFAULT_LIMITS.copy)

    @property
    def location(self) -> str:
        """Where the hall is kept, fit to be printed."""
        return str(self.database or self.data)


def from_environment(given: Mapping[str, str] = os.environ, home: Path = Path()) -> Config:
    """A relative data folder lies below `home`."""
    environment = Environment(given)
    config = _read(environment, home)
    for name, meant in environment.misspelt():
        raise SetupError(f"there is no setting {name!r}; did you mean {meant}?")
    return config


def _read(environment: Environment, home: Path) -> Config:
    url = environment["BANDE_DATABASE_URL"]
    return Config(
        data=data_folder("BANDE_DATA", environment.as_given("BANDE_DATA"), home),
        database=database_url("BANDE_DATABASE_URL", url) if url else None,
        admin_password=trimmed(environment.as_given("BANDE_ADMIN_PASSWORD")) or None,
        licensed_hosts=_hosts(environment, "BANDE_LICENSED_HOSTS"),
        proxies=_number(environment, "BANDE_PROXIES", Config.proxies, 0, 9),
        address=_origin(environment, "BANDE_ADDRESS"),
        password_rounds=_number(environment, "BANDE_PASSWORD_ROUNDS", Config.password_rounds, 4, 16),
        capacity=_number(environment, "BANDE_CAPACITY", Config.capacity, 1, 20_000),
        metrics_token=_token(environment, "BANDE_METRICS_TOKEN"),
        mace_port=_port_or_off(environment, "BANDE_MACE_PORT"),
        limits={
            name: _limit(environment, f"BANDE_LIMIT_{name.upper()}", default)
            for name, default in DEFAULT_LIMITS.items()
        },
    )


def data_folder(name: str, text: str, home: Path = Path()) -> Path:
    """Any misreading would start a new, empty hall."""
    meant = os.path.expandvars(unquoted(text)) or "baza"
    if text and meant != text and _exists(home / text / FORMAT.key):
        raise SetupError(f"{name} means {meant!r}, but there is a hall in a folder named {text!r}; rename it")
    if re.search(r"^\$|[\x00-\x1f]|\s#", meant) and not _exists(home / meant):
        raise SetupError(f"{name} must be a folder's path and nothing else, not {text!r}")
    try:
        return (home / Path(meant).expanduser()).absolute()
    except RuntimeError as error:
        raise SetupError(f"{name} must name a folder, but there is no home for the ~ in {text!r}") from error


def _exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 - Path.exists raises for a name that is too long


def database_url(name: str, text: str) -> DatabaseUrl:
    try:
        return parse(text)
    except ValueError as error:
        raise SetupError(f"{name} {error}") from None


def _number(environment: Mapping[str, str], name: str, default: int, least: int, most: int) -> int:
    text = environment[name] or str(default)
    if not (text.isascii() and text.isdigit() and len(text) < 10 and least <= int(text) <= most):
        raise SetupError(f"{name} must be a whole number from {least} to {most}, not {text!r}")
    return int(text)


def _token(environment: Mapping[str, str], name: str) -> str | None:
    text = environment[name]
    if text and not re.fullmatch("[!-~]{16,200}", text):
        raise SetupError(f"{name} must be 16 to 200 visible ASCII characters, without spaces")
    return text or None


def _port_or_off(environment: Mapping[str, str], name: str) -> int | None:
    text = environment[name]
    try:
        return None if text.lower() == "off" else _number(environment, name, 0, 0, 65535)
    except SetupError:
        raise SetupError(f"{name} must be off or a whole number from 0 to 65535, not {text!r}") from None


def _origin(environment: Mapping[str, str], name: str) -> str | None:
    text = environment[name]
    if text.lower() in ("", "off"):
        return "" if text else None
    found = re.fullmatch(r"(?:(https?)://)?([^/]+)/?", text.lower())
    if found is None or not is_well_formed(found[2]):
        raise SetupError(
            f"{name} must be an address without a path, such as http://192.168.1.5:8000, not {text!r}"
        )
    return f"{found[1] or 'http'}://{found[2]}"


def _hosts(environment: Mapping[str, str], name: str) -> tuple[str, ...]:
    hosts = []
    for text in environment.get(name, "").replace(",", " ").split():
        host = licence_entry(text)
        if host is None:
            raise SetupError(f"{name} must list hosts such as example.org or .example.org, not {text!r}")
        hosts.append(host)
    return tuple(hosts)


def _limit(environment: Mapping[str, str], name: str, default: str) -> str:
    text = environment[name] or default
    try:
        usable = all(item.amount > 0 for item in limits.parse_many(text))
    except ValueError:
        usable = False
    if not usable:
        raise SetupError(f"{name} must be a rate such as {default!r}, not {text!r}")
    return text
