import json
import sys

import pytest

from poker_plugin.cli import main, solve
from poker_plugin.lab import one_card_solver


@pytest.fixture
def small_table(monkeypatch):
    # Bets of more than six antes are never made, and take most of the solver's time.
    in_full = one_card_solver.solve
    monkeypatch.setattr(one_card_solver, "solve", lambda ante, cap: in_full(ante, min(cap, 600)))
    monkeypatch.setattr(one_card_solver, "SPOTS", [(100, 50), (100, 600)])
    monkeypatch.setattr(solve, "_SOME_ANTES", [500])


def test_solve_writes_a_table_and_measures_that_one(small_table, tmp_path, capsys):
    out = tmp_path / "table.json"
    assert main(["solve", "one-card", "--out", str(out)]) == 0
    assert [row["cap"] for row in json.loads(out.read_text())] == [50, 600]
    printed = capsys.readouterr().out
    assert all(figure in printed for figure in ("0.13638399", "683/845", "564/845"))
    # With only two rows it must show a leak that the shipped table does not have.
    assert float(printed.split("leaks at most ")[1].split()[0]) > 0.001


def test_solve_says_in_one_line_when_it_cannot_write(small_table, tmp_path, capsys):
    assert main(["solve", "one-card", "--out", str(tmp_path)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert tmp_path.name in line


def test_without_scipy_solve_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "scipy.optimize", None)
    assert main(["solve", "one-card"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert 'pip install ".[lab]"' in line
