"""Bande installed into a new venv, with the source gone, and run from another directory."""

import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import distribution

from packaging.requirements import Requirement

from tests import needs
from tests.deploy.checkout import SOURCE, copy_source
from tests.deploy.hosting import Site
from tests.server import Server


def run(*command, **environment):
    done = subprocess.run(command, capture_output=True, text=True, check=False, env=os.environ | environment)
    assert done.returncode == 0, done.stdout + done.stderr


def lend_requirements(site_packages):
    """Links in what requirements.txt leads to, and no more, so that pip has nothing to fetch."""
    wanted, lent = (SOURCE / "requirements.txt").read_text().splitlines(), set()
    while wanted:
        requirement = Requirement(wanted.pop())
        if requirement.marker and not requirement.marker.evaluate({"extra": ""}):
            continue
        package = distribution(requirement.name)
        if package.name not in lent:
            lent.add(package.name)
            wanted += package.requires or []
            for file in package.files:
                if file.parts[0] != "..":
                    (site_packages / file).parent.mkdir(parents=True, exist_ok=True)
                    (site_packages / file).symlink_to(file.locate())


def as_wheel(source):
    run(
        sys.executable,
        "-m",
        "pip",
        "wheel",
        "--no-deps",
        "--no-build-isolation",
        "--wheel-dir",
        source / "dist",
        source,
    )
    (wheel,) = (source / "dist").glob("bande-*.whl")
    return wheel


def as_git_url(source):
    git = [needs.program("git"), "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--message", "Everything")
    return f"git+{source.as_uri()}"


def test_installed_from_a_wheel_or_from_git_bande_is_complete_and_plays_a_game(tmp_path):
    """The wheel is built where npm is, and the installation from Git where it is not."""
    only_git = tmp_path / "bin"
    only_git.mkdir()
    (only_git / "git").symlink_to(needs.program("git"))
    venv = tmp_path / "venv"
    pip = sys.executable, "-m", "pip", "--disable-pip-version-check", "--python", venv
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    lend_requirements(next(venv.glob("lib/*/site-packages")))
    for package in (as_wheel, as_git_url):
        run(*pip, "uninstall", "--yes", "bande")
        assert list(venv.glob("lib/*/site-packages/game/**/*.*")) == []
        source = copy_source(tmp_path / "source")
        run(*pip, "install", "--no-compile", package(source), PATH=str(only_git))
        shutil.rmtree(source)
        (game,) = venv.glob("lib/*/site-packages/game")
        has_client = package is as_wheel and bool(shutil.which("npm"))
        assert (game / "static/mace/build/main.js").exists() == has_client
        assert not (game / "mace/client").exists()
        play_from(tmp_path / package.__name__, venv)


def play_from(elsewhere, venv):
    elsewhere.mkdir()
    (elsewhere / "app.py").write_text("raise SystemExit('someone else’s app.py was imported')")

    with Server(elsewhere, command=venv / "bin/bande", PYTHONPATH="") as server:
        site = Site(server.url, server.data, elsewhere)
        site.play_a_staked_game()
        assert server.audit()
        assert "Passwort" in site.get("/login?lang=de").text
        table = site.get("/pool/1?lang=de").text
        assert "Kugel" in table
        files = re.findall(r'(?:src|href)="(/(?:static|assets)/[^"]+)"', table)
        assert {site.get(path).status for path in files} == {200}
