"""The computer players that come with the plugin: three levels, and baselines with no skill."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random

from poker_plugin.bots.holdem.genome import HoldemGenome
from poker_plugin.bots.holdem.view import HoldemView, Policy, prices
from poker_plugin.engine.protocol import Action, Option

LEVELS = ("novice", "regular", "shark")


@cache
def named(level: str) -> Policy:
    if level not in LEVELS:
        raise LookupError(f"there is no computer player {level!r}")
    return _following(genome_of(level))


def prepare() -> None:
    """Do now all the slow things that a first decision would."""
    from poker_plugin.bots.holdem import advice  # noqa: F401
    from poker_plugin.odds import outlook

    outlook.prepare()
    for level in LEVELS:
        named(level)


@cache
def genome_of(level: str) -> HoldemGenome:
    return HoldemGenome.shipped(level)


def from_file(path: Path) -> Policy:
    return _following(HoldemGenome.read(path))


def _following(genome: HoldemGenome) -> Policy:
    from poker_plugin.bots.holdem.strategy import Evolved  # it loads NumPy

    return Evolved(genome)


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
