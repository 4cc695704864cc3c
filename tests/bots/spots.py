"""Hands set up to ask a computer player one question."""

from dataclasses import replace

from poker_plugin.bots.poker import players
from poker_plugin.bots.poker.genome import HoldemGenome
from poker_plugin.bots.poker.view import Habits
from poker_plugin.engine import parse_cards
from poker_plugin.engine.layout import stacked_deck
from poker_plugin.engine.protocol import Action
from poker_plugin.lab.poker import arena

STRANGER = Habits()


def shark(**changes):
    return replace(players.genome_of("shark"), **changes)


def random_genome(rng):
    """Half of its genes are at an end of their range."""
    places = [rng.choice([0, 1, rng.random(), rng.random()]) for _ in HoldemGenome.ranges()]
    return HoldemGenome.within_ranges(places, {})


def heads_up(moves, big="2c 2d", button="3c 3d", board="", habits=STRANGER, blinds=100):
    """With blinds of 5 and 10. Both players are thought to have these habits."""
    deck = stacked_deck([parse_cards(big), parse_cards(button)], parse_cards(board))
    position = arena.deal(deck, [habits] * 2, arena.Stakes(blinds))
    for move in filter(None, moves.split(", ")):
        verb, *amount = move.split()
        position = position.after(Action(verb, *map(int, amount)))
    return position
