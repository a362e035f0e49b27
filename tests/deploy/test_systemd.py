"""The unit is checked, and its command is run. It is not started by systemd, so its sandbox is not tried."""

import re
import subprocess
import sys

from tests import needs
from tests.deploy.checkout import adapted
from tests.deploy.hosting import Site, free_ports, running


def unit(folder, port=8000):
    replacements = {"/opt/bande/.venv": sys.prefix, "/var/lib/bande": folder / "data", "8000": port}
    replacements["MACE_PORT=8001"] = "MACE_PORT=0"
    (folder / "bande.service").write_text(adapted("deploy/bande.service", replacements))
    return folder / "bande.service"


def analyze(*arguments):
    command = [needs.program("systemd-analyze"), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    verdict = analyze("verify", unit(tmp_path))
    assert verdict.returncode == 0, verdict.stderr
    assert "bande.service" not in verdict.stderr  # A misspelt directive is only a warning.


def test_systemd_rates_its_exposure_at_most_2_of_10(tmp_path):
    verdict = analyze("security", "--offline=true", "--threshold=20", unit(tmp_path))
    assert verdict.returncode == 0, verdict.stdout


def test_its_command_serves_prints_the_password_and_stops_cleanly(tmp_path):
    (port,) = free_ports(1)
    text = unit(tmp_path, port).read_text()
    command = re.search(r"^ExecStart=(.*)", text, re.MULTILINE)[1].split()
    settings = dict(re.findall(r"^Environment=(\w+)=(.*)", text, re.MULTILINE))
    with running(command, port, tmp_path, settings) as process:
        assert Site(f"http://127.0.0.1:{port}", tmp_path / "data", tmp_path).get("/healthz").status == 200
    assert process.returncode == 0
    assert "(shown only once)" in (tmp_path / "error.log").read_text()


def test_the_unit_lets_the_hall_reach_push_services(tmp_path):
    assert "IPAddressDeny" not in unit(tmp_path).read_text()
