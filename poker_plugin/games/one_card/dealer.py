"""What a dealer is: the chance of each move, for each rank that he may see the player hold.

Chances are whole numbers out of SURE. Live play draws from them and a best response adds them up,
so what is measured is exactly what is played.
"""

from collections.abc import Hashable, Mapping, Sequence
from random import Random
from typing import NamedTuple, Protocol

from poker_plugin.engine.house import HOUSE, PLAYER
from poker_plugin.engine.protocol import Action, View

SURE = 10**9
RANKS = range(13)
Mix = Mapping[int, int]  # the chance of each bet; a bet of 0 is a check


class Spot(NamedTuple):
    """The ante, and what it leaves each side."""

    ante: int
    player: int
    house: int

    @property
    def cap(self) -> int:
        return min(self.player, self.house)

    @classmethod
    def of(cls, view: View) -> "Spot":
        return cls(view.min_bet, *[seat.stack + seat.bet for seat in view.seats])


class Dealer(Hashable, Protocol):
    def openings(self, spot: Spot) -> Sequence[Mix]:
        """How he opens, for each rank that he sees."""

    def calls(self, spot: Spot, bet: int) -> Sequence[int]:
        """The chance that he calls this bet, for each rank that he sees."""


def move(dealer: Dealer, view: View, rng: Random) -> Action:
    """Draw the dealer's move from his own view."""
    assert view.seat == HOUSE, "only the dealer's view holds the player's card"
    player, spot, draw = view.seats[PLAYER], Spot.of(view), rng.randrange(SURE)
    seen = player.cards[0] >> 2
    if player.bet:
        return Action("call" if draw < dealer.calls(spot, player.bet)[seen] else "fold")
    for bet, chance in dealer.openings(spot)[seen].items():
        if draw < chance:
            return opening(bet)
        draw -= chance
    raise AssertionError("the chances do not add up")


def opening(bet: int) -> Action:
    return Action("bet", bet) if bet else Action("check")
