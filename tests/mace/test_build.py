"""The client's build: its size, who loads it, and what a wheel holds when npm fails."""

import gzip
import re
import subprocess
import sys
import zipfile

import pytest

from game.mace import beacon
from game.web.assets import STATIC
from tests import needs
from tests.deploy.checkout import SOURCE, copy_source

BUNDLE = "mace/build/main.js"
MOST_GZIPPED_BYTES = 200_000


@pytest.fixture
def bundle(hall):
    """The built client, in a hall that offers the duel."""
    if not (STATIC / BUNDLE).exists():
        needs.missing("Mace Duel's client (make client)")
    beacon.send(hall, port=8001)
    return (STATIC / BUNDLE).read_text()


def test_the_page_with_all_that_it_loads_keeps_to_its_size(bundle, app, ada):
    page = ada.get("/mace/").text
    paths = set(re.findall(r'(?:src|href)="(/(?:static|assets)/[^"]+)"', page))
    assert any(BUNDLE in path for path in paths)
    files = [app.test_client().get(path, buffered=True) for path in paths]
    assert {file.status_code for file in files} == {200}
    contents = [page.encode(), *(file.data for file in files)]
    assert sum(len(gzip.compress(content, 6)) for content in contents) <= MOST_GZIPPED_BYTES


def test_the_bundle_is_one_file_and_carries_the_licence_of_three_js(bundle):
    assert [path.name for path in (STATIC / BUNDLE).parent.iterdir()] == ["main.js"]
    notice = bundle.partition("*/")[0]
    assert "three.js authors" in notice
    assert "Permission is hereby granted" in notice


def test_no_other_page_loads_the_client(bundle, app, ada):
    routes = [rule for rule in app.url_map.iter_rules() if "GET" in rule.methods and not rule.arguments]
    pages = {rule.rule for rule in routes if not rule.rule.startswith("/api/")} | {"/pool/1"}
    assert len(pages) > 5
    assert {path for path in sorted(pages) if "mace/build" in ada.get(path).text} == {"/mace/"}


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (SOURCE / "game/mace/client/package-lock.json").read_text()


def test_when_npm_fails_the_wheel_has_the_hall_and_nothing_of_the_client(tmp_path):
    source = copy_source(tmp_path / "source")
    for leftover in (f"static/{BUNDLE}", "game/mace/client/node_modules/three/index.js"):
        (source / leftover).parent.mkdir(parents=True)
        (source / leftover).write_text("from an earlier build")
    npm = tmp_path / "npm"
    npm.write_text(
        '#!/bin/sh\n[ "$1" = ci ] && exit\n'
        f"/bin/mkdir -p ../../../static/mace/build && echo half > ../../../static/{BUNDLE}\nexit 1\n"
    )
    npm.chmod(0o755)

    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    environment = {"PATH": str(tmp_path)}
    done = subprocess.run(command, cwd=source, env=environment, capture_output=True, text=True, check=True)

    assert "client is left out" in done.stderr
    (wheel,) = (source / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert "game/static/mace/card.svg" in names
    assert [name for name in names if re.search("mace/(build|client)", name)] == []
