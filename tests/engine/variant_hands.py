"""A short way to write a hand of any variant. The small bet is 10."""

from itertools import zip_longest
from random import Random

from poker_plugin.engine import format_cards, parse_cards
from poker_plugin.engine.betting import Limit
from poker_plugin.engine.hand import deal
from poker_plugin.engine.layout import PokerSetup, Post
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import Action


class FullTable(Poker):
    """For `check_game`, with every seat taken."""

    def random_setup(self, deck, rng):
        while True:
            setup = super().random_setup(deck, rng)
            if len(setup.stacks) == self.variant.max_seats:
                return setup


def forced_bets(variant, count):
    posts = [Post("ante", seat, 1) for seat in range(count)]
    if variant.has_blinds:
        small, big = (1, 0) if count == 2 else (0, 1)
        posts = [Post("small_blind", small, 5), Post("big_blind", big, 10)]
    elif variant.has_button:
        posts.append(Post("button_blind", count - 1, 10))
    return tuple(posts)


def start(variant, hands, stacks=(), board="", limit="fixed-limit", bring_in=3, seed=0, **more):
    """The deck deals these cards if nobody folds, and then unused ones from the lowest up.

    The blinds are 5 and 10. Without them the ante is 1, and any button's blind is 10.
    """
    count, own, shared = len(hands), [parse_cards(hand) for hand in hands], parse_cards(board)
    rounds, top = list(zip_longest(*own)), []
    for street in variant.streets:
        top += [None] * bool(top)
        for _ in range(street.down + street.up):
            top += rounds.pop(0) if rounds else [None] * count
        top += [*shared, *[None] * street.board][: street.board]
        shared = shared[street.board :]
    spare = [card for card in sorted(variant.deck, reverse=True) if card not in top]
    deck = [spare.pop() if card is None else card for card in top[: len(variant.deck)]]
    setup = PokerSetup(
        tuple(stacks) or (200,) * count,
        forced_bets(variant, count),
        10,
        (*deck, *reversed(spare)),
        Limit(limit),
        bring_in=bring_in,
        reshuffles=Poker(variant).reshuffles(Random(seed)),
        **more,
    )
    return deal(variant, setup)[0]


def moved(hand, moves):
    """The hand and the new events after moves such as `2 bet 10, 0 draw Kd 9c`."""
    events = ()
    for seat, verb, *rest in (move.split() for move in moves.split(",") if move.strip()):
        cards = parse_cards(" ".join(rest)) if verb == "draw" else ()
        action = Action(verb, cards=cards) if verb == "draw" else Action(verb, *map(int, rest))
        hand, new = hand.apply(int(seat), action)
        events += new
    return hand, events


def after(hand, moves):
    return moved(hand, moves)[0]


def call_until(hand, there):
    """Everyone brings in, checks, calls, stands pat and shows, until the hand is there or over."""
    while hand.turn and not there(hand):
        verbs = [option.verb for option in hand.options(hand.turn[0]) if option.verb != "fold"]
        hand, _ = hand.apply(hand.turn[0], Action(verbs[0]))
    return hand


def to_street(hand, street):
    return call_until(hand, lambda hand: hand.layout.street == street)


def to_showdown(hand):
    return call_until(hand, lambda hand: hand.showdown)


def to_end(hand):
    return call_until(hand, lambda hand: False)


def seen(hand, viewer):
    return [format_cards(seat.cards) for seat in hand.view(viewer).seats]
