"""Programs that some tests need. A missing one skips them with a reason, except in CI, where it fails."""

import os
import shutil
import subprocess

import pytest


def program(*names):
    """The path of the first of these programs that is installed."""
    search_path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
    for name in names:
        if path := shutil.which(name, path=search_path):
            return path
    return missing(names[0])


def node():
    path = program("node")
    major = int(subprocess.check_output([path, "--print", "parseInt(process.versions.node)"]))
    return path if major >= 20 else missing("Node 20 or later")


def missing(what):
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"{what} is not installed")
