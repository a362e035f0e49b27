"""What the commands work on, and how they fail."""

import io
import os
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import click

from admin.commands.owner import become_owner
from game.hall.hall import Hall
from game.hall.upkeep.install import SECRET_KEY
from game.store import Damaged, StoreError
from game.store.version import FORMAT, is_installed
from game.web import config
from game.web.config import Config, SetupError


class OpenHall(Protocol):
    def __call__(self, config: Config, *, only_to_read: bool = False) -> Hall: ...


@dataclass
class Installation:
    _open: OpenHall

    @cached_property
    def config(self) -> Config:
        return config.from_environment()

    def open_hall(self, config: Config) -> Hall:
        become_owner(config)
        return self._open(config)

    def existing_hall(self) -> Hall:
        self.hall_to_read()
        return self.open_hall(self.config)

    def hall_to_read(self) -> Hall:
        """Refuses a place without a hall, where a mistyped name would otherwise pass for an empty one."""
        database = self.config.database
        if database is None or database.file is None or database.file.exists():
            hall = self._open(self.config, only_to_read=True)
            with suppress(Damaged):
                is_installed(hall.store)  # Refuses a newer format.
            with suppress(NotADirectoryError):
                if any(hall.store.stamp(sign.key) is not None for sign in (FORMAT, SECRET_KEY)):
                    return hall
        advice = "BANDE_DATABASE_URL to its database" if database else "BANDE_DATA to its data folder"
        raise SetupError(f"there is no hall in {self.config.location}; set {advice}")


def _mend_streams() -> None:
    """Whatever started the command may have closed a stream, or be unable to spell a path."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            # This takes the stream's number, which a data file or the server's socket would get.
            number = os.open(os.devnull, os.O_RDWR)
            os.set_inheritable(number, True)
            setattr(sys, name, os.fdopen(number, mode))
    # click.echo would fail on such a path after the work has been done.
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
        sys.stdout.reconfigure(errors="backslashreplace")


class Commands(click.Group):
    """Turns what an operator can mend into one line instead of a traceback."""

    def invoke(self, ctx: click.Context) -> object:
        _mend_streams()
        try:
            return super().invoke(ctx)
        except (SetupError, StoreError) as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(f"{error.filename or 'cannot go on'}: {error.strerror}") from error

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """With each one's whole first sentence, which click would cut off at the end of the line."""
        rows = [(name, command.get_short_help_str(sys.maxsize)) for name, command in self.commands.items()]
        with formatter.section("Commands"):
            formatter.write_dl(sorted(rows))
