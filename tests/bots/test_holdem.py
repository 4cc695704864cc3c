from collections import Counter
from dataclasses import asdict
from random import Random

import pytest

from poker_plugin.bots.poker import players, sizing
from poker_plugin.bots.poker.evolved import Evolved, decide, place_of, strategy_for
from poker_plugin.bots.poker.habits import after_hand, read_of
from poker_plugin.bots.poker.players import caller, shover
from poker_plugin.bots.poker.view import Habits
from poker_plugin.engine.protocol import Action
from poker_plugin.lab.poker import triggers
from poker_plugin.lab.poker.triggers import Hand, Trigger
from poker_plugin.table.poker.roster import named_apart
from tests.bots.spots import heads_up, notes_on, random_genome, shark

ROCK = Trigger(calls=0.5, bets=Hand.STRAIGHT, stays=Hand.TWO_PAIR, shoves=0.01)
TO_RIVER = "raise 25, call, check, check, check, check"

NEVER_FOLDED = {
    "aces": ("raise 1000", "As Ah", ""),
    "top set": ("call, check, check, bet 990", "9s 9h", "9d 7d 2s"),
    "a straight flush draw that got there": ("call, check, check, bet 990", "4d 3d", "7d 6d 5d"),
    "the nuts on the board": (f"{TO_RIVER}, check, bet 975", "7c 2h", "As Ks Qs Js Ts"),
    "the nut flush": (f"{TO_RIVER}, check, bet 975", "As 2h", "Ks 9s 7s 2s 3h"),
}


@pytest.mark.parametrize(("moves", "hole", "board"), NEVER_FOLDED.values(), ids=NEVER_FOLDED)
def test_no_genome_folds_the_nuts_even_to_a_rock(moves, hole, board):
    rng, asked = (
        Random(1),
        heads_up(moves, big=hole, button="Qc 4h", board=board, notes=notes_on(ROCK)),
    )
    genomes = [*map(players.genome_of, players.LEVELS), *(random_genome(rng) for _ in range(20))]
    assert {Evolved(genome)(*asked.asked(), rng).verb for genome in genomes} == {"call"}


@pytest.mark.parametrize("level", players.LEVELS)
@pytest.mark.parametrize(
    ("moves", "hole", "board"),
    [("raise 1000", "7c 2h", ""), (f"{TO_RIVER}, check, bet 975", "4c 2h", "As Kd 9s 8h 6c")],
)
def test_nobody_calls_off_a_stack_with_nothing(level, moves, hole, board):
    asked, rng = heads_up(moves, big=hole, board=board).asked(), Random(1)
    assert {players.named(level)(*asked, rng).verb for _ in range(50)} == {"fold"}


def test_a_view_is_the_same_whatever_the_other_cards_are():
    first = heads_up("raise 25, call", button="As Ah", board="Kd 9s 4h 5h 6h")
    second = heads_up("raise 25, call", button="7c 3h", board="Kd 9s 4h Jc Qc")
    assert first.asked() == second.asked()


@pytest.mark.parametrize("level", players.LEVELS)
def test_they_bluff_and_mix(level):
    asked = heads_up(f"{TO_RIVER}, check", board="As Kd 9s 8h 6c").asked()
    strategy = strategy_for(players.genome_of(level), *asked)
    bluffs, bets = (
        strategy.held @ (strategy.aggressive * (strategy.place > 0.6)),
        strategy.held @ strategy.aggressive,
    )
    assert 0.03 < bluffs / bets < 0.6
    assert strategy.held @ ((strategy.aggressive > 0.02) & (strategy.aggressive < 0.98)) > 0.05


@pytest.mark.parametrize("moves", ["", "raise 25", "raise 25, call, check", f"{TO_RIVER}, check"])
def test_with_the_same_dice_every_hand_bets_the_same_size(moves):
    sizes, hands = set(), ["Ah Ad", "Kh Kc", "Qd Jd", "Ts 7s", "5d 4d", "3h 2h"]
    for seed in range(60):
        asked = [
            heads_up(moves, *pair, "As Kd 9s 8h 6c").asked()
            for hand in hands
            for pair in _either(hand)
        ]
        made = {players.named("shark")(*each, Random(seed)).amount for each in asked} - {None}
        assert len(made) <= 1
        sizes |= made
    assert len(sizes) >= 2


def _either(hand):
    return (hand, "7c 2d"), ("7c 2d", hand)


@pytest.mark.parametrize("level", players.LEVELS)
def test_bets_are_round_and_of_several_ordinary_sizes(level):
    genome, rng = players.genome_of(level), Random(1)
    spot = strategy_for(genome, *heads_up("raise 55, call, check", board="As Kd 9s").asked()).spot
    bets = Counter(sizing.wager(genome, spot, rng.gauss(0, 1)) for _ in range(300))
    assert len(bets) >= 3
    assert all(bet % 5 == 0 and 25 <= bet <= 175 for bet in bets)
    assert sum(count for bet, count in bets.items() if bet < 0.6 * 110) > 60


def test_each_name_has_a_style_of_its_own_which_lasts():
    names = [bot.name for bot in named_apart((), 9)]
    styles = [asdict(shark().styled(name)) for name in names]
    assert styles == [asdict(shark().styled(name.upper())) for name in names]
    for gene in ("open_range", "flop_size", "continuation_bets"):
        values = sorted(style[gene] for style in styles)
        assert values[-1] > 1.15 * values[0], gene


def bluffs(notes):
    asked = heads_up(f"{TO_RIVER}, check", board="As Kd 9s 8h 6c", notes=notes).asked()
    strategy = strategy_for(shark(), *asked)
    return strategy.held @ (strategy.aggressive - strategy.value)


def test_the_shark_bluffs_those_who_fold_and_not_those_who_call():
    assert 3 * bluffs(notes_on(caller)) < bluffs(()) < bluffs(notes_on(ROCK)) / 1.5


def test_the_shark_calls_more_of_someone_who_always_raises():
    def calls(notes):
        strategy = strategy_for(shark(), *heads_up("raise 1000", notes=notes).asked())
        return strategy.held @ strategy.passive

    assert max(calls(notes_on(ROCK)), calls(())) < 0.08 < 0.25 < calls(notes_on(shover))


@pytest.mark.parametrize("level", ["regular", "shark"])
def test_all_ins_that_come_often_but_only_with_top_pair_are_not_called_with_less(level):
    notes = notes_on(triggers.top_pair_all_in)
    asked = heads_up("raise 25, call, bet 975", button="Qc 9c", board="Ks 9d 4h", notes=notes)
    assert decide(players.genome_of(level), *asked.asked()).stay == 0


def test_what_a_bettor_has_shown_counts_and_what_they_have_not_does_not():
    def noted(button, moves):
        story = heads_up(f"{TO_RIVER}, check, bet 40, {moves}", "Ac 4d", button, "As Kd 9s 8h 6c")
        return after_hand(story.finished(), place_of)[1]

    assert noted("3c 2d", "fold") == noted("Ah Ad", "fold")
    assert read_of(noted("3c 2d", "call")).shown[4] == 1
    assert read_of(noted("Ah Ad", "call")).shown[4] == 0


def test_a_bettor_who_mucks_unseen_is_taken_to_have_bluffed():
    story = heads_up(f"{TO_RIVER}, check, bet 40, call", "Ac 4d", "Ah Ad", "As Kd 9s 8h 6c")
    notes = after_hand(story.after(Action("muck")).finished(), place_of)[1]
    assert read_of(notes).shown[4] == 1


def test_someone_who_is_caught_bluffing_huge_is_called_with_less():
    def calls(notes):
        moves = f"{TO_RIVER}, check, bet 975"
        strategy = strategy_for(
            shark(), *heads_up(moves, board="As Kd 9s 8h 6c", notes=notes).asked()
        )
        return strategy.held @ strategy.passive

    def after(hand):
        notes = ()
        for _ in range(6):
            moves = f"{TO_RIVER}, check, bet 975, call"
            story = heads_up(moves, "Ac 4d", hand, "As Kd 9s 8h 6c", notes)
            notes = after_hand(story.finished(), place_of)[1]
        return notes

    assert calls(after("3c 2d")) > 1.5 * calls(after("Ah Ad"))


def test_habits_count_each_kind_of_decision_and_fade():
    """Those of format 1 had only these six counts."""
    story = heads_up("raise 25, call, check, bet 400, raise 975, fold")
    big, button = after_hand(story._replace(notes=(Habits(folds=100), ())), None)
    assert big[:6] == Habits(folds=99, calls=1, raises=1, checks=1)
    assert button[:6] == Habits(folds=1, raises=1, bets=1, overbets=1)
