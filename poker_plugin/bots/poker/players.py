"""The computer players that come with the plugin: three levels, and baselines with no skill."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from random import Random

from poker_plugin.bots.poker.genome import HoldemGenome
from poker_plugin.bots.poker.view import HoldemView, Policy, prices
from poker_plugin.engine.protocol import Action, Option
from poker_plugin.engine.variant import Variant

LEVELS = ("novice", "regular", "shark")
NOVICE_LOSES = 900  # big blinds an hour, to the best trigger, as the manual's figures have it


@cache
def named(level: str) -> Policy:
    if level not in LEVELS:
        raise LookupError(f"there is no computer player {level!r}")
    return _following(genome_of(level))


def styled(policy: Policy, name: str) -> Policy:
    """As the one of this name plays it. Only a genome has styles."""
    from poker_plugin.bots.poker.evolved import Evolved  # it loads NumPy

    return Evolved(_in_style(policy.genome, name)) if isinstance(policy, Evolved) else policy


_in_style = lru_cache(maxsize=256)(HoldemGenome.styled)


def prepare(variant: Variant) -> None:
    """Do now all the slow things that a first decision would."""
    from poker_plugin.bots.poker import advice  # noqa: F401
    from poker_plugin.odds import every_hole, typical

    if variant.two_and_five:
        every_hole.prepare()
    else:
        typical.streets(variant)
    for level in LEVELS:
        named(level)


@cache
def genome_of(level: str) -> HoldemGenome:
    return HoldemGenome.shipped(level)


def from_file(path: Path) -> Policy:
    return _following(HoldemGenome.read(path))


def _following(genome: HoldemGenome) -> Policy:
    from poker_plugin.bots.poker.evolved import Evolved

    return Evolved(genome)


def caller(view: HoldemView, options: Sequence[Option], rng: Random) -> Action:
    from poker_plugin.bots.poker.evolved import usual_draw

    if options[0].verb == "draw":
        return Action("draw", cards=usual_draw(view))
    return Action(options[options[0].verb == "fold"].verb)


def raiser(view: HoldemView, options: Sequence[Option], rng: Random) -> Action:
    """The size of the pot, whenever it may bet or raise."""
    bet, last = view.seats[view.seat].bet, options[-1]
    owed, least, _most = prices(options, bet)
    if not least:
        return caller(view, options, rng)
    return Action(last.verb, min(max(bet + view.pot + 2 * owed, last.min), last.max))


def shover(view: HoldemView, options: Sequence[Option], rng: Random) -> Action:
    last = options[-1]
    return caller(view, options, rng) if last.verb == "draw" else Action(last.verb, last.max)


def random(view: HoldemView, options: Sequence[Option], rng: Random) -> Action:
    """Any legal verb, and any legal amount."""
    option = rng.choice(options)
    amount = rng.randint(option.min, option.max)
    if option.verb == "draw":
        return Action("draw", cards=tuple(rng.sample(view.cards, amount)))
    return Action(option.verb, amount)


BASELINES: dict[str, Policy] = {each.__name__: each for each in (caller, raiser, shover, random)}
