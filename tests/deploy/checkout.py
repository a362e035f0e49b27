"""A copy of the checkout where a web server's user can read it, and the shipped files adapted to it."""

import os
import pwd
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import contextmanager
from pathlib import Path

SOURCE = Path(__file__).parents[2]
SHIPPED = ["admin", "deploy", "game", "static", "templates"]
SHIPPED_FILES = ["app.py", "hatch_build.py", "pyproject.toml", "requirements.txt", "README.md", "nginx.conf"]
PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
WEB_USER = "www-data" if os.geteuid() == 0 else pwd.getpwuid(os.geteuid()).pw_name

SECRET = "must never be served"
PLANTED = [
    ".git/config",
    ".venv/pyvenv.cfg",
    "baza/notes",
    "baza/planted/stankonta.txt",
    "static/.hidden",
    "static/.folder/script.js",
    "static/hall/types.d.ts",
    *(f"static/left.{end}" for end in ("txt", "json", "hash", "bak", "zip", "ZIP", "sql")),
    "backup.zip",
    "notes.html",
]


def adapted(name, replacements):
    """A shipped file with other paths, names and ports. Each replacement has to hit."""
    text = (SOURCE / name).read_text()
    for old, new in replacements.items():
        assert old in text, f"{name} no longer has {old!r}"
        text = text.replace(old, str(new))
    return text


@contextmanager
def public_folder():
    """Unlike pytest's folders, one that other users can enter."""
    with tempfile.TemporaryDirectory(prefix="bande-") as name:
        Path(name).chmod(0o755)
        yield Path(name)


def copy_source(target, without=("__pycache__", "build")):
    for name in SHIPPED:
        shutil.copytree(SOURCE / name, target / name, ignore=shutil.ignore_patterns("node_modules", *without))
    for name in SHIPPED_FILES:
        shutil.copy(SOURCE / name, target)
    return target


def copy_packages(target):
    """Without the largest development tools, and without the editable install's way back to the source."""
    unwanted = {
        "playwright",
        "mypy",
        "mypyc",
        "pip",
        "setuptools",
        "hypothesis",
        "PIL",
        "pillow.libs",
        "game",
    }
    installed = Path(sysconfig.get_path("purelib")).iterdir()
    wanted = [path for path in installed if path.name not in unwanted and path.suffix != ".pth"]
    subprocess.run(["cp", "-R", "--preserve=timestamps", *wanted, target], check=True)
    publish(target)


def install(target, packages=None):
    """A checkout as an operator has it, with the secrets and leftovers that gather there."""
    # With its bytecode, which the web server's user could not write. A name ending so is still being written.
    copy_source(target, without=["*.pyc.*"])
    for name in PLANTED:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_text(SECRET)
    if packages:
        library = target / ".venv/lib" / f"python{PYTHON}"
        library.mkdir(parents=True)
        (library / "site-packages").symlink_to(packages)
    give_to_web_user(target / "baza")
    return target


def publish(folder):
    subprocess.run(["chmod", "-R", "a+rX", folder], check=True)


def give_to_web_user(folder):
    subprocess.run(["chown", "-R", WEB_USER, folder], check=True)
