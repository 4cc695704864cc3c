"""All that is fixed before anyone acts: stacks, forced bets, limits and where each card lies."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from poker_plugin.engine.betting import Chips, Limit
from poker_plugin.engine.cards import DECK, Card, Cards
from poker_plugin.engine.protocol import Refusal, Seat

MAX_SEATS = 10
LIVE_POSTS = ("small_blind", "big_blind", "straddle", "live_post")
_ALL_CARDS = frozenset(DECK)


class Post(NamedTuple):
    """A forced bet at its full amount; a short stack pays what it can.

    `ante` is matched like a bet. `dead_ante` and `dead_blind` match nothing and join the main pot.
    The LIVE_POSTS count towards the poster's first bet.
    """

    kind: str
    seat: Seat
    amount: int


class Setup(NamedTuple):
    stacks: Chips
    posts: tuple[Post, ...]  # taken in this order
    min_bet: int  # the big blind; in fixed-limit, the small bet
    deck: Cards
    limit: Limit = Limit.NO_LIMIT
    big_bet: int = 0  # fixed-limit's bet on the turn and river, if not twice the small bet
    max_raises: int = 4
    missing_blind: int = 0  # a small blind that fell on an empty seat
    cap_lifts: bool = True  # when two can still bet; in a tournament, only when two are left in it

    def hole(self, seat: Seat) -> Cards:
        return self.deck[seat], self.deck[len(self.stacks) + seat]

    def holes(self) -> Iterator[Cards]:
        count = len(self.stacks)
        return zip(self.deck[:count], self.deck[count : 2 * count], strict=True)

    def dead_chips(self) -> list[int]:
        """What each seat pays in forced bets that match nothing."""
        stacks, dead = list(self.stacks), [0] * len(self.stacks)
        for kind, seat, amount in self.posts:
            if kind in ("dead_ante", "dead_blind"):
                dead[seat] += min(amount, max(0, stacks[seat]))
            stacks[seat] -= amount
        return dead

    def board(self) -> Cards:
        top = 2 * len(self.stacks)
        _burnt, first, second, third, _burnt, turn, _burnt, river = self.deck[top : top + 8]
        return first, second, third, turn, river

    def check(self) -> None:
        """Refuse a set-up from which no fair hand can be dealt."""
        if not 2 <= len(self.stacks) <= MAX_SEATS:
            raise Refusal("bad_seat_count", count=len(self.stacks))
        if min(self.stacks) <= 0 or self.min_bet <= 0:
            raise Refusal("bad_stacks")
        if len(self.deck) != len(DECK) or not _ALL_CARDS.issubset(self.deck):
            raise Refusal("bad_deck")


def stacked_deck(holes: Sequence[Sequence[Card | None]], board: Sequence[Card | None]) -> Cards:
    """A deck that deals these cards, and unused ones in place of None or a short board."""
    flop1, flop2, flop3, turn, river = [*board, None, None, None, None, None][:5]
    top = [hole[0] for hole in holes] + [hole[1] for hole in holes]
    top += [None, flop1, flop2, flop3, None, turn, None, river]
    spare = sorted(_ALL_CARDS.difference(top))
    dealt = [spare.pop() if card is None else card for card in top]
    return (*dealt, *spare)
