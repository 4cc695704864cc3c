"""All that a computer player is told: its seat's view, and the bets that everyone has seen."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.protocol import Action, Option, Seat, SeatView
from poker_plugin.games.holdem import HoldemHand, Record


class Deed(NamedTuple):
    """A decision that has been made in this hand, with what its maker faced."""

    seat: Seat
    street: int  # 0 before the flop, up to 3 on the river
    verb: str  # fold, check, call, bet or raise
    chips: int  # what it put in
    owed: int  # what a call cost
    pot: int  # before it, with all bets
    all_in: bool


class Habits(NamedTuple):
    """How often a player has done each thing lately. Old hands count for less."""

    folds: float = 0  # these three are answers to a bet
    calls: float = 0
    raises: float = 0
    checks: float = 0  # these two are with no bet to answer
    bets: float = 0


class HoldemView(NamedTuple):
    """Seat 0 is left of the button, and the last seat has it."""

    seat: Seat
    seats: tuple[SeatView, ...]
    board: Cards
    pot: int  # the current bets included
    min_bet: int  # the big blind
    limit: Limit
    deeds: tuple[Deed, ...]
    habits: tuple[Habits, ...]  # by seat

    @property
    def cards(self) -> Cards:
        return self.seats[self.seat].cards


Policy = Callable[[HoldemView, Sequence[Option], Random], Action]


def view_of(
    hand: HoldemHand, seat: Seat, deeds: tuple[Deed, ...], habits: tuple[Habits, ...]
) -> HoldemView:
    _seat, *seen = hand.view(seat)
    return HoldemView(seat, *seen, hand.setup.limit, deeds, habits)  # type: ignore[call-arg,arg-type]


def deed_of(hand: HoldemHand, seat: Seat, action: Action) -> Deed:
    """For a legal action in a round of betting. Leaving the table is a fold."""
    stack, bet, verb = hand.round.stacks[seat], hand.round.bets[seat], action.verb
    options = {option.verb: option.min for option in hand.options(seat)}
    owed = chips = options.get("call", 0)
    if verb in ("bet", "raise"):
        chips = (action.amount or options[verb]) - bet
    elif verb != "call":
        verb, chips = "check" if verb == "check" else "fold", 0
    pot = sum(hand.setup.stacks) - sum(hand.round.stacks)
    return Deed(seat, max(0, len(hand.board) - 2), verb, chips, owed, pot, chips == stack)


def deeds_of(record: Record) -> tuple[Deed, ...]:
    played = zip(record.steps(), record.moves, strict=False)
    return tuple(deed_of(hand, *move) for (hand, _events), move in played if not hand.showdown)
