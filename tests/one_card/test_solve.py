import json
import sys
from importlib.resources import files

import pytest

from poker_plugin.cli import main, solve
from poker_plugin.games.one_card.dealer import Spot
from poker_plugin.games.one_card.shark import shipped
from poker_plugin.lab import one_card_solver


@pytest.mark.parametrize(("cap", "value"), [(50, 0.075), (100, 0.103), (200, 0.125), (400, 0.136)])
def test_opening_is_worth_less_with_short_stacks(cap, value):
    assert one_card_solver.solve(100, cap).value == pytest.approx(value, abs=0.001)


def test_the_equilibrium_bets_more_against_a_lower_card():
    row = one_card_solver.table_row(100, 600)
    assert [bet for _seen, bet, _chance in row.bets] == [478, 192, 103, 56, 26, 5]
    assert dict(row.bluffs) == pytest.approx(dict(shipped().row(Spot(100, 600, 600)).bluffs))


def test_the_shipped_table_has_the_rows_that_the_solver_makes():
    rows = json.loads(files("poker_plugin.games.one_card").joinpath("shark.json").read_text())
    assert [(row["ante"], row["cap"]) for row in rows] == one_card_solver.SPOTS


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
