"""The client library in Node, against gunicorn. The scenarios are in client/."""

import os
import subprocess
from pathlib import Path

import pytest

from tests import needs
from tests.kniffel.library import PASSWORD, download, set_password
from tests.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("kniffel")) as running:
        set_password(running)
        yield running


@pytest.mark.parametrize("scenarios", ["events", "errors", "outages"])
def test_the_library(server, tmp_path, scenarios):
    given = {
        "KNIFFEL_LIBRARY": download(server, tmp_path).as_uri(),
        "KNIFFEL_URL": server.url,
        "KNIFFEL_PASSWORD": PASSWORD,
    }
    command = [needs.node(), Path(__file__).with_name("client") / f"{scenarios}.mjs"]
    # Node must also end by itself once its clients have left their games.
    run = subprocess.run(
        command, env=os.environ | given, capture_output=True, text=True, timeout=60, check=False
    )
    assert run.returncode == 0, run.stdout + run.stderr
