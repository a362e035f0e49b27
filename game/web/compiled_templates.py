"""Compiled templates are kept beside Python's own bytecode, since shared hosts start a process very often."""

from contextlib import suppress
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket

FOLDER = Path(__file__).with_name("__pycache__")
"""Not the temporary folder, which other people on the host can write to."""


class CompiledTemplates(jinja2.FileSystemBytecodeCache):
    def __init__(self) -> None:
        super().__init__(str(FOLDER), f"jinja-{jinja2.__version__}-%s.cache")

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # The code may be read-only, or the disk full.
            Path(self.directory).mkdir(exist_ok=True)
            super().dump_bytecode(bucket)
