"""A version names one state of the code."""

import re
import shutil
import subprocess

import pytest

from poker_plugin import __version__
from poker_plugin.cli import main
from tests.docs.pages import ROOT

SHIPPED = ["poker_plugin", "commands", "typeclasses", "setup.cfg"]
pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")


def git(root, *arguments):
    return subprocess.check_output(["git", *arguments], cwd=root, text=True).splitlines()


def changed_since_release(root, version):
    """A version is released by the commit that adds its database to the tests."""
    if not (root / ".git").exists():
        return set()
    named = re.compile(rf"{re.escape(version)}(?!\.?\d)")
    kept = [path for path in root.glob("tests/**/*.sql.gz") if named.match(path.name)]
    # A database that has been moved counts from where it was first added.
    log = ["log", "--follow", "--diff-filter=A", "--format=%H", "--"]
    commits = [commit for path in kept for commit in git(root, *log, path)]
    diff = ["diff", "--name-only"]
    return {name for commit in commits for name in git(root, *diff, commit, "--", *SHIPPED)}


def test_the_script_prints_it(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"poker-plugin {__version__}\n"


def test_changed_code_does_not_ship_under_a_released_version():
    assert not changed_since_release(ROOT, __version__), "raise poker_plugin.__version__"


def test_a_change_after_a_release_is_caught(tmp_path):
    git(tmp_path, "init", "--quiet")
    for name in ("commands/old.py", "tests/1.0.10.sql.gz", "commands/new.py", "tests/test_new.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(name)
        git(tmp_path, "add", ".")
        git(
            tmp_path, "-c", "user.name=test", "-c", "user.email=t@example.com", "commit", "-m", name
        )
    assert changed_since_release(tmp_path, "1.0.10") == {"commands/new.py"}
    assert not changed_since_release(tmp_path, "1.0.1")
