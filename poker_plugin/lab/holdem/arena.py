"""Hands between computer players, on the engine that the tables use."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from poker_plugin.bots.holdem.view import Deed, Habits, HoldemView, Policy, deed_of, view_of
from poker_plugin.engine import hand as poker
from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import DECK, Cards
from poker_plugin.engine.layout import PokerSetup, Post
from poker_plugin.engine.protocol import Action, Option, Position
from poker_plugin.games.poker.variants import HOLDEM

BIG_BLIND = 10  # chips, so that bets can be sized finely


class Stakes(NamedTuple):
    blinds: int = 100  # every stack, in big blinds
    limit: Limit = Limit.NO_LIMIT


class ArenaHand(NamedTuple):
    """A hand, with all that its players are told."""

    hand: poker.PokerHand
    habits: tuple[Habits, ...]
    deeds: tuple[Deed, ...] = ()

    @property
    def betting(self) -> bool:
        return self.hand.showdown is None

    @property
    def seat(self) -> Position:
        return self.hand.turn[0]

    def asked(self) -> tuple[HoldemView, tuple[Option, ...]]:
        """What the seat whose turn it is decides from."""
        return view_of(self.hand, self.seat, self.deeds, self.habits), self.hand.choices

    def after(self, action: Action) -> "ArenaHand":
        hand, _events = self.hand.apply(self.seat, action)
        return ArenaHand(hand, self.habits, (*self.deeds, deed_of(self.hand, self.seat, action)))

    def payoffs(self) -> tuple[int, ...]:
        """Once the betting is over."""
        hand = self.hand
        while hand.turn:
            hand, _events = hand.apply(hand.turn[0], hand.default(hand.turn[0]))
        return hand.payoffs()


def shuffled(rng: Random) -> Cards:
    return tuple(rng.sample(DECK, len(DECK)))


def deal(deck: Cards, habits: Sequence[Habits], stakes: Stakes) -> ArenaHand:
    small, big = (1, 0) if len(habits) == 2 else (0, 1)
    posts = (
        Post("small_blind", small, BIG_BLIND // 2),
        Post("big_blind", big, BIG_BLIND),
    )
    stacks = (stakes.blinds * BIG_BLIND,) * len(habits)
    hand, _events = poker.deal(HOLDEM, PokerSetup(stacks, posts, BIG_BLIND, deck, stakes.limit))
    return ArenaHand(hand, tuple(habits))


def play(dealt: ArenaHand, policies: Sequence[Policy], rngs: Sequence[Random]) -> ArenaHand:
    """To the end of the betting. Both sequences are by seat."""
    while dealt.betting:
        seat = dealt.seat
        dealt = dealt.after(policies[seat](*dealt.asked(), rngs[seat]))
    return dealt
