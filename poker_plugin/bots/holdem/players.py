"""The computer players that come with the plugin."""

from functools import cache
from pathlib import Path

from poker_plugin.bots.holdem.genome import HoldemGenome
from poker_plugin.bots.holdem.view import Policy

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
    from poker_plugin.bots.holdem.evolved import Evolved  # it loads NumPy

    return Evolved(genome)
