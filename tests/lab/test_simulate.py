import csv
import json
import subprocess
import sys
from itertools import groupby
from pathlib import Path
from statistics import mean, stdev

import pytest

from poker_plugin.cli import main
from poker_plugin.games.pai_gow.records import COLUMNS, csv_row, csv_text
from poker_plugin.lab import pai_gow_session
from poker_plugin.lab.simulation.runs import SimulatedHand
from poker_plugin.lab.simulation.tally import Tally

GAMES = ["pai-gow", "holdem", "one-card --dealer classic", "stay-or-fold --strategy always"]


@pytest.fixture
def simulate(capsys):
    def summary(arguments):
        assert main(["simulate", "--seed", "1", "--json", *arguments.split()]) == 0
        return json.loads(capsys.readouterr().out)

    return summary


def rows(name):
    return list(csv.DictReader(Path(name).read_text().splitlines()))


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("pai-gow --hands 10000", -0.0190),
        ("pai-gow --hands 10000 --strategy house-way", -0.0618),
        ("stay-or-fold --hands 5000 --strategy always", -5),
        ("one-card --hands 5000 --dealer classic", (683 + 564) / 845 / 2),
        ("holdem --hands 600", 0),
    ],
)
def test_a_mean_is_within_four_standard_errors_of_the_truth(simulate, arguments, expected):
    summary = simulate(arguments)
    assert abs(summary["mean"] - expected) < 4 * summary["stderr"]


@pytest.mark.parametrize(
    "arguments",
    [*GAMES, "pai-gow --system martingale --visits 2", "pai-gow --bank 900 --visits 2"],
)
def test_the_number_of_jobs_changes_nothing(simulate, arguments):
    one, two = (simulate(f"{arguments} --hands 1100 --jobs {n} --out {n}.csv") for n in (1, 2))
    assert one == two
    assert rows("1.csv") == rows("2.csv")


@pytest.mark.parametrize(
    "game", [*GAMES[1:], "holdem --strategy random", "holdem --strategy always"]
)
def test_the_summary_agrees_with_the_rows(simulate, game):
    summary = simulate(f"{game} --hands 120 --out hands.csv")
    nets = [float(row["net"]) for row in rows("hands.csv")]
    assert summary["hands"] == len(nets) == 120
    assert summary["mean"] == pytest.approx(mean(nets))
    assert summary["stderr"] == pytest.approx(stdev(nets) / 120**0.5)
    assert summary["end_bank"] == float(rows("hands.csv")[-1]["bank"]) == pytest.approx(sum(nets))
    runs = [len(list(run)) for lost, run in groupby(net < 0 for net in nets if net) if lost]
    assert summary["losing_streak"] == max(runs)


def test_the_file_is_the_session_as_a_live_table_would_write_it(simulate):
    simulate("pai-gow --hands 30 --bet 10 --fortune 5 --progressive --out session.csv")
    session = pai_gow_session(30, seed=1, bet=10, fortune=5, progressive=1)
    written = csv_text([COLUMNS, *map(csv_row, session.to_dict("records"))])
    assert Path("session.csv").read_text() == written


def test_side_bets_move_the_bank_but_not_the_edge(simulate):
    plain, sides = (simulate(f"pai-gow --hands 300 {more}") for more in ("", "--ace-high 9"))
    assert plain["edge"] == sides["edge"] == -plain["mean"]
    assert plain["net"] != sides["net"]


def test_records_are_built_only_for_a_file(simulate, monkeypatch):
    monkeypatch.delattr("poker_plugin.lab.simulation.pai_gow.game_record")
    assert simulate("pai-gow --hands 50")["hands"] == 50


@pytest.mark.parametrize(
    "game", ["holdem --strategy random", "one-card --strategy fold", "stay-or-fold --strategy fold"]
)
def test_a_run_stops_when_its_bank_is_gone(simulate, game):
    summary = simulate(f"{game} --hands 100000 --bank 12")
    assert summary["hands"] < 100_000
    assert (summary["net"], summary["lowest_bank"]) == (-12, 0)


@pytest.mark.parametrize("limit", ["--hands 1 --bank 5", "--hands 2000 --set min_bet=5"])
def test_the_risk_of_ruin_in_one_round(simulate, limit):
    ruin = simulate(f"pai-gow {limit} --visit 1 --visits 2000")["ruin"]
    # A bank of one bet is ruined by any loss. With no limit, it is taken to be twenty bets.
    assert ruin["visits"] == 2000
    assert ruin["risk"] == pytest.approx({5: 0.2674, 100: 0}[ruin["bank"]], abs=4 * ruin["stderr"])


def test_visits_cut_from_a_run_agree_with_visits_played_apart(simulate):
    bets = "pai-gow --bet 5 --ace-high 25 --visit 100"
    cut, apart = (
        simulate(f"{bets} {more}")["ruin"]
        for more in ("--hands 10000", "--hands 1 --bank 600 --visits 100")
    )
    assert cut["bank"] == apart["bank"]
    assert cut["risk"] == pytest.approx(apart["risk"], abs=4 * 2**0.5 * cut["stderr"])
    assert cut["risk"] > 0.3


@pytest.mark.parametrize("system", ["my_bets.py:twenty", "my_bets:twenty"])
def test_a_system_comes_from_a_file_or_a_module(simulate, system):
    Path("my_bets.py").write_text("def twenty(state):\n    return 20\n")
    simulate(f"pai-gow --hands 3 --system {system} --out session.csv")
    assert [json.loads(row["bet"])["ante"] for row in rows("session.csv")] == [20] * 3


def test_the_bank_is_plotted(simulate):
    simulate("one-card --hands 50 --strategy always --plot bank.png")
    assert Path("bank.png").read_bytes().startswith(b"\x89PNG")


def test_a_long_runs_course_is_thinned_and_stays_true():
    tally = Tally(7)
    for _ in range(20_001):
        tally.add(SimulatedHand(2, 1))
    course = tally.course()
    assert 2000 <= len(course) <= 4002
    assert max(course) == 20_001
    assert all(bank == 7 + 2 * hands for hands, bank in course.items())


def test_the_report_goes_to_standard_output_and_the_bar_does_not(capsys):
    assert main(["simulate", "pai-gow", "--hands", "400", "--seed", "1"]) == 0
    out, err = capsys.readouterr()
    assert out.startswith("pai-gow, strategy best, seed 1: 400 hands.\nHouse edge on the main bet")
    assert "Longest streaks" in out
    assert "Risk of ruin within 200 rounds, from 100 chips" in out
    assert "0/400" in err


MISTAKES = {
    "chess": "invalid choice: 'chess'",
    "pai-gow --hands many": "invalid int value",
    "pai-gow --hands 0": "--hands must be a whole number from 1",
    "pai-gow --seed -1": "the seed must be",
    "pai-gow --jobs 0": "jobs must be",
    "pai-gow --strategy evolved": "no strategy 'evolved': choose from best, house-way",
    "holdem --strategy house-way": "there is no bot 'house-way': choose from caller",
    "stay-or-fold --strategy genome.json": "cannot read the genome genome.json",
    "stay-or-fold --strategy bold": "stay-or-fold has no strategy 'bold'",
    "holdem --bet 5": "--bet is only for pai-gow",
    "holdem --set seats=2": "holdem has no settings",
    "pai-gow --dealer shark": "--dealer is only for one-card",
    "pai-gow --set wheel": "NAME=VALUE",
    "pai-gow --set wheel=top": "wheel is second or lowest",
    "pai-gow --set min-bet=200": "min_bet (200) cannot be more than max_bet (100)",
    "pai-gow --set envy=maybe": "envy is on or off",
    "stay-or-fold --set costs=1,2": "costs is 5 whole numbers",
    "stay-or-fold --set prize=lots": "prize is a whole number",
    "pai-gow --fortune 26": "the fortune bet must be 0, or from 1 to 25",
    "pai-gow --hands 999999999 --out nowhere/a.csv": "cannot write nowhere/a.csv",
    "pai-gow --hands 999999999 --plot nowhere/a.png --out a.csv": "cannot write nowhere/a.png",
    "pai-gow --out .": "cannot write .",
    "pai-gow --plot bank.txt": "must end in one of .png",
    "pai-gow --plot a.png --out a.png": "cannot both go to",
    "pai-gow --system paroli": "no betting system 'paroli'",
    "pai-gow --system absent.py:bet": "absent.py could not be loaded",
    "pai-gow --system math:pi": "math has no function 'pi'",
    "pai-gow --system math:sqrt": "in round 1, the betting system raised TypeError",
    "pai-gow --system sys:exit": "raised SystemExit",
}


@pytest.mark.parametrize(("arguments", "cause"), MISTAKES.items(), ids=MISTAKES)
def test_a_mistake_gets_one_line_and_leaves_no_file(capsys, arguments, cause):
    with pytest.raises(SystemExit, match="2"):
        sys.exit(main(["simulate", "--hands", "5", "--quiet", *arguments.split()]))
    out, err = capsys.readouterr()
    (line,) = err.splitlines()
    assert line.startswith("poker-plugin simulate: ")
    assert cause in line
    assert not out
    assert not list(Path().iterdir())


def test_without_the_extra_the_lab_imports_and_says_what_to_install():
    program = (
        "import sys\n"
        "sys.modules |= dict.fromkeys(['joblib', 'matplotlib', 'pandas', 'scipy', 'tqdm'])\n"
        "import poker_plugin.lab, poker_plugin.cli\n"
        "assert not {'numpy', 'django', 'evennia'} & set(sys.modules)\n"
        "sys.exit(poker_plugin.cli.main(['simulate', 'pai-gow', '--hands', '5']))"
    )
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", program], cwd=root, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2
    assert line.endswith('pip install ".[lab]"')
