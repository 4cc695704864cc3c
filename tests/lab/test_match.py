from pathlib import Path
from random import Random
from statistics import mean, stdev

import pytest

from poker_plugin.bots.poker.evolved import Evolved
from poker_plugin.bots.poker.players import BASELINES
from poker_plugin.engine.protocol import Action
from poker_plugin.engine.variant import Street, Variant
from poker_plugin.lab.poker import arena, duplicate, push_fold
from poker_plugin.lab.poker.expectation import expected
from poker_plugin.lab.poker.local_best_response import LocalBestResponse
from tests.bots.spots import heads_up, shark


def test_a_match_adds_up_to_zero_and_is_the_same_in_any_number_of_processes(run, monkeypatch):
    monkeypatch.setattr(duplicate, "SITTING", 60)
    lines = run("match shark caller random --hands 200 --seed 1")
    assert [(line["bot"], line["hands"]) for line in lines] == [
        ("shark", 201),
        ("caller", 201),
        ("random", 201),
    ]
    assert sum(line["bb_per_100"] for line in lines) == pytest.approx(0, abs=0.02)
    assert run("match shark caller random --hands 200 --seed 1 --jobs 2") == lines
    assert run("match shark caller random --hands 200 --seed 2") != lines


@pytest.mark.parametrize("bots", ["caller caller", "random " * 6, "novice novice"])
def test_duplicate_deals_cancel_all_luck_between_equals(run, bots):
    lines = run(f"match {bots} --hands 60 --seed 1")
    assert {(line["bb_per_100"], line["ci95"]) for line in lines} == {(0, 0)}


def test_the_interval_is_as_wide_as_the_spread_between_seeds(run):
    lines = [run(f"match random raiser --hands 200 --seed {seed}")[0] for seed in range(40)]
    spread = stdev(line["bb_per_100"] for line in lines)
    assert mean(line["ci95"] for line in lines) == pytest.approx(1.96 * spread, rel=0.3)


def test_one_deal_has_no_interval(run):
    assert run("match caller raiser --hands 1 --limit fixed-limit --stack 20")[0]["ci95"] is None


@pytest.mark.parametrize("baseline", BASELINES)
def test_the_shark_beats_each_baseline(run, baseline):
    won, _ = run(f"match shark {baseline} --hands 1000 --seed 1")
    assert won["bb_per_100"] - won["ci95"] > 150


DUEL = Variant("duel", "Duel", (Street(down=5),), max_seats=2)


def bets_too_much(view, options, rng):
    return Action("raise", 10**6)


def returns_a_word(view, options, rng):
    return "call"


def test_an_owners_policy_and_variant_are_named_by_their_paths_in_any_process(run):
    Path("tricks").mkdir()
    Path("tricks/own.py").write_text(
        "from poker_plugin.bots import Action\n"
        "from poker_plugin.variants import Street, Variant\n"
        "SHOWDOWN = Variant('showdown', 'Showdown', (Street(down=5),))\n"
        "def folder(view, options, rng): return Action('fold')\n"
    )
    match = "match tricks.own.folder raiser --hands 20 --seed 1 --variant tricks.own.SHOWDOWN"
    assert [run(f"{match} --jobs {jobs}")[0]["bb_per_100"] for jobs in (1, 2)] == [-75, -75]


def test_a_name_after_a_level_is_another_player(run):
    assert run("match shark:Cog shark --hands 40 --seed 1")[0]["ci95"] > 0


MISTAKES = {
    "shark": "2 to 6 bots, not 1",
    "shark " * 7: "2 to 6 bots, not 7",
    "shark sharc": "there is no bot 'sharc': choose from caller, raiser",
    "shark gone.json": "cannot read the genome gone.json",
    "lbr caller": "caller has no genome",
    "lbr lbr": "exactly one other bot",
    "lbr shark shark": "exactly one other bot",
    "lbr shark --variant omaha": "lbr plays only holdem",
    "shark caller --variant horse": "'horse' is not one variant: choose from holdem, omaha",
    "shark caller --variant json.loads": "json has no Variant called 'loads'",
    f"shark caller caller --variant {__name__}.DUEL": "Duel seats at most 2, not 3",
    "shark world.gone.miser": "world.gone could not be loaded: ModuleNotFoundError",
    "shark json.miser": "json has no function 'miser'",
    "shark json.loads": "json.loads failed: TypeError",
    f"shark {__name__}.bets_too_much": "bets_too_much made no legal move: ",
    f"shark {__name__}.returns_a_word": "it returned a str, not an Action",
    "shark caller --stack 0": "--stack must be a whole number from 2",
}


@pytest.mark.parametrize(("arguments", "cause"), MISTAKES.items())
def test_a_mistake_gets_one_line(refusal, arguments, cause):
    assert cause in refusal(f"match {arguments} --hands 10")


def test_the_local_best_response_finds_that_a_genome_folds_too_much(run):
    """It wins more than the 100 that the shark is allowed to lose, by more than its interval."""
    genes = {name: 0.2 for name in vars(shark()) if name.endswith("_defence")}
    genes |= {name: 0 for name in vars(shark()) if name.startswith("adapt")}
    genes |= {"preflop_defence": 2, "preflop_call_margin": -0.1, "call_margin": 0.25}
    Path("timid.json").write_text(shark(bet_respect=4, raise_respect=6, **genes).to_json(""))
    won = run("match lbr timid.json --hands 800 --seed 1")[0]
    assert won["bb_per_100"] - won["ci95"] > 100


def test_the_local_best_response_tracks_the_range_that_it_faces():
    """Third pair beats a bet that is often a bluff, and not one that never is."""
    moves = "raise 25, call, check, check, check, check, check, bet 60"
    asked = heads_up(moves, big="8c 3h", board="As Kd 8s 5h 2c").asked()
    honest = shark(river_bluffs=0, river_bet_equity=0.8, position_bonus=0)
    bluffer = shark(river_bluffs=3, river_bet_equity=0.6)
    verbs = [
        LocalBestResponse(each, sizes=())(*asked, Random(1)).verb for each in (honest, bluffer)
    ]
    assert verbs == ["fold", "call"]


@pytest.mark.parametrize("others", [["shover"], ["raiser", "caller"]])
def test_trainings_estimate_agrees_with_real_hands(others):
    """The genome does not adapt, so that both ways meet the same player."""
    genome = shark(**{name: 0 for name in vars(shark()) if name.startswith("adapt")})
    table, rng = [Evolved(genome), *map(BASELINES.get, others)], Random(1)
    stakes, seats = arena.Stakes(8), len(table)
    real = duplicate.sit(table, 600, "a", stakes).won[:, 0]
    estimates = [
        expected(seat, position, table[-seat:] + table[:-seat], rng.random())
        for position in [arena.deal(arena.shuffled(rng), [()] * seats, stakes) for _ in range(150)]
        for seat in range(seats)
    ]
    error = (real.var() / len(real) + stdev(estimates) ** 2 / len(estimates)) ** 0.5
    assert abs(mean(estimates) - real.mean()) < 3 * error < 0.6


@pytest.mark.parametrize("blinds", [3, 10])
def test_no_best_response_gains_on_the_push_or_fold_equilibrium(blinds):
    strategy, value = push_fold.solve(blinds)
    assert push_fold.worst_cases(strategy, blinds) == pytest.approx((value, -value), abs=1e-7)


def test_the_shark_is_near_the_equilibrium_at_ten_big_blinds(run):
    (figures,) = run("solve push-fold shark --stack 10")
    assert figures["nash"] == pytest.approx([0.583, 0.374], abs=0.001)
    assert min(figures["gives_up"]) >= 0
    assert sum(figures["gives_up"]) < 0.01
    Path("tight.json").write_text(shark(shove_range=0.25).to_json(""))
    assert min(run("solve push-fold tight.json")[0]["gives_up"]) > 0.02
