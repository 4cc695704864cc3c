import json

import pytest

from poker_plugin.cli import main


@pytest.fixture
def replay(capsys):
    """The exit status of `poker-plugin replay --json`, and its lines."""

    def run(*arguments):
        status = main(["replay", "--json", *map(str, arguments)])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run
