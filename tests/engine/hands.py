"""A short way to write a hand: seat 0 is left of the button, and the blinds are 5 and 10."""

from poker_plugin.engine import parse_cards
from poker_plugin.engine.betting import Limit
from poker_plugin.engine.hand import deal
from poker_plugin.engine.layout import PokerSetup, Post, stacked_deck
from poker_plugin.engine.protocol import DEALER, Action
from poker_plugin.games.poker.variants import HOLDEM

HOLES = ["As Ah", "Ks Kh", "Qs Qh", "Js Jh", "Ts Th"]  # so the lowest live seat wins
BOARD = "2c 3d 7c 8d 4s"


def play(stacks, moves="", limit="no-limit", holes=None, board=BOARD, ante=0, posts=None, **more):
    """The hand and all its events after moves such as `2 raise 30, 0 fold`."""
    small, big = (1, 0) if len(stacks) == 2 else (0, 1)
    posts = posts or [Post("small_blind", small, 5), Post("big_blind", big, 10)]
    antes = [Post("ante", seat, ante) for seat in range(len(stacks)) if ante]
    deck = stacked_deck([parse_cards(h) for h in holes or HOLES[: len(stacks)]], parse_cards(board))
    setup = PokerSetup(tuple(stacks), (*antes, *posts), 10, deck, Limit(limit), **more)
    hand, events = deal(HOLDEM, setup)
    for seat, verb, *amount in (move.split() for move in moves.split(",") if move.strip()):
        hand, new = hand.apply(int(seat), Action(verb, *map(int, amount)))
        events += new
    return hand, events


def choices(hand):
    """Such as `2: call 10, raise 20-200`. Folding is always possible, and left out."""
    (seat,) = hand.turn
    words = [
        verb + (f" {least}" if least else "") + (f"-{most}" if most > least else "")
        for verb, least, most in hand.options(seat)
        if verb != "fold"
    ]
    return f"{seat}: {', '.join(words)}"


def check_down(hand):
    """The final stacks, when everyone checks and shows from here."""
    while hand.turn:
        verb = "deal" if hand.turn == (DEALER,) else "show" if hand.showdown else "check"
        hand, _ = hand.apply(hand.turn[0], Action(verb))
    return list(hand.round.stacks)
