"""The container's files are held to the product. No engine builds them here; the workflow does."""

import json
import re
import subprocess
import tomllib
from pathlib import Path

import pytest

from game.web.config import from_environment
from tests.deploy.checkout import SOURCE
from tests.deploy.hosting import Site, free_ports, running
from tests.server import BANDE

DOCKERFILE = (SOURCE / "Dockerfile").read_text()
COMPOSE = (SOURCE / "compose.yaml").read_text()
PROJECT = tomllib.loads((SOURCE / "pyproject.toml").read_text())
_, CLIENT_STAGE, INSTALL_STAGE, LAST_STAGE = re.split(r"^FROM .*", DOCKERFILE, flags=re.MULTILINE)


def arguments(instruction, stage=LAST_STAGE):
    return re.findall(rf"^{instruction} (.*)", stage, re.MULTILINE)


def copied(stage):
    lines = (line.split() for line in arguments("COPY", stage) if not line.startswith("--from"))
    return {name for line in lines for name in line[:-1]}


def image_settings():
    return dict(pair.split("=") for line in arguments("ENV") for pair in line.split())


def command(instruction):
    (line,) = arguments(instruction)
    return json.loads(line[line.index("[") :])


def test_what_is_copied_exists_and_dockerignore_lets_in_nothing_else():
    names = copied(DOCKERFILE)
    assert [name for name in names if not (SOURCE / name).exists()] == []
    rules = re.findall(r"^[^#\n].*", (SOURCE / ".dockerignore").read_text(), re.MULTILINE)
    assert rules[0] == "*"
    assert {rule[1:] for rule in rules if rule.startswith("!")} == {Path(name).parts[0] for name in names}


def test_all_that_the_wheel_is_made_of_is_copied():
    hatch = PROJECT["tool"]["hatch"]
    wheel = hatch["build"]["targets"]["wheel"]
    needed = {"pyproject.toml", PROJECT["project"]["readme"], wheel["hooks"]["custom"]["path"]}
    needed.update(wheel["only-include"], wheel["force-include"])
    needed.update(hatch["metadata"]["hooks"]["requirements_txt"]["files"])
    assert needed == copied(INSTALL_STAGE)


def test_all_that_the_duels_client_imports_is_copied():
    client = SOURCE / "game/mace/client"
    imported = {
        (file.parent / name).resolve()
        for file in (client / "src").rglob("*.ts")
        for name in re.findall(r'from "(\.[^"]+)"', file.read_text())
    }
    given = [(SOURCE / name).resolve() for name in copied(CLIENT_STAGE)]
    assert imported
    assert [path for path in imported if not any(map(path.is_relative_to, given))] == []


def test_every_database_driver_is_installed():
    extras = re.search(r"'\.\[(.*)\]'", INSTALL_STAGE)[1].split(",")
    assert set(extras) == set(PROJECT["project"]["optional-dependencies"]) - {"dev"}


def test_every_setting_named_is_one_that_bande_reads():
    read = set()

    class Watched(dict):
        def get(self, name, default=None):
            read.add(name)
            return default

    from_environment(Watched())
    named = set(
        re.findall(
            r"BANDE_[A-Z_]+", DOCKERFILE + COMPOSE + (SOURCE / "docs/operators/installing.md").read_text()
        )
    )
    assert {"BANDE_DATA"} <= named <= read


def test_compose_keeps_the_data_and_publishes_both_ports_under_their_own_numbers():
    settings, (volume,) = image_settings(), arguments("VOLUME")
    assert Path(settings["BANDE_DATA"]).parent == Path(volume)
    assert f"- data:{volume}\n" in COMPOSE
    for name, own in (("PORT", "PORT"), ("MACE_PORT", "BANDE_MACE_PORT")):
        port = f"${{{name}:-{settings[own]}}}"
        assert f" {name}: {port}\n" in COMPOSE
        assert f":{port}:{port}\n" in COMPOSE


@pytest.mark.parametrize(("duel", "serves"), [("8001", True), ("off", True), ("9001", False)])
def test_compose_serves_unless_the_duel_would_be_on_a_port_that_is_not_published(tmp_path, duel, serves):
    script = COMPOSE.partition("- |\n")[2].partition("    ports:")[0].replace("$$", "$")
    (tmp_path / "bande").symlink_to("/bin/sh")
    (tmp_path / "serve").write_text('echo "bande serve $*"')
    settings = {"PATH": str(tmp_path), "MACE_PORT": "8001", "BANDE_MACE_PORT": duel}
    run = subprocess.run(
        ["/bin/sh", "-c", script], cwd=tmp_path, env=settings, capture_output=True, text=True, check=False
    )
    assert (run.stdout.split() == command("CMD"), "write MACE_PORT" in run.stderr) == (serves, not serves)


def test_its_command_serves_at_port_and_passes_its_health_check(tmp_path):
    (port,) = free_ports(1)
    settings = {"PATH": str(Path(BANDE).parent), "PORT": str(port), "BANDE_MACE_PORT": "off"}
    settings |= {"BANDE_PASSWORD_ROUNDS": "4", "BANDE_LICENSED_HOSTS": ".example.org"}
    *serve, host = command("CMD")
    assert host == "0.0.0.0"
    with running([*serve, "127.0.0.1"], port, tmp_path, settings):
        assert Site(f"http://127.0.0.1:{port}", tmp_path / "baza", tmp_path).get("/healthz").status == 403
        check = subprocess.run(command("HEALTHCHECK"), env=settings, capture_output=True, check=False)
        assert check.returncode == 0, check.stderr
