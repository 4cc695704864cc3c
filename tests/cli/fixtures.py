"""For tests that run the script, whichever package does its work."""

import json

import pytest

from poker_plugin.cli import main


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run(capsys):
    def lines(arguments):
        assert main([*arguments.split(), "--json"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return lines


@pytest.fixture
def refusal(capsys):
    def line(arguments):
        assert main(arguments.split()) == 2
        out, error = capsys.readouterr()
        assert (out, error.count("\n")) == ("", 1)
        return error

    return line
