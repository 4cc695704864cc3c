"""Playing hands of a match, for the tests of both games."""

from poker_plugin.engine.house import HOUSE, Setup
from poker_plugin.engine.protocol import Action


def play(game, setup, moves):
    """The hand and all its events after moves such as `bet 50, call`, each by whoever is next."""
    hand, events = game.deal(setup)
    for move in filter(None, moves.split(", ")):
        verb, *amount = move.split()
        hand, more = hand.apply(hand.turn[0], Action(verb, *map(int, amount)))
        events += more
    return hand, events


def play_out(game, strategy, stacks, terms, rng):
    """The payoffs of one shuffled hand."""
    deck = game.new_deck(lambda pack: rng.sample(pack, len(pack)))
    hand, _ = game.deal(Setup(stacks, deck, terms))
    while hand.turn:
        (seat,) = hand.turn
        known = hand.view(seat), hand.options(seat), rng
        hand, _ = hand.apply(
            seat, game.house_move(*known) if seat == HOUSE else strategy(game, *known)
        )
    return hand.payoffs()
