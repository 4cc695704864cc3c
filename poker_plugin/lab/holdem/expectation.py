"""What a genome wins on one board, with most of the luck taken out.

Each player holds its whole range at once, every hole with the chance that it would have played this
way, and one line of bets is drawn. A fold that settles the result is added up rather than drawn.
Two ranges may hold the same card, which is a small error, so this is for training and not judging.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np

from poker_plugin.bots.holdem.players import BASELINES
from poker_plugin.bots.holdem.strategy import Evolved, aggressive_move, passive_move, strategy_for
from poker_plugin.bots.holdem.view import Policy
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.layout import run_out
from poker_plugin.engine.protocol import Action, Position
from poker_plugin.lab.holdem.arena import BIG_BLIND, ArenaHand
from poker_plugin.odds import holes
from poker_plugin.odds.holes import Floats
from poker_plugin.odds.lookup import Ints

_NEGLIGIBLE = 1e-4


def expected(seat: Position, dealt: ArenaHand, policies: Sequence[Policy], luck: float) -> float:
    """In big blinds, for a seat that has a genome. All stacks are equal."""
    rngs = [Random(luck + each) for each in range(len(policies))]
    ranges, weight, total = _ranges(dealt, policies), 1.0, 0.0
    while dealt.betting:
        turn, policy = dealt.seat, policies[dealt.seat]
        if not isinstance(policy, Evolved):
            dealt = dealt.after(policy(*dealt.asked(), rngs[turn]))
            continue
        strategy, held = strategy_for(policy.genome, *dealt.asked()), ranges[turn]
        attacks, stays = float(held @ strategy.aggressive), float(held @ strategy.passive)
        if turn == seat or len(dealt.hand.round.live) == 2:
            pot, stake = _pot_and_stake(dealt, seat)
            total += weight * (1 - attacks - stays) * (pot * (turn != seat) - stake)
            if attacks + stays < _NEGLIGIBLE:
                return total / BIG_BLIND
            # Big pots are rare and matter most, so the rarer move is followed more than its share.
            attack = attacks**0.5 / (attacks**0.5 + stays**0.5)
            stay = 1 - attack
        else:
            attack, stay = attacks, stays
        if (roll := rngs[turn].random()) < attack:
            move, weight = aggressive_move(strategy), weight * attacks / attack
            ranges[turn] = held * strategy.aggressive / np.float32(attacks)
        elif stays and (roll <= attack + stay or not strategy.spot.owed):
            move, weight = passive_move(strategy), weight * stays / stay
            ranges[turn] = held * strategy.passive / np.float32(stays)
        else:
            move = Action("fold")
        dealt = dealt.after(move)
    return (total + weight * _at_the_end(dealt, seat, ranges)) / BIG_BLIND


def _ranges(dealt: ArenaHand, policies: Sequence[Policy]) -> list[Floats]:
    """A policy that has no genome, and yet looks at its cards, must hold the ones it was dealt."""
    layout = run_out(dealt.hand.layout)
    known = {
        seat: layout.hands[seat]
        for seat, policy in enumerate(policies)
        if not isinstance(policy, Evolved) and policy not in BASELINES.values()
    }
    ranges = [_any_hole(sum(known.values(), layout.board))] * len(policies)
    for seat, hole in known.items():
        ranges[seat] = np.zeros_like(ranges[seat])
        ranges[seat][holes.number_of(hole)] = 1
    return ranges


def _pot_and_stake(dealt: ArenaHand, seat: Position) -> tuple[int, int]:
    before, now = dealt.hand.setup.stacks, dealt.hand.round.stacks
    return sum(before) - sum(now), before[seat] - now[seat]


def _at_the_end(dealt: ArenaHand, seat: Position, ranges: Sequence[Floats]) -> float:
    if len(live := dealt.hand.round.live) == 1:
        return dealt.payoffs()[seat]
    ranks = _ranks(run_out(dealt.hand.layout).board)
    own, *others = (np.bincount(ranks, ranges[each]) for each in (seat, *{*live} - {seat}))
    up_to = np.cumsum(others, axis=1)
    share = own @ ((up_to - others).prod(axis=0) + up_to.prod(axis=0)) / 2
    pot, stake = _pot_and_stake(dealt, seat)
    return float(share) * pot - stake


@lru_cache(maxsize=4)
def _any_hole(seen: Cards) -> Floats:
    possible = holes.possible(seen)
    chances: Floats = (possible / possible.sum()).astype(np.float32)
    return chances


@lru_cache(maxsize=4)
def _ranks(board: Cards) -> Ints:
    return np.unique(holes.showdown_strengths(board), return_inverse=True)[1]
