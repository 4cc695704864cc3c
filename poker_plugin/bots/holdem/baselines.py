"""Players with no skill at all, to measure others against."""

from collections.abc import Sequence
from random import Random

from poker_plugin.bots.holdem.view import HoldemView, Policy, prices
from poker_plugin.engine.protocol import Action, Option


def caller(view: HoldemView, options: Sequence[Option], rng: Random) -> Action:
    return Action(options[1].verb)


def raiser(view: HoldemView, options: Sequence[Option], rng: Random) -> Action:
    """The size of the pot, whenever it may bet or raise."""
    bet, last = view.seats[view.seat].bet, options[-1]
    owed, _least, _most = prices(options, bet)
    return Action(last.verb, min(max(bet + view.pot + 2 * owed, last.min), last.max))


def shover(view: HoldemView, options: Sequence[Option], rng: Random) -> Action:
    return Action(options[-1].verb, options[-1].max)


def random(view: HoldemView, options: Sequence[Option], rng: Random) -> Action:
    """Any legal verb, and any legal amount."""
    option = rng.choice(options)
    return Action(option.verb, rng.randint(option.min, option.max))


BASELINES: dict[str, Policy] = {each.__name__: each for each in (caller, raiser, shover, random)}
