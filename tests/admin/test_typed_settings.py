"""Settings and files as people type and save them: read as meant, or refused with the cause."""

import codecs
import json

import pytest

from game.realm import calendar
from game.web.config import SetupError, from_environment
from tests.admin.panel import carry_out, screen, words
from tests.visitor import PASSWORD

PLAIN = {
    "BANDE_DATA": "/srv/the hall",
    "BANDE_DATABASE_URL": "postgresql://bande:secret@db/hall",
    "BANDE_LICENSED_HOSTS": "example.org, .example.net",
    "BANDE_PROXIES": "1",
    "BANDE_MACE_PORT": "off",
    "BANDE_LIMIT_LOGIN": "9 per 5 minutes",
}


@pytest.mark.parametrize("form", ["{}\r", " {} ", "{}\xa0", "\ufeff{}", '"{}"\r', "'{}'", "“{}”"])
def test_what_a_file_of_settings_adds_to_a_value_is_taken_off(form):
    assert from_environment({name: form.format(text) for name, text in PLAIN.items()}) == from_environment(
        PLAIN
    )


def test_an_empty_line_from_windows_is_the_default_and_a_password_keeps_its_quotes():
    assert from_environment(dict.fromkeys([*PLAIN, "BANDE_ADMIN_PASSWORD"], "\r")) == from_environment({})
    assert from_environment({"BANDE_ADMIN_PASSWORD": '"open sesame"\r'}).admin_password == '"open sesame"'


def test_a_variable_that_no_shell_has_expanded_is_expanded(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert from_environment({"BANDE_DATA": "$HOME/hall"}).data == tmp_path / "hall"


@pytest.mark.parametrize(
    "text", ["$NOWHERE/hall", "/srv/hall # the data", "$" + "x" * 300, "/srv/hall\rBANDE_PROXIES=1"]
)
def test_what_cannot_be_meant_as_a_folder_is_refused(text):
    with pytest.raises(SetupError, match="BANDE_DATA must be a folder's path and nothing else"):
        from_environment({"BANDE_DATA": text})


def test_a_hall_that_grew_in_the_misread_folder_is_not_left_behind(hall, data):
    misread = data.rename(f"{data}\r")
    with pytest.raises(SetupError, match=r"there is a hall in a folder named '.*data\\r'; rename it"):
        from_environment({"BANDE_DATA": str(misread)})


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("\ufeffBANDE_DATA", "BANDE_DATA"),
        ("bande_data", "BANDE_DATA"),
        ("BANDE_DATA_DIR", "BANDE_DATA"),
        ("BANDE_DATABASE", "BANDE_DATABASE_URL"),
        ("BANDE_PROXY", "BANDE_PROXIES"),
        ("BANDE_LICENCED_HOSTS", "BANDE_LICENSED_HOSTS"),
    ],
)
def test_a_misspelt_setting_is_refused(name, meant):
    with pytest.raises(SetupError, match=rf"did you mean {meant}\?"):
        from_environment({name: "1"})


def test_what_other_programs_set_is_no_misspelling():
    others = ("BANDE_PORT", "BANDE_SERVICE_HOST", "BANDE_PORT_8000_TCP", "BANDE_DB_PORT", "BANDE_MIGRATE_TO")
    assert from_environment(dict.fromkeys(others, "1")) == from_environment({})


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("europe/berlin", "Europe/Berlin"),
        ("Berlin", "Europe/Berlin"),
        ("america / new york", "America/New_York"),
    ],
)
def test_a_time_zone_is_read_as_meant(admin, hall, typed, zone):
    carry_out(admin, "/realm-days", zone=typed, minutes="1440")
    assert calendar.load(hall.store).current.zone == zone


def test_an_offset_is_not_taken_for_the_zone_with_the_opposite_sign(admin):
    assert "no such time zone" in words(admin.submit("/admin/realm-days", zone="GMT+1", minutes="1440"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_files_saved_on_windows_are_read(ada, visitor, data, encoding):
    (data / "settings.json").write_text('{"name": "Café", "starting_balance": 7}')
    for file in data.rglob("*.json"):
        file.write_bytes(codecs.encode(file.read_text() + "\r\n", encoding))
    assert (ada.balance(), visitor().register("bo").balance()) == (1000, 7)
    assert "Café" in ada.get("/").text


@pytest.mark.parametrize(
    "edit", [{"starting_balance": -5}, {"starting_balance": 10**16}, {"name": " "}, {"registration": False}]
)
def test_an_impossible_setting_is_named_and_makes_no_wallet(admin, guest, data, edit):
    (data / "settings.json").write_text(json.dumps(edit))
    assert guest().post("/api/register", login="ada", password=PASSWORD).refusal == (503, "damaged")
    assert f"{next(iter(edit))}`" in screen(admin, "/files")


def test_a_negative_counter_gives_out_no_negative_number(ada, visitor, data):
    (data / "counters/accounts.json").write_text("-5")
    assert visitor().register("bo").uid == "2"
