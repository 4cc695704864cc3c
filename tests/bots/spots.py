"""Hands set up to ask a computer player one question."""

from dataclasses import replace
from functools import cache

from poker_plugin.bots.poker import players
from poker_plugin.bots.poker.genome import HoldemGenome
from poker_plugin.engine import parse_cards
from poker_plugin.engine.layout import stacked_deck
from poker_plugin.engine.protocol import Action
from poker_plugin.lab.poker import arena, duplicate


def shark(**changes):
    return replace(players.genome_of("shark"), **changes)


def random_genome(rng):
    """Half of its genes are at an end of their range."""
    places = [rng.choice([0, 1, rng.random(), rng.random()]) for _ in HoldemGenome.ranges()]
    return HoldemGenome.within_ranges(places, {})


@cache
def notes_on(policy):
    """What the shark has noted of a player, after 200 hands."""
    return duplicate.sit([policy, players.named("shark")], 100, "notes", arena.Stakes()).habits[0]


def moved(story, moves):
    for move in filter(None, moves.split(", ")):
        verb, *words = move.split()
        if verb == "draw":
            story = story.after(Action(verb, cards=parse_cards(" ".join(words))))
        else:
            story = story.after(Action(verb, *map(int, words)))
    return story


def heads_up(moves, big="2c 2d", button="3c 3d", board="", notes=(), blinds=100):
    """With blinds of 5 and 10. The same has been noted of both players."""
    deck = stacked_deck([parse_cards(big), parse_cards(button)], parse_cards(board))
    return moved(arena.deal(deck, [notes] * 2, arena.Stakes(blinds)), moves)
