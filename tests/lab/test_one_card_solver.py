import json
from importlib.resources import files

import pytest

from poker_plugin.games.one_card.dealer import Spot
from poker_plugin.games.one_card.shark import shipped
from poker_plugin.lab import one_card_solver
from poker_plugin.lab.one_card_solver import leaks
from tests.games.one_card.hands import leak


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


def test_the_sweep_agrees_with_a_best_response_made_afresh():
    swept = list(leaks(shipped(), 466))
    assert [each.cap for each in swept] == list(range(1, 1535))
    assert all(antes == leak(Spot(ante, cap, cap)) for antes, ante, cap in swept[::73])
