"""What `bande` says about how to call it."""

import pytest

from app import main


def said(capsys, *arguments):
    with pytest.raises(SystemExit):
        main(list(arguments))
    return " ".join("".join(capsys.readouterr()).split())


def test_the_list_of_commands_has_whole_sentences(capsys):
    listed = said(capsys, "--help")
    assert "backup Copy the hall into a zip file, or a dated one in a folder. health" in listed
    assert "..." not in listed.partition("Commands:")[2]


def test_a_bad_port_from_the_environment_is_traced_to_it(capsys, monkeypatch):
    monkeypatch.setenv("PORT", "eighty")
    assert "'PORT'" in said(capsys, "health")
