"""The backup as a download, and what the overview says of storage."""

import io
import re
import tracemalloc
import zipfile
from contextlib import closing

import pytest

from admin import archive, storage
from app import create_app
from game.store import Document
from game.web.config import from_environment
from tests.admin.panel import screen
from tests.formats.busy_hall import fill
from tests.server import environment
from tests.visitor import Visitor, through_app


def files_shown(admin):
    return int(re.search(r"(?:Files|Documents) ([\d,]+) Space used", screen(admin, "/"))[1].replace(",", ""))


class TestOnEveryBackEnd:
    @pytest.fixture(params=["files", "sqlite", "postgres", "mariadb"])
    def settings_given(self, request, new_database):
        return {"BANDE_DATABASE_URL": new_database(request.param)}

    def test_a_download_unzipped_into_a_folder_is_the_hall(self, admin, ada, hall, tmp_path):
        assert "Last backup None yet" in screen(admin, "/")
        reply = admin.submit("/admin/backup")
        assert reply.headers["Content-Disposition"] == "attachment; filename=bande-20270115-080000.zip"
        assert re.search("Backup downloaded.*Last backup 2027-01-15 08:00 UTC", screen(admin, "/"))
        zipfile.ZipFile(io.BytesIO(reply.content)).extractall(tmp_path / "new")
        returning = Visitor(through_app(create_app(from_environment(environment(tmp_path / "new")))))
        assert returning.log_in("ada").json["user"]["balance"] == 1000

    def test_the_overview_counts_what_is_stored(self, admin, hall):
        files = files_shown(admin)
        hall.store.transact(lambda tx: tx.put(Document("large.json", str), "x" * 5_000_000))
        assert files_shown(admin) > files
        assert re.search(r"Space used 5\.\d MB", screen(admin, "/"))


def test_every_kind_of_document_goes_into_a_backup(hall, visitor):
    fill(hall, visitor)
    assert archive.documents(hall.store).keys() == set(hall.store.keys())


def test_a_download_that_breaks_off_is_no_backup(app, admin):
    client = app.test_client(use_cookies=False)
    cookies = "; ".join(f"{name}={value}" for name, value in admin.cookies.items())
    with client.post("/admin/backup", headers={"Cookie": cookies, "X-CSRFToken": admin.csrf}) as reply:
        assert next(reply.response).startswith(b"PK")
    assert "Last backup None yet" in screen(admin, "/")


def test_a_hall_that_cannot_commit_still_gives_its_backup(admin, ada, data):
    (data / "_journal/manifest.json").write_text("{")
    with zipfile.ZipFile(io.BytesIO(admin.submit("/admin/backup").content)) as zipped:
        assert zipped.read("1/stankonta.txt") == b"1000\n"


def test_a_large_hall_is_never_in_memory(hall, data, monkeypatch):
    monkeypatch.setattr(archive, "IN_MEMORY_BYTES", 2**20)
    for number in range(100):
        (data / f"{number}.json").write_bytes(hall.rng.randbytes(100_000))
    tracemalloc.start()
    try:
        with closing(archive.Copy(hall.store)) as copy:
            sent = sum(map(len, copy.zipped()))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 3_000_000 < 10_000_000 < sent


def test_a_large_hall_is_counted_now_and_then_and_after_the_page(admin, data, clock, monkeypatch):
    monkeypatch.setattr(storage, "QUICK_FILES", 1)
    clock.now += 1  # The count is kept beside the hall's pulse, which has yet to beat.
    files = files_shown(admin)
    for number in range(50):
        (data / f"{number}.log").touch()
    assert files_shown(admin) == files
    clock.now += storage.KEPT_SECONDS + 1
    assert files_shown(admin) == files
    assert files_shown(admin) >= files + 50
