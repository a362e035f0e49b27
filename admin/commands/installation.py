"""What the commands work on, and how they fail."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import click

from game.hall.hall import Hall
from game.store import StoreError
from game.store.version import FORMAT, is_installed
from game.web import config
from game.web.config import Config, SetupError


@dataclass
class Installation:
    open_hall: Callable[[Config], Hall]

    @cached_property
    def config(self) -> Config:
        return config.from_environment()

    def existing_hall(self) -> Hall:
        """Refuses a folder without a hall, where a mistyped path would otherwise pass for an empty one."""
        if (self.config.data / FORMAT.key).exists():
            hall = self.open_hall(self.config)
            if is_installed(hall.store):
                return hall
        raise SetupError(f"there is no hall in {self.config.data}; set BANDE_DATA to its data folder")


class Commands(click.Group):
    """Turns what an operator can mend into one line instead of a traceback."""

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (SetupError, StoreError) as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(f"{error.filename or 'cannot go on'}: {error.strerror}") from error
