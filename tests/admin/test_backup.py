import os
import shutil
import threading
import zipfile
from contextlib import suppress
from itertools import product
from unittest.mock import ANY

import pytest

from admin import archive
from app import main, open_hall
from game.hall.money.audit import audit
from game.store import Document
from game.store.disk import Disk
from game.web.config import Config, SetupError
from tests.pool.players import TOUCH_NOTHING, start_game
from tests.server import Server
from tests.visitor import TABLE
from tests.web.routes import documents


@pytest.fixture
def bande(monkeypatch, capsys):
    """Runs the command on a data folder, and gives its exit status and output."""

    def run(folder, *arguments):
        monkeypatch.setenv("BANDE_DATA", str(folder))
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return stop.value.code, "".join(capsys.readouterr())

    return run


@pytest.fixture
def saved(bande, ada, data, tmp_path):
    assert bande(data, "backup", tmp_path)[0] == 0
    [path] = tmp_path.glob("bande-*.zip")
    return path


def test_a_restored_hall_has_every_document(bande, saved, hall, tmp_path):
    status, output = bande(tmp_path / "new", "restore", saved)
    assert (status, output.splitlines()[-1]) == (0, "The books hold.")
    restored = documents(open_hall(Config(data=tmp_path / "new")))
    assert {**restored, "admin/backup.json": ANY} == {**documents(hall), "uptime.json": ANY}
    assert saved.stat().st_mode & 0o077 == 0


def test_a_path_that_the_terminal_cannot_spell_is_escaped(bande, ada, data, tmp_path):
    status, output = bande(data, "backup", tmp_path / "caf\udce9.zip")
    assert (status, output.endswith("caf\\udce9.zip\n")) == (0, True)


def test_backups_taken_while_coins_move_all_balance(server, tmp_path):
    ada, bo = server.visitor().register("ada"), server.visitor().register("bo")
    enough = threading.Event()

    def play():
        players = [ada, bo]
        while not enough.is_set():
            players.reverse()
            start_game(*players)
            for player in players:
                player.do(TABLE + "leave")

    player = threading.Thread(target=play)
    player.start()
    ledgers, number = set(), 0
    try:
        while len(ledgers) < 8 and player.is_alive():
            number += 1
            archive.write(server.hall().store, tmp_path / "copy.zip")
            copy = open_hall(Config(data=tmp_path / f"copy{number}"))
            archive.restore(copy.store, archive.read(tmp_path / "copy.zip"))
            assert audit(copy).problems == []
            ledgers.add(copy.store.read("1/ledger.json"))
    finally:
        enough.set()
        player.join()
    assert len(ledgers) == 8


def test_a_game_goes_on_in_a_hall_restored_long_after(bande, ada, bo, data, clock, tmp_path):
    clock.now = 1_000_000_000.0
    game = start_game(ada, bo)
    game.shoot(**TOUCH_NOTHING)
    report = game.true_report()
    bande(data, "backup", tmp_path / "copy.zip")
    (tmp_path / "new").mkdir()
    restored = Server(tmp_path / "new")
    assert restored.run("restore", str(tmp_path / "copy.zip")).returncode == 0
    with restored:
        returning = restored.visitor()
        returning.log_in("ada")
        status = returning.do(TABLE + "shot_result", **report)
    assert (status["state"], status["pot"], status["foul"]["reason"]) == ("playing", 100, "no_contact")


def test_nothing_is_ever_overwritten(bande, saved, hall, data, tmp_path):
    before = documents(hall), saved.read_bytes()
    for arguments, cause in [
        (("restore", saved), "not empty"),
        (("backup", saved), "exists already"),
        (("backup", data), "does not belong in the data folder"),
        (("backup", tmp_path / "absent/copy.zip"), "there is no folder"),
        (("restore", tmp_path / "absent.zip"), "No such file"),
    ]:
        status, output = bande(data, *arguments)
        assert (status, cause in output, output.count("\n")) == (1, True, 1), output
    assert (documents(hall), saved.read_bytes()) == before


def test_a_folder_with_other_files_in_it_is_not_empty(bande, saved, tmp_path):
    stray = tmp_path / "other/1/stankonta.txt"
    stray.parent.mkdir(parents=True)
    stray.write_text("7")
    status, output = bande(tmp_path / "other", "restore", saved)
    assert (status, "not empty" in output, stray.read_text()) == (1, True, "7")


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"format.json": '{"format": 1}', "../outside": ""}, "it holds '../outside'"),
        ({"photo.jpg": ""}, "it has no format.json"),
        ({"format.json": '{"format": 3}'}, "format 3"),
    ],
)
def test_a_foreign_archive_is_refused_before_anything_is_written(bande, tmp_path, data, entries, cause):
    with zipfile.ZipFile(tmp_path / "other.zip", "w") as zipped:
        for name, content in entries.items():
            zipped.writestr(name, content)
    status, output = bande(data, "restore", tmp_path / "other.zip")
    assert (status, cause in output, data.exists()) == (1, True, False)


def test_a_truncated_backup_is_refused(bande, saved, tmp_path):
    saved.write_bytes(saved.read_bytes()[:-200])
    assert "is not a whole backup" in bande(tmp_path / "new", "restore", saved)[1]


def test_a_backup_with_any_one_byte_changed_is_read_whole_or_refused(tmp_path):
    path, contents = tmp_path / "hall.zip", {"format.json": b'{"format":2}', "1/stankonta.txt": b"10"}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as zipped:
        for key, content in contents.items():
            zipped.writestr(key, content)
    whole = path.read_bytes()
    for at, byte in product(range(len(whole)), b"\x00\x0c\xf2"):
        path.write_bytes(whole[:at] + bytes([byte]) + whole[at + 1 :])
        with suppress(SetupError):
            assert archive.read(path) == contents, (at, byte)


def restored(bande, tmp_path, source="hall.zip"):
    status, output = bande(tmp_path / "new", "restore", tmp_path / source)
    assert status == 0, output
    return documents(open_hall(Config(data=tmp_path / "new")))


def test_stray_files_are_named_and_left_out_and_a_document_may_have_any_size(bande, ada, data, tmp_path):
    for name in ("bande.log", "large.json"):
        (data / name).write_bytes(b" " * 17 * 2**20)
    os.mkfifo(data / "pipe")
    status, output = bande(data, "backup", tmp_path / "hall.zip")
    assert (status, output.splitlines()[0]) == (0, "Left out, as no part of the hall: bande.log, pipe")
    assert restored(bande, tmp_path).keys() & {"bande.log", "large.json"} == {"large.json"}


def test_a_zip_of_the_folder_itself_is_restored_too(bande, ada, data, tmp_path):
    (data / "bande.log").write_bytes(b" " * 17 * 2**20)
    shutil.make_archive(tmp_path / "hall", "zip", tmp_path, data.name)
    assert restored(bande, tmp_path)["1/stankonta.txt"] == b"1000\n"


@pytest.mark.parametrize(("key", "status"), [("format.json", 0), ("_journal/manifest.json", 1)])
def test_damage_that_stops_the_hall_stops_no_audit_and_a_restore_mends_it(
    bande, ada, hall, data, tmp_path, key, status
):
    before = documents(hall)
    (data / key).write_text("{")
    assert f"{key} is damaged" in bande(data, "reset-admin-password")[1]
    assert bande(data, "audit")[0] == 0
    assert bande(data, "backup", tmp_path / "hall.zip")[0] == status
    assert restored(bande, tmp_path) == {**before, "uptime.json": ANY}


def test_a_commit_that_was_cut_short_is_wholly_in_the_backup(hall, data, monkeypatch):
    rename = Disk.rename

    def die_halfway(disk, source, target):
        if target.endswith("/b.json"):
            raise KeyboardInterrupt
        rename(disk, source, target)

    monkeypatch.setattr(Disk, "rename", die_halfway)
    with pytest.raises(KeyboardInterrupt):
        hall.store.transact(lambda tx: [tx.put(Document(f"{name}.json", int), 1) for name in "ab"])
    assert archive.documents(hall.store).keys() >= {"a.json", "b.json"}
    assert not (data / "b.json").exists()
