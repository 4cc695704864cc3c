"""The players that a command line names."""

from collections.abc import Sequence

from poker_plugin.bots.holdem import players
from poker_plugin.bots.holdem.genome import HoldemGenome
from poker_plugin.bots.holdem.players import BASELINES
from poker_plugin.bots.holdem.strategy import Evolved
from poker_plugin.bots.holdem.view import Policy
from poker_plugin.lab.asking import BadRequest, genome_file
from poker_plugin.lab.holdem.local_best_response import LocalBestResponse

_RESPONSES = {"lbr": 0, "lbr-late": 2}  # with the street on which each starts to bet


def policy_named(name: str) -> Policy:
    if name.lower() in BASELINES:
        return BASELINES[name.lower()]
    if name.lower() in players.LEVELS:
        return players.named(name.lower())
    return players.from_file(genome_file(name, "there is no bot", [*BASELINES, *players.LEVELS]))


def genome_named(name: str) -> HoldemGenome:
    if not isinstance(policy := policy_named(name), Evolved):
        raise BadRequest(f"{name} has no genome: name one of {', '.join(players.LEVELS)} or a file")
    return policy.genome


def policies_named(names: Sequence[str]) -> list[Policy]:
    def named(place: int) -> Policy:
        if (street := _RESPONSES.get(names[place].lower())) is None:
            return policy_named(names[place])
        if len(names) != 2 or names[1 - place].lower() in _RESPONSES:
            raise BadRequest(f"{names[place]} plays against exactly one other bot")
        return LocalBestResponse(genome_named(names[1 - place]), street)

    return [named(place) for place in range(len(names))]
