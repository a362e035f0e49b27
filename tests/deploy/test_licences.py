"""docs/operators/licences.md keeps up with what Bande depends on."""

import json
import re
import tomllib

import pytest

from tests.deploy.checkout import SOURCE

PAGE = (SOURCE / "docs/operators/licences.md").read_text()
ROWS = {name.lower(): licence for name, licence in re.findall(r"^\| `(.+?)` \| (.+?) \|", PAGE, re.MULTILINE)}
CLIENT = SOURCE / "game/mace/client"


def python_dependencies():
    extras = tomllib.loads((SOURCE / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    lines = (SOURCE / "requirements.txt").read_text().splitlines()
    lines += [line for extra, group in extras.items() if extra != "dev" for line in group]
    return {found[0].lower() for line in lines if (found := re.match(r"[\w.-]+", line))} - {"bande"}


def client_dependencies():
    package = json.loads((CLIENT / "package.json").read_text())
    return {*package["dependencies"], *package["devDependencies"]}


def test_every_direct_dependency_has_a_row_and_no_row_is_left_over():
    assert set(ROWS) == python_dependencies() | client_dependencies()


@pytest.mark.parametrize("name", sorted(client_dependencies()))
def test_the_clients_packages_have_the_licence_that_its_lock_file_gives(name):
    locked = json.loads((CLIENT / "package-lock.json").read_text())["packages"]
    assert ROWS[name] == locked[f"node_modules/{name}"]["license"]
