"""Every way to start the hall, for real."""

import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.deploy.hosting import free_ports
from tests.pool.players import TOUCH_NOTHING, start_game
from tests.server import Server, end_group, environment, wait_for
from tests.visitor import TABLE, Visitor, over_http

ROOT = Path(__file__).parents[2]


def refusal(server, *arguments):
    run = server.run(*arguments, timeout=60)
    assert (run.returncode, run.stderr.count("\n")) == (1, 1), run.stderr
    return run.stderr


@pytest.mark.parametrize(
    "command",
    [
        ["app.py"],
        ["-m", "flask", "run", "--port", "0"],
        ["-m", "gunicorn", "--no-control-socket", "--bind", "127.0.0.1:0", "app:create_app()"],
    ],
    ids=["python", "flask", "gunicorn"],
)
def test_the_hall_also_runs_without_the_bande_command(tmp_path, data, command):
    log = tmp_path / "log"
    with log.open("w") as out:
        process = subprocess.Popen(
            [sys.executable, *command],
            cwd=ROOT,
            env=environment(data, PORT="0"),
            stdout=out,
            stderr=out,
            start_new_session=True,
        )
    try:
        url = wait_for(lambda: re.search(r"http://127\.0\.0\.1:\d+", log.read_text()), "an address")[0]
        game = start_game(*(Visitor(over_http(url)).register(login) for login in ("ada", "bo")))
        version = game.play(**TOUCH_NOTHING)["version"]
        assert game.shooter.get(f"{TABLE}get_status?since={version}&wait=0.1").json["unchanged"]
    finally:
        end_group(process)


def test_a_game_its_sessions_and_their_tokens_survive_a_crash(server):
    game = start_game(server.visitor().register("ada"), server.visitor().register("bo"))
    game.shoot(**TOUCH_NOTHING)
    server.stop()
    server.start()
    assert game.players[1].do(TABLE + "shot_result", **game.true_report())["foul"]["reason"] == "no_contact"
    assert len(game.shooter.get("/api/pool/tables").json["tables"]) == 1


@pytest.fixture
def launched(tmp_path):
    with Server(tmp_path) as running:
        yield running


def test_sigterm_stops_the_server_cleanly(launched):
    launched.process.send_signal(signal.SIGTERM)
    assert launched.process.wait(30) == 0
    assert f"Data folder: {launched.data}\n" in launched.process.stdout.read()
    assert "Traceback" not in launched.log.read_text()


def test_commands_work_with_their_standard_streams_closed(tmp_path):
    server = Server(tmp_path)
    [server.port] = free_ports(1)
    closed = ["sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", server.command]
    assert subprocess.call([*closed, "simulate"]) == 0
    process = subprocess.Popen(
        [*closed, "serve", "--port", str(server.port)], env=server.env, start_new_session=True
    )
    try:
        wait_for(lambda: server.visitor().get("/healthz").status == 200, "the server")
    finally:
        end_group(process)


def test_each_hall_makes_its_own_secret_key(server, tmp_path):
    (tmp_path / "second").mkdir()
    with Server(tmp_path / "second") as second:
        keys = [(each.data / "secret.key").read_text() for each in (server, second)]
    assert (len(keys[0]), keys[0] == keys[1]) == (64, False)


def test_the_audit_command_exits_zero_only_if_the_books_hold(server):
    server.visitor().register("ada")
    assert (server.run("audit").stdout.splitlines()[-1], server.audit()) == ("The books hold.", True)
    (server.data / "1/stankonta.txt").write_text("999")
    assert ("1/stankonta.txt says 999" in server.run("audit").stdout, server.audit()) == (True, False)


def test_the_audit_refuses_a_folder_without_a_hall(tmp_path):
    server = Server(tmp_path)
    assert "there is no hall in" in refusal(server, "audit")
    assert not server.data.exists()


def test_a_busy_port_is_one_clear_line(server):
    assert "Address already in use" in refusal(server, "serve", "--port", str(server.port))


def test_an_unusable_data_folder_is_one_clear_line(tmp_path):
    (tmp_path / "data").write_text("a file in the folder's place")
    assert "cannot write to the data folder" in refusal(Server(tmp_path), "serve", "--port", "0")


def test_a_bad_setting_is_one_clear_line(tmp_path):
    server = Server(tmp_path, BANDE_PASSWORD_ROUNDS="many")
    assert "BANDE_PASSWORD_ROUNDS must be" in refusal(server, "serve", "--port", "0")


@pytest.mark.parametrize("command", [["audit"], ["serve", "--port", "0"]])
def test_a_newer_format_is_one_clear_line(tmp_path, data, command):
    data.mkdir()
    (data / "format.json").write_text('{"format": 3}')
    assert "the data is in format 3" in refusal(Server(tmp_path), *command)
