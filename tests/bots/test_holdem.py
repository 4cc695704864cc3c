from random import Random

import pytest

from poker_plugin.bots.poker import players
from poker_plugin.bots.poker.advice import advise
from poker_plugin.bots.poker.habits import after_hand
from poker_plugin.bots.poker.players import BASELINES
from poker_plugin.bots.poker.strategy import Evolved, strategy_for
from poker_plugin.bots.poker.view import Habits, deeds_of
from poker_plugin.engine.hand import LEAVE
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import Move, validate
from poker_plugin.engine.record import begin
from poker_plugin.games.poker.hints import advice_in_words
from poker_plugin.games.poker.variants import HOLDEM
from poker_plugin.history.narration import _READER
from poker_plugin.lab.poker import arena
from poker_plugin.odds.nuts import holds_nuts
from tests.bots.spots import heads_up, random_genome, shark

STATION = Habits(calls=150, checks=100)
MANIAC = Habits(raises=100, bets=60, overbets=100)
ROCK = Habits(folds=95, calls=4, checks=30, bets=1)
TO_RIVER = "raise 25, call, check, check, check, check"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(4))
def test_any_genome_plays_legally_at_any_limit_seats_and_depth(seed):
    rng, decisions = Random(seed), 0
    for _ in range(60):
        setup = Poker(HOLDEM).random_setup(arena.shuffled(rng), rng)
        genomes = [rng.choice([shark(), random_genome(rng)]) for _ in setup.stacks]
        habits = tuple(rng.choice([Habits(), STATION, MANIAC, ROCK]) for _ in setup.stacks)
        record, _events = begin(Poker(HOLDEM), setup)
        while (hand := record.hand).showdown is None:
            seat = hand.turn[0]
            view, options = arena.ArenaHand(hand, habits, deeds_of(record)).asked()
            strategy = strategy_for(genomes[seat], view, options)
            assert min(strategy.aggressive.min(), strategy.passive.min()) >= 0
            assert (strategy.aggressive + strategy.passive).max() <= 1.0001
            action = Evolved(genomes[seat])(view, options, rng)
            advised = advise(genomes[seat], view, options)
            for each in filter(None, (action, advised.action, advised.otherwise)):
                validate(options, each)
                if each.verb == "fold":
                    assert options[1].verb == "call"
                    assert not (view.board and holds_nuts(view.cards, view.board))
            assert advice_in_words(advised, _READER).startswith("The shark would")
            move = Move(seat, action)
            if rng.random() < 0.3:  # people do stranger things, out of turn too
                move = Move(seat, rng.choice([*BASELINES.values()])(view, options, rng))
            elif rng.random() < 0.03:
                move = Move(rng.choice(hand.round.ring), LEAVE)
            record, decisions = record.after(move)[0], decisions + 1
    assert decisions > 400


NEVER_FOLDED = {
    "aces": ("raise 1000", "As Ah", ""),
    "top set": ("call, check, check, bet 990", "9s 9h", "9d 7d 2s"),
    "a straight flush draw that got there": ("call, check, check, bet 990", "4d 3d", "7d 6d 5d"),
    "the nuts on the board": (f"{TO_RIVER}, check, bet 975", "7c 2h", "As Ks Qs Js Ts"),
    "the nut flush": (f"{TO_RIVER}, check, bet 975", "As 2h", "Ks 9s 7s 2s 3h"),
}


@pytest.mark.parametrize(("moves", "hole", "board"), NEVER_FOLDED.values(), ids=NEVER_FOLDED)
def test_no_genome_folds_the_nuts_even_to_a_rock(moves, hole, board):
    rng, asked = Random(1), heads_up(moves, big=hole, button="Qc 4h", board=board, habits=ROCK)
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
def test_they_bluff_and_mix_with_one_size_for_every_hand(level):
    asked = heads_up(f"{TO_RIVER}, check", board="As Kd 9s 8h 6c").asked()
    strategy = strategy_for(players.genome_of(level), *asked)
    bluffs, bets = (
        strategy.held @ (strategy.aggressive * (strategy.place > 0.6)),
        strategy.held @ strategy.aggressive,
    )
    assert 0.03 < bluffs / bets < 0.6
    assert strategy.held @ ((strategy.aggressive > 0.02) & (strategy.aggressive < 0.98)) > 0.05
    assert 0.25 <= strategy.chips / strategy.spot.pot <= 1.7


def test_the_shark_bluffs_those_who_fold_and_not_those_who_call():
    def bluffs(habits):
        asked = heads_up(f"{TO_RIVER}, check", board="As Kd 9s 8h 6c", habits=habits).asked()
        strategy = strategy_for(shark(), *asked)
        return (
            strategy.held
            @ (strategy.aggressive - strategy.value)
            / (strategy.held @ strategy.value)
        )

    assert 1.5 * bluffs(STATION) < bluffs(Habits()) < bluffs(ROCK) / 1.2


def test_the_shark_calls_more_of_someone_who_always_raises():
    def calls(habits):
        strategy = strategy_for(shark(), *heads_up("raise 1000", habits=habits).asked())
        return strategy.held @ strategy.passive

    assert calls(ROCK) <= calls(Habits()) < 0.12 < 0.25 < calls(MANIAC)


def test_habits_count_each_kind_of_decision_and_fade():
    position = heads_up("raise 25, call, check, bet 400, raise 975, fold")
    big, button = after_hand([Habits(folds=100), Habits()], position.deeds)
    assert big == Habits(folds=99, calls=1, raises=1, checks=1)
    assert button == Habits(folds=1, raises=1, bets=1, overbets=1)
