import io
import shutil
import subprocess
import sys
import zipfile

from tests.admin.panel import log_in, screen
from tests.deploy.apache import passenger_host
from tests.deploy.checkout import SOURCE

ENTRY = SOURCE / "deploy/passenger_wsgi.py"


def test_a_staked_game_is_played_through_passenger_under_a_sub_path(packages):
    with passenger_host(packages) as site:
        site.play_a_staked_game()
        assert 'src="/spiele/static/' in site.get("/").text
        assert site.get("/static/hall/link.js").status == 200
        assert [site.get(path).status for path in ("/app.py", "/.git/config", "/baza/notes")] == [404] * 3
        assert "Admin password (shown only once)" in (site.folder / "error.log").read_text()


def test_a_copy_at_the_top_serves_from_the_systems_python_with_the_data_inside_the_checkout(packages):
    with passenger_host(packages, panel=ENTRY.read_text()) as site:
        site.play_a_staked_game()
        assert (site.data / ".htaccess").read_text() == "Require all denied\n"
        assert not (site.folder / "baza").exists()
        log = (site.folder / "error.log").read_text()
        admin = log_in(site.visitor(), log.partition("(shown only once): ")[2].split()[0])
        assert (
            "1/account.json" in zipfile.ZipFile(io.BytesIO(admin.submit("/admin/backup").content)).namelist()
        )
        assert "None yet" not in screen(admin, "/")


def test_a_hall_that_an_earlier_copy_kept_above_the_checkout_is_not_left_behind(hall, data, tmp_path):
    data.rename(tmp_path / "baza")
    (home := tmp_path / "bande").mkdir()
    shutil.copy(SOURCE / "app.py", home)
    command = [sys.executable, shutil.copy(ENTRY, home)]
    run = subprocess.run(command, env={}, capture_output=True, text=True, check=False)
    assert f"there is a hall in {tmp_path / 'baza'}; set BANDE_DATA" in run.stderr
