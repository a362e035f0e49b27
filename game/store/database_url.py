"""A database's URL as people write it. It needs no SQL library, and its text never shows the password."""

from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, quote, unquote, urlsplit

_KINDS = {
    "postgres": "postgresql",
    "postgresql": "postgresql",
    "mysql": "mariadb",
    "mariadb": "mariadb",
    "sqlite": "sqlite",
}
_EXTRAS = {"postgresql": "postgres", "mariadb": "mysql", "sqlite": "sqlite"}


@dataclass(frozen=True, kw_only=True)
class DatabaseUrl:
    kind: str
    name: str
    """The database's, or the absolute path of SQLite's file."""
    text: str = field(repr=False)
    """The whole URL, which means the same in any working directory."""
    host: str | None = None
    port: int | None = None
    user: str | None = None
    password: str | None = field(default=None, repr=False)
    options: tuple[tuple[str, str], ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in (self.host or "") else self.host or ""
        user, port = f"{self.user}@" if self.user else "", f":{self.port}" if self.port else ""
        return f"{self.kind}://{user}{host}{port}/{self.name}"

    @property
    def extra(self) -> str:
        """The package's extra that brings its driver."""
        return _EXTRAS[self.kind]

    @property
    def file(self) -> Path | None:
        return Path(self.name) if self.kind == "sqlite" else None


def parse(text: str) -> DatabaseUrl:
    """A ValueError says what the URL must be like. It quotes none of it, as any part may be the password."""
    scheme, separator, rest = text.strip().partition("://")
    kind = _KINDS.get(scheme.lower().partition("+")[0])
    if kind is None or not separator:
        raise ValueError("must start with postgresql://, mariadb://, mysql:// or sqlite:///")
    if not unquote(rest).isprintable():
        raise ValueError("must not hold control characters")
    return _file(rest) if kind == "sqlite" else _server(kind, rest)


def _file(rest: str) -> DatabaseUrl:
    if not rest.startswith("/") or rest.endswith(("/", ":memory:")) or "?" in rest:
        raise ValueError("must name a file and no options, as in sqlite:////var/lib/bande/hall.db")
    try:
        path = str(Path(unquote(rest[1:])).expanduser().absolute())
    except RuntimeError as error:
        raise ValueError("must name a file, but there is no home for its ~") from error
    return DatabaseUrl(kind="sqlite", name=path, text=f"sqlite:///{quote(path)}")


def _server(kind: str, rest: str) -> DatabaseUrl:
    text = f"{kind}://{rest}"
    misshapen = ValueError(
        f"must look like {kind}://user:password@host:port/database, "
        "with any of / ? # [ ] in the password percent-encoded"
    )
    try:
        parts = urlsplit(text)
        port = parts.port
    except ValueError:
        raise misshapen from None
    name = parts.path.removeprefix("/")
    if not name or "/" in name or "#" in rest or "@" in name + parts.query:
        raise misshapen
    return DatabaseUrl(
        kind=kind,
        name=unquote(name),
        text=text,
        host=parts.hostname and unquote(parts.hostname),
        port=port,
        user=parts.username and unquote(parts.username),
        password=parts.password and unquote(parts.password),
        options=tuple(parse_qsl(parts.query)),
    )
