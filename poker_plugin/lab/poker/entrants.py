"""The players, and the variant, that a command line names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from poker_plugin.bots.poker import players
from poker_plugin.bots.poker.evolved import Evolved
from poker_plugin.bots.poker.genome import HoldemGenome
from poker_plugin.bots.poker.players import BASELINES
from poker_plugin.bots.poker.view import HoldemView, Policy
from poker_plugin.engine.protocol import Action, Option
from poker_plugin.engine.variant import Variant
from poker_plugin.games.poker.variants import HOLDEM, MENU, VARIANTS
from poker_plugin.lab.asking import BadRequest, genome_file, one_line, owners_function, owners_names
from poker_plugin.lab.poker.local_best_response import LocalBestResponse
from poker_plugin.table.poker.menu import Leg

_RESPONSES = {"lbr": 0, "lbr-late": 2}  # with the street on which each starts to bet
_DOTTED = re.compile(r"[^\W\d]\w*(\.[^\W\d]\w*)+")


@dataclass(frozen=True)
class OwnersPolicy:
    """It is kept by its path, so that each process of a match can import it."""

    path: str
    folder: str  # where the match was started

    def __str__(self) -> str:
        return self.path

    def __call__(self, view: HoldemView, options: Sequence[Option], rng: Random) -> Action:
        policy = _imported(self)
        try:
            return policy(view, options, rng)
        except Exception as error:
            raise BadRequest(f"{self.path} failed: {one_line(error)}") from error


def policy_named(name: str) -> Policy:
    """`shark:Old Tom` is the style that a table gives to that name."""
    level, _, style = name.partition(":")
    if name.lower() in BASELINES:
        return BASELINES[name.lower()]
    if level.lower() in players.LEVELS:
        policy = players.named(level.lower())
        return players.styled(policy, style.strip()) if style.strip() else policy
    if _DOTTED.fullmatch(name) and not (name.lower().endswith(".json") or Path(name).exists()):
        _imported(own := OwnersPolicy(name, str(Path.cwd())))
        return own
    names = [*BASELINES, *players.LEVELS, "the dotted path of a function"]
    return players.from_file(genome_file(name, "there is no bot", names))


def genome_named(name: str) -> HoldemGenome:
    if not isinstance(policy := policy_named(name), Evolved):
        raise BadRequest(f"{name} has no genome: name one of {', '.join(players.LEVELS)} or a file")
    return policy.genome


def policies_named(names: Sequence[str], variant: Variant = HOLDEM) -> list[Policy]:
    def named(place: int) -> Policy:
        if (street := _RESPONSES.get(names[place].lower())) is None:
            return policy_named(names[place])
        if len(names) != 2 or names[1 - place].lower() in _RESPONSES:
            raise BadRequest(f"{names[place]} plays against exactly one other bot")
        if not variant.two_and_five:
            raise BadRequest(f"{names[place]} plays only holdem")
        return LocalBestResponse(genome_named(names[1 - place]), street)

    return [named(place) for place in range(len(names))]


def game_named(name: str) -> Leg:
    """As staff would type it, or the dotted path of an owner's variant."""
    if leg := MENU.leg(name):
        return leg
    if not _DOTTED.fullmatch(name):
        raise BadRequest(
            f"{name!r} is not one variant: choose from {', '.join(VARIANTS)}, "
            "or the dotted path of your own"
        )
    module, _, variable = name.rpartition(".")
    if not isinstance(variant := owners_names(module).get(variable), Variant):
        raise BadRequest(f"{module} has no Variant called {variable!r}")
    return Leg(variant, variant.limit)


@cache
def _imported(own: OwnersPolicy) -> Policy:
    module, _, name = own.path.rpartition(".")
    policy: Policy = owners_function(module, name, own.folder)
    return policy
