"""The tests of the books and of staff's commands, run with the testing kit on a database server."""

import json
import sys

import pytest

from tests.docs.pages import ROOT
from tests.server.databases import SERVERS
from tests.server.harness import run

TESTS = [
    *("tests/store/test_ledger.py", "tests/store/test_flows.py", "tests/store/test_lost_banks.py"),
    "tests/commands/test_staff.py",
]


@pytest.mark.server
@pytest.mark.parametrize("kind", SERVERS, ids=lambda kind: kind.title)
def test_they_pass_there(kind):
    exec(kind.or_skip(migrated=False).settings, given := {"DATABASES": {}})
    options = "--ds", "tests.store.on_a_server", "-p", "no:cacheprovider", "-q"
    database = json.dumps(given["DATABASES"]["default"])
    result = run(
        sys.executable,
        "-m",
        "pytest",
        *options,
        *TESTS,
        cwd=ROOT,
        POKER_DATABASE=database,
        PYTHONOPTIMIZE="",
    )
    assert " passed" in result.stdout.splitlines()[-1]
