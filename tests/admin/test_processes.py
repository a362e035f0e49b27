"""Commands under another user, a terminal that closes, and a database that is away."""

import fcntl
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from functools import partial

import psutil
import pytest

from app import create_app
from game.store import Document
from game.web.config import from_environment
from tests.deploy.checkout import SOURCE, adapted, public_folder
from tests.mace.test_process import family, has_ended, in_a_room
from tests.server import BANDE, Server, environment, wait_for
from tests.visitor import Visitor, through_app

OWNER = 65534
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can write as another user")


@pytest.fixture
def public():
    with public_folder() as folder:
        yield folder


def hand_over(folder):
    subprocess.run(["chown", "-R", f"{OWNER}:{OWNER}", folder], check=True)


def owners(folder):
    return {path.stat().st_uid for path in folder.rglob("*")}


@as_root
def test_root_leaves_no_file_of_its_own_in_anothers_hall(ada, data, public):
    server = Server(public, BANDE_ADMIN_PASSWORD="")
    shutil.copytree(data, server.data, ignore=shutil.ignore_patterns("_*"))
    (public / "new").mkdir()
    for folder in (server.data, public / "new"):
        hand_over(folder)
    for command in (["audit"], ["backup", public / "hall.zip"], ["reset-admin-password"]):
        assert (server.run(*command).returncode, owners(server.data)) == (0, {OWNER}), command
    assert (server.data / "admin/backup.json").exists()
    server.env["BANDE_DATA"] = str(public / "new")
    assert (server.run("restore", public / "hall.zip").returncode, owners(public / "new")) == (0, {OWNER})


def run_without_privileges(data, *arguments):
    """Root would read and write whatever the files' modes say."""
    drop = f"os.setuid({OWNER})" if os.geteuid() == 0 else "pass"
    command = [sys.executable, "-c", f"import os, app; {drop}; app.main()", *arguments]
    return subprocess.run(
        command, cwd=SOURCE, env=environment(data), capture_output=True, text=True, check=False
    )


@pytest.mark.parametrize("left_out", ["nothing", "_*"])
def test_a_read_only_folder_is_audited_and_backed_up(ada, data, public, left_out):
    copy = shutil.copytree(data, public / "data", ignore=shutil.ignore_patterns(left_out))
    subprocess.run(["chmod", "-R", "a+rX,a-w", copy], check=True)
    public.chmod(0o777)
    assert run_without_privileges(copy, "audit").stdout.endswith("The books hold.\n")
    saved = run_without_privileges(copy, "backup", public / "hall.zip")
    assert saved.returncode == 0, saved.stderr


def test_a_backup_names_what_it_cannot_read_and_has_the_rest(ada, data, public, tmp_path):
    copy = shutil.copytree(data, public / "data")
    subprocess.run(["chmod", "-R", "a+rwX", public], check=True)
    for key in ("admin.hash", "sessions"):
        (copy / key).chmod(0)
    saved = run_without_privileges(copy, "backup", public / "hall.zip")
    assert (saved.returncode, "admin.hash" in saved.stderr, "sessions/" in saved.stderr) == (1, True, True)
    assert (
        Server(tmp_path, BANDE_DATA=str(public / "new")).run("restore", public / "hall.zip").returncode == 0
    )


def test_a_restore_needs_no_more_open_files_than_macos_allows_at_first(hall, data, tmp_path):
    for number in range(400):
        (data / f"{number}.json").write_text("1")
    server = Server(tmp_path)
    server.run("backup", tmp_path / "hall.zip")
    command = ["sh", "-c", 'ulimit -S -n 256 && exec "$@"', "sh", BANDE, "restore", tmp_path / "hall.zip"]
    assert subprocess.call(command, env=environment(tmp_path / "new")) == 0


def test_on_macos_every_sync_reaches_the_disk(hall, monkeypatch):
    asked = []
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _, command: asked.append(command))
    monkeypatch.setattr(os, "fsync", lambda _: asked.append("fsync"))
    hall.store.transact(lambda tx: tx.put(Document("note.json", int), 1))
    assert asked == [51, 51]


def test_closing_the_terminal_stops_the_hall_whole(tmp_path, request):
    # The tests themselves may run under nohup.
    request.addfinalizer(partial(signal.signal, signal.SIGHUP, signal.signal(signal.SIGHUP, signal.SIG_DFL)))
    with Server(tmp_path, BANDE_MACE_PORT="") as server:
        with in_a_room(server.visitor(), server.url, "create"):
            everyone = psutil.Process(server.process.pid).children(recursive=True)
            os.killpg(server.process.pid, signal.SIGHUP)
            assert server.process.wait(30) == 0
        wait_for(lambda: all(map(has_ended, everyone)), "every process to end")
        assert (server.hall().store.keys("codes"), server.log.read_text()) == ([], "")


def test_under_nohup_all_of_it_goes_on(tmp_path):
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        with Server(tmp_path, BANDE_MACE_PORT="") as server:
            with in_a_room(server.visitor(), server.url):
                duel = family(server)
                os.killpg(server.process.pid, signal.SIGHUP)
            with in_a_room(server.visitor(), server.url):
                assert (server.process.poll(), family(server), server.log.read_text()) == (None, duel, "")
    finally:
        signal.signal(signal.SIGHUP, before)


def test_workers_that_start_while_the_database_is_down_wait_for_it(tmp_path, postgres, new_database):
    with Server(tmp_path, BANDE_DATABASE_URL=new_database("postgres")) as server:
        ada = server.visitor().register("ada")
        master = psutil.Process(server.process.pid)
        with postgres.down():
            # A first worker that is still starting reports the outage too, so only later lines count.
            master.suspend()
            for worker in master.children():
                with suppress(psutil.NoSuchProcess):
                    worker.kill()
                    wait_for(lambda: worker.status() == psutil.STATUS_ZOMBIE, "its end")  # noqa: B023
            earlier = len(server.log.read_text())
            master.resume()
            wait_for(lambda: server.log.read_text()[earlier:].count("waiting for it") == 2, "both workers")
            reply = ada.get("/api/session")
            assert (reply.refusal, reply.headers["Retry-After"]) == ((503, "unavailable"), "2")
        wait_for(lambda: server.log.read_text().count("can be reached again") == 2, "both workers")
        assert ada.balance() == 1000


def test_a_database_in_sql_ascii_serves(postgres, new_database, data):
    postgres.execute("CREATE DATABASE plain ENCODING 'SQL_ASCII' TEMPLATE template0")
    url = new_database("postgres").rpartition("/")[0] + "/plain"
    ada = Visitor(through_app(create_app(from_environment(environment(data, BANDE_DATABASE_URL=url)))))
    assert ada.register("ada").balance() == 1000


def test_the_shipped_command_reads_the_units_settings(tmp_path, new_database):
    url = new_database("sqlite")
    create_app(from_environment(environment(tmp_path / "unused", BANDE_DATABASE_URL=url)))
    (tmp_path / "env").write_text(f'# Ours\r\nBANDE_LIMIT_LOGIN=9 per minute\r\nBANDE_DATABASE_URL="{url}"')
    places = {"/etc/bande.env": tmp_path / "env", "/opt/bande/.venv": sys.prefix, "/var/lib/bande": tmp_path}
    command = ["sh", "-c", adapted("deploy/bande", places), "bande", "backup", tmp_path / "hall.zip"]
    assert f"from {url} to" in subprocess.check_output(command, text=True)


@pytest.mark.parametrize(
    ("line", "password"),
    [
        ('BANDE_ADMIN_PASSWORD="two $words "\r', "two $words "),
        ("  BANDE_ADMIN_PASSWORD = it's `größer` # too ", "it's `größer` # too"),
        (r"""BANDE_ADMIN_PASSWORD='a\b "c"'""", r'a\b "c"'),
        (r'BANDE_ADMIN_PASSWORD="a\"b\\c\d"', r'a"b\c\d'),
        (r"BANDE_ADMIN_PASSWORD=a\b\\c", r"ab\c"),
    ],
)
def test_the_shipped_command_reads_a_value_as_systemd_does(tmp_path, line, password):
    (tmp_path / "env").write_text(line + "\n# BANDE_ADMIN_PASSWORD=an old one\n")
    places = {"/etc/bande.env": tmp_path / "env", "/opt/bande/.venv/bin/bande": "printenv"}
    command = ["sh", "-c", adapted("deploy/bande", places), "bande", "BANDE_ADMIN_PASSWORD"]
    assert subprocess.check_output(command, text=True) == password + "\n"
