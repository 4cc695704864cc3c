"""All that a computer player is told: its seat's view, and the bets that everyone has seen."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.hand import PokerHand
from poker_plugin.engine.layout import LIVE_POSTS, Post
from poker_plugin.engine.protocol import Action, Option, Position, SeatView
from poker_plugin.engine.record import Record


class Deed(NamedTuple):
    """A decision that has been made in this hand, with what its maker faced."""

    seat: Position
    street: int  # 0 before the flop, up to 3 on the river
    verb: str  # fold, check, call, bet or raise
    chips: int  # what it put in
    owed: int  # what a call cost
    pot: int  # before it, with all bets
    stack: int  # before it
    least: int  # that a bet or raise could have put in; 0 if there could be none
    most: int


class Habits(NamedTuple):
    """How often a player has done each thing lately. Old hands count for less."""

    folds: float = 0  # these three are answers to a bet
    calls: float = 0
    raises: float = 0
    checks: float = 0  # these two are with no bet to answer
    bets: float = 0
    overbets: float = 0  # the bets and raises of more than twice the pot


class HoldemView(NamedTuple):
    """Seat 0 is left of the button, and the last seat has it."""

    seat: Position
    seats: tuple[SeatView, ...]
    board: Cards
    pot: int  # the current bets included
    min_bet: int  # the big blind
    limit: Limit
    blinds: tuple[int, ...]  # what each seat had to bet before the flop
    deeds: tuple[Deed, ...]
    habits: tuple[Habits, ...]  # by seat

    @property
    def cards(self) -> Cards:
        return self.seats[self.seat].cards


Policy = Callable[[HoldemView, Sequence[Option], Random], Action]


def view_of(
    hand: PokerHand, seat: Position, deeds: tuple[Deed, ...], habits: tuple[Habits, ...]
) -> HoldemView:
    seen = hand.view(seat)
    terms = seen.min_bet, hand.setup.limit, _blinds(hand.setup.stacks, hand.setup.posts)
    return HoldemView(seat, seen.seats, seen.board, seen.pot, *terms, deeds, habits)


def prices(options: Sequence[Option], bet: int) -> tuple[int, int, int]:
    """What a call adds to a seat's `bet`, and the least and the most that a bet or raise adds."""
    owed = least = most = 0
    for option in options:
        if option.verb == "call":
            owed = option.min
        elif option.verb in ("bet", "raise"):
            least, most = option.min - bet, option.max - bet
    return owed, least, most


def deed_of(hand: PokerHand, seat: Position, action: Action) -> Deed:
    """For a legal action in a round of betting. Leaving the table is a fold."""
    stack, bet, verb = hand.round.stacks[seat], hand.round.bets[seat], action.verb
    owed, least, most = prices(hand.options(seat), bet)
    if verb in ("bet", "raise"):
        chips = action.amount - bet if action.amount else least
    elif verb in ("check", "call"):
        chips = owed
    else:
        verb, chips = "fold", 0
    pot = sum(hand.setup.stacks) - sum(hand.round.stacks)
    return Deed(seat, street_of(hand.board), verb, chips, owed, pot, stack, least, most)


def street_of(board: Cards) -> int:
    return max(0, len(board) - 2)


def deeds_of(record: Record[PokerHand]) -> tuple[Deed, ...]:
    played = zip(record.steps(), record.moves, strict=False)
    return tuple(deed_of(hand, *move) for (hand, _events), move in played if not hand.showdown)


def _blinds(stacks: Sequence[int], posts: Sequence[Post]) -> tuple[int, ...]:
    left, bets = list(stacks), [0] * len(stacks)
    for kind, seat, amount in posts:
        if kind in LIVE_POSTS:
            bets[seat] += min(amount, max(0, left[seat]))
        left[seat] -= amount
    return tuple(bets)
