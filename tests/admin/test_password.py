import pytest

from admin import password
from game.store import Damaged
from tests.server import ADMIN_PASSWORD, Server


def test_the_first_password_comes_from_the_setting_and_only_its_hash_is_kept(hall, data):
    assert (data / "admin.hash").read_text().startswith("$2b$")
    assert password.check(hall, ADMIN_PASSWORD)
    assert password.needs_changing(hall.store)
    password.change(hall, ADMIN_PASSWORD, "one of my own")
    password.install(hall, ADMIN_PASSWORD)
    assert (password.check(hall, ADMIN_PASSWORD), password.needs_changing(hall.store)) == (None, False)


def test_without_the_setting_one_is_printed_once_and_a_command_resets_it(tmp_path):
    with Server(tmp_path, BANDE_ADMIN_PASSWORD="") as server:
        first = [server.process.stdout.readline() for _ in range(2)][-1].split()[-1]
    assert password.check(server.hall(), first)
    assert first not in server.log.read_text()
    assert password.install(server.hall(), None) is None

    second = server.run("reset-admin-password").stdout.split()[-1]
    assert [bool(password.check(server.hall(), each)) for each in (first, second)] == [False, True]


def test_an_unusable_first_password_is_one_clear_line(tmp_path):
    run = Server(tmp_path, BANDE_ADMIN_PASSWORD="tiny").run("serve", "--port", "0", timeout=60)
    assert (run.returncode, run.stderr) == (1, "Error: BANDE_ADMIN_PASSWORD needs 8 characters to 72 bytes\n")


def test_a_hash_file_may_be_saved_by_a_windows_editor_but_not_emptied(hall, data):
    file = data / "admin.hash"
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().strip() + b"\r\n")
    assert password.check(hall, ADMIN_PASSWORD)
    file.write_text("")
    with pytest.raises(Damaged, match=r"admin\.hash"):
        password.check(hall, "")
