"""The strategies that have names."""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from poker_plugin.bots.stay_or_fold.genome import StayOrFoldGenome
from poker_plugin.engine.house import PLAYER
from poker_plugin.engine.protocol import Action, Option, View
from poker_plugin.games.stay_or_fold.advice import limit
from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.games.stay_or_fold.hand import stage_due
from poker_plugin.odds.holes import number_of
from poker_plugin.odds.three_way import sampled_equity, starting_equities

# Most hands are far from the limit, and a glance at a few deals decides them.
_GLANCE, _CLOSE, _CLOSER_LOOK = 200, 0.09, 3000


def always(game: StayOrFold, view: View, options: Sequence[Option], rng: Random) -> Action:
    return Action(options[-1].verb)


def fold(game: StayOrFold, view: View, options: Sequence[Option], rng: Random) -> Action:
    return Action("fold")


def best(game: StayOrFold, view: View, options: Sequence[Option], rng: Random) -> Action:
    """Follow the advice, with an equity that is sampled."""
    stay, player = options[-1], view.seats[PLAYER]
    if not stay.min:
        return Action(stay.verb)
    needed = limit(game, stage_due(view.board), stay.min, player.stack)
    if view.board:
        equity = sampled_equity(player.cards, view.board, _GLANCE, rng)
        if abs(equity - needed) < _CLOSE:
            equity = sampled_equity(player.cards, view.board, _CLOSER_LOOK, rng)
    else:
        equity = float(starting_equities()[number_of(player.cards)])
    return Action(stay.verb if equity > needed else "fold")


def evolved(game: StayOrFold, view: View, options: Sequence[Option], rng: Random) -> Action:
    return _shipped()(game, view, options, rng)


@cache
def _shipped() -> StayOrFoldGenome:
    return StayOrFoldGenome.shipped(StayOrFold.name)


STRATEGIES: dict[str, Callable[[StayOrFold, View, Sequence[Option], Random], Action]] = {
    "always": always,
    "fold": fold,
    "best": best,
    "evolved": evolved,
}
