import json
from pathlib import Path
from random import Random

import numpy as np
import pytest

from poker_plugin.bots.poker.genome import HoldemGenome
from poker_plugin.bots.stay_or_fold.genome import StayOrFoldGenome
from poker_plugin.cli import main
from poker_plugin.engine.cards import DECK
from poker_plugin.engine.house import PLAYER, Setup
from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.lab import stay_or_fold_value
from poker_plugin.lab.evolution import generations
from poker_plugin.lab.evolution.breed import Breed
from poker_plugin.lab.evolution.faults import FAULTS

SMALL = "evolve stay-or-fold --generations 6 --deals 1000"
TINY = "evolve holdem --generations 2 --deals 1"


@pytest.fixture
def interrupt(monkeypatch, capsys):
    """Ctrl-C, just after the first generation is stored."""

    def stop(arguments):
        write = generations.write_whole

        def write_and_stop(path, text):
            write(path, text)
            raise KeyboardInterrupt

        with monkeypatch.context() as patch:
            patch.setattr(generations, "write_whole", write_and_stop)
            assert main(arguments.split()) == 130
        assert "The same command goes on" in capsys.readouterr().err

    return stop


@pytest.mark.parametrize("genes", [5, 30])
def test_a_breed_climbs_to_a_peak_from_random_genomes(genes):
    breed, peak = Breed([0.5] * genes, 20, (1,)), np.linspace(0.05, 0.95, genes)
    assert np.abs(breed.champion(0.1) - peak).max() > 0.3
    for _ in range(120):
        breed.select([-np.square(each - peak).sum() for each in breed.brood])
    assert np.abs(breed.champion(0.1) - peak).max() < 0.05


@pytest.mark.parametrize("command", [SMALL, TINY])
def test_a_run_that_is_stopped_and_resumed_in_two_processes_ends_the_same(run, interrupt, command):
    run(f"{command} --seed 3 --out whole.json")
    interrupt(f"{command} --seed 3 --out parts.json")
    assert not Path("parts.json").exists()
    (summary,) = run(f"{command} --out parts.json --jobs 2 --plot curve.png")
    assert (summary["seed"], summary["resumed"]) == (3, 1)
    assert Path("parts.json").read_text() == Path("whole.json").read_text()
    assert Path("curve.png").read_bytes().startswith(b"\x89PNG")
    assert {path.name for path in Path().iterdir()} == {"whole.json", "parts.json", "curve.png"}


def test_a_checkpoint_of_another_run_or_a_damaged_one_is_refused_and_kept(refusal, interrupt):
    interrupt(f"{SMALL} --seed 3 --out bot.json")
    checkpoint = Path("bot.json.checkpoint")
    stored = json.loads(checkpoint.read_text())
    assert "is of another run" in refusal(f"{SMALL} --seed 4 --out bot.json")
    checkpoint.write_text(json.dumps(stored | {"trials": [[[[1.0]], {}]]}))
    assert "is damaged" in refusal(f"{SMALL} --out bot.json")
    checkpoint.write_text(json.dumps(stored | {"format": 0}))
    assert "is from another version" in refusal(f"{SMALL} --out bot.json")
    checkpoint.write_text("{")
    assert "not a checkpoint" in refusal(f"{SMALL} --out bot.json")
    assert checkpoint.read_text() == "{"


def test_stay_or_fold_learns_and_its_genome_plays(run):
    run("evolve stay-or-fold --generations 50 --deals 20000 --seed 1 --out bot.json")
    (result,) = run("simulate stay-or-fold --strategy bot.json --hands 2000 --seed 1")
    assert result["wins"] > 0.04  # so it does not just fold
    assert result["mean"] > -1.1  # and staying to the end makes -5


def test_an_exploiter_keeps_the_genes_that_are_fixed(run):
    (summary,) = run(
        f"{TINY} --against caller --faults regular --fix river-bluffs=0.25 --out bot.json"
    )
    assert list(summary["last"]) == ["against its target"]
    genome = HoldemGenome.read(Path("bot.json"))
    assert (genome.river_bluffs, genome.turn_bluffs) == (0.25, FAULTS["regular"]["turn_bluffs"])


MISTAKES = {
    "holdem --fix luck=1": "there is no gene 'luck'",
    "holdem --fix slow_play=2": "slow_play must be a number from 0 to 0.7, not '2'",
    "holdem --fix slow_play=lots": "not 'lots'",
    "holdem --fix slow_play": "--fix takes NAME=VALUE",
    "holdem --against nobody": "there is no bot 'nobody'",
    "holdem --generations 0": "--generations must be a whole number from 1",
    "holdem --plot curve.doc": "a plot's name must end in",
    "holdem --out nowhere/bot.json": "cannot write nowhere/bot.json",
    "holdem --out .": "cannot write .",
    "stay-or-fold --against shark": "--against is only for holdem",
    "stay-or-fold --faults novice": "--faults is only for holdem",
}


@pytest.mark.parametrize(("arguments", "cause"), MISTAKES.items())
def test_a_mistake_gets_one_line_and_leaves_no_file(refusal, arguments, cause):
    assert cause in refusal(f"evolve --out bot.json {arguments}")
    assert not [*Path().iterdir()]


def test_the_exact_value_of_a_board_is_what_the_real_game_pays_on_it():
    game, genome, rng = StayOrFold(), StayOrFoldGenome.shipped("stay-or-fold"), Random(1)
    board, results = (49, 45, 26, 21, 2), []
    for _ in range(6000):
        rest = rng.sample([card for card in DECK if card not in board], 47)
        deck = (*rest[:6], *rng.sample(board, 5), *rest[6:])
        hand, _events = game.deal(Setup(game.opening_stacks(), deck, {}))
        while hand.turn:
            action = genome(game, hand.view(PLAYER), hand.options(PLAYER), rng)
            hand, _events = hand.apply(PLAYER, action)
        results.append(hand.payoffs()[PLAYER])
    (exact,) = stay_or_fold_value.total([genome], [(board, 1)])
    assert np.mean(results) == pytest.approx(exact, abs=3 * np.std(results) / len(results) ** 0.5)


def test_folding_makes_minus_one_and_staying_minus_five_on_any_board():
    genomes = [StayOrFoldGenome(*[limit] * 4, 0, 0, 0) for limit in (1, -1)]
    results = stay_or_fold_value.total(genomes, [((0, 9, 18, 22, 51), 1)])
    assert results == pytest.approx([-1, -5], abs=1e-4)
