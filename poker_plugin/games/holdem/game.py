"""Hold'em on the contract that all games share."""

from random import Random
from typing import ClassVar

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.game import Game
from poker_plugin.engine.protocol import Events, Seat
from poker_plugin.games.holdem.hand import HoldemHand, deal
from poker_plugin.games.holdem.layout import MAX_SEATS, Post, Setup
from poker_plugin.games.holdem.record import RULES_VERSION


class Holdem(Game):
    name: ClassVar[str] = "holdem"
    version: ClassVar[int] = RULES_VERSION

    def deal(self, setup: Setup) -> tuple[HoldemHand, Events]:
        return deal(setup)

    def may_see(self, hand: HoldemHand, seat: Seat | None) -> Cards:
        setup, shown = hand.setup, hand.showdown.shown if hand.showdown else ()
        holes = [hole for other, hole in enumerate(setup.holes()) if other in (seat, *shown)]
        return sum(holes, setup.board()[: len(hand.board)])

    def random_setup(self, deck: Cards, rng: Random) -> Setup:
        count, blind = rng.randint(2, MAX_SEATS), rng.choice([2, 5, 100])
        # Some stacks cannot even pay the forced bets.
        stacks = tuple([rng.randint(1, blind * rng.choice([2, 20, 200])) for _ in range(count)])
        ante = rng.choice([0, rng.randint(1, blind)])
        small, big = (1, 0) if count == 2 else (0, 1)
        posts = [Post("ante", seat, ante) for seat in range(count) if ante]
        posts += [Post("small_blind", small, blind // 2), Post("big_blind", big, blind)]
        if count > 2 and rng.random() < 0.2:  # someone is back after missing the blinds
            posts.append(Post("live_post", rng.randrange(2, count), blind))
        return Setup(stacks, tuple(posts), blind, deck, rng.choice(list(Limit)))
