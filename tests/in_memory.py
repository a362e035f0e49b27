"""Tests write a great many small files. In memory those cost less, and nothing waits for a disk."""

import os
import tempfile
from pathlib import Path

MEMORY = Path("/dev/shm")
DISK = "/var/tmp"
LEAST_FREE_BYTES = 3 * 2**30


def keep_temporary_files_in_memory():
    """Unless TMPDIR names a place. A container's share of memory is often small, or runs no programs."""
    if "TMPDIR" in os.environ or not os.access(MEMORY, os.W_OK):
        return
    status = os.statvfs(MEMORY)
    if status.f_bavail * status.f_frsize >= LEAST_FREE_BYTES and not status.f_flag & os.ST_NOEXEC:
        os.environ["TMPDIR"] = tempfile.tempdir = str(MEMORY)
