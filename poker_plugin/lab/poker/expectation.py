"""What a player of Hold'em wins on one board, with most of the luck taken out.

Each player holds its whole range at once, every hole with the chance that it would have played this
way, and one line of bets is drawn. A fold that settles the result is added up rather than drawn.
Two ranges may hold the same card, which is a small error, so this is for searching and not judging.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from poker_plugin.bots.poker.evolved import Evolved, aggressive_move, strategy_for
from poker_plugin.bots.poker.players import BASELINES
from poker_plugin.bots.poker.view import Policy, Story
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.layout import run_out
from poker_plugin.engine.protocol import Action, Position
from poker_plugin.lab.poker import arena, duplicate
from poker_plugin.lab.poker.arena import BIG_BLIND, Stakes
from poker_plugin.lab.poker.triggers import Plan, Trigger
from poker_plugin.odds import holes
from poker_plugin.odds.holes import Floats
from poker_plugin.odds.lookup import Ints

_NEGLIGIBLE = 1e-4
_FIRST_LOOK = 90  # hands


def mean_wins(
    tables: Sequence[Sequence[Policy]], deals: int, name: str, stakes: Stakes
) -> NDArray[np.float64]:
    """Of the first player of each table, who has each seat in turn on the same board.

    All get the habits of the first table, which plays real hands beforehand and between the deals.
    """
    rng, won, count = Random(name), np.zeros(len(tables)), len(tables[0])
    notes = duplicate.sit(tables[0], min(_FIRST_LOOK // count, deals), name, stakes).habits
    for number in range(deals):
        if not (seat := number % count):
            deck, luck = arena.shuffled(rng), rng.random()
        if number % (3 * count) == count:
            notes = duplicate.sit(tables[0], 1, f"{name} {number}", stakes, notes).habits
        story = arena.deal(deck, notes[-seat:] + notes[:-seat], stakes)
        won += [expected(seat, story, [*each[-seat:], *each[:-seat]], luck) for each in tables]
    return won / deals


def expected(seat: Position, story: Story, policies: Sequence[Policy], luck: float) -> float:
    """In big blinds, for a seat that has a genome or a trigger. All stacks are equal."""
    rngs = [Random(luck + each) for each in range(len(policies))]
    ranges, weight, total = _ranges(story, policies), 1.0, 0.0
    while story.betting:
        turn, policy = story.seat, policies[story.seat]
        if not isinstance(policy, Evolved | Trigger):
            story = story.after(policy(*story.asked(), rngs[turn]))
            continue
        plan, held = _plan(policy, story, rngs[turn]), ranges[turn]
        followed = chances = [float(held @ made) for _move, made in plan]
        if turn == seat or len(story.hand.round.live) == 2:
            pot, stake = _pot_and_stake(story, seat)
            total += weight * (1 - sum(chances)) * (pot * (turn != seat) - stake)
            if sum(chances) < _NEGLIGIBLE:
                return total / BIG_BLIND
            # Big pots are rare and matter most, so a rarer move is followed more than its share.
            followed = [each**0.5 / sum(other**0.5 for other in chances) for each in chances]
        move, roll = Action("fold"), rngs[turn].random() * (1 - _NEGLIGIBLE)
        for (planned, made), chance, share in zip(plan, chances, followed, strict=True):
            if (roll := roll - share) < 0:
                move, weight = planned, weight * chance / share
                ranges[turn] = held * made / np.float32(chance)
                break
        story = story.after(move)
    return (total + weight * _at_the_end(story, seat, ranges)) / BIG_BLIND


def _plan(policy: Evolved | Trigger, story: Story, rng: Random) -> Plan:
    view, options = story.asked()
    if isinstance(policy, Trigger):
        return policy.plan(view, options)
    strategy = strategy_for(policy.genome, view, options)
    attack = aggressive_move(policy.genome, strategy.spot, options, rng.gauss(0, 1))
    return [(attack, strategy.aggressive), (Action(options[1].verb), strategy.passive)]


def _ranges(story: Story, policies: Sequence[Policy]) -> list[Floats]:
    """A policy that has no plan, and yet looks at its cards, must hold the ones it was dealt."""
    layout = run_out(story.hand.layout)
    known = {
        seat: layout.hands[seat]
        for seat, policy in enumerate(policies)
        if not isinstance(policy, Evolved | Trigger) and policy not in BASELINES.values()
    }
    ranges = [_any_hole(sum(known.values(), layout.board))] * len(policies)
    for seat, hole in known.items():
        ranges[seat] = np.zeros_like(ranges[seat])
        ranges[seat][holes.number_of(hole)] = 1
    return ranges


def _pot_and_stake(story: Story, seat: Position) -> tuple[int, int]:
    before, now = story.hand.setup.stacks, story.hand.round.stacks
    return sum(before) - sum(now), before[seat] - now[seat]


def _at_the_end(story: Story, seat: Position, ranges: Sequence[Floats]) -> float:
    if len(live := story.hand.round.live) == 1:
        return story.finished().hand.payoffs()[seat]
    ranks = _ranks(run_out(story.hand.layout).board)
    own, *others = (np.bincount(ranks, ranges[each]) for each in (seat, *{*live} - {seat}))
    up_to = np.cumsum(others, axis=1)
    share = own @ ((up_to - others).prod(axis=0) + up_to.prod(axis=0)) / 2
    pot, stake = _pot_and_stake(story, seat)
    return float(share) * pot - stake


@lru_cache(maxsize=4)
def _any_hole(seen: Cards) -> Floats:
    possible = holes.possible(seen)
    chances: Floats = (possible / possible.sum()).astype(np.float32)
    return chances


@lru_cache(maxsize=4)
def _ranks(board: Cards) -> Ints:
    return np.unique(holes.showdown_strengths(board), return_inverse=True)[1]
