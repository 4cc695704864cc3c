"""The course of a hand: forced bets, four rounds of betting, the showdown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import add, sub
from typing import Final, NamedTuple

from poker_plugin.engine import betting
from poker_plugin.engine.betting import Chips, Limit, Round, Seats, Terms
from poker_plugin.engine.cards import HIDDEN, Cards
from poker_plugin.engine.pots import Pot, side_pots
from poker_plugin.engine.protocol import (
    DEALER,
    EVERYONE,
    Action,
    Event,
    Events,
    Option,
    Seat,
    SeatView,
    View,
    validate,
)
from poker_plugin.engine.ranking import strength
from poker_plugin.engine.showdown import showing_order
from poker_plugin.games.holdem.awards import award
from poker_plugin.games.holdem.layout import LIVE_POSTS, Setup

_STREETS = {0: ("flop", 3), 3: ("turn", 4), 4: ("river", 5)}  # what follows a board of each size
_SHOW_OR_MUCK = (Option("show"), Option("muck"))


class Showdown(NamedTuple):
    """What is left to decide once the betting is over."""

    pots: tuple[Pot, ...]
    undecided: Seats  # in showing order
    shown: Seats = ()
    mucked: Seats = ()
    paid: bool = False


@dataclass(slots=True)
class HoldemHand:
    setup: Final[Setup]
    board: Final[Cards]
    round: Final[Round]
    turn: Final[Seats]
    choices: Final[tuple[Option, ...]]  # of the seat that is next to bet
    showdown: Final[Showdown | None] = None

    def options(self, seat: Seat) -> tuple[Option, ...]:
        if self.showdown is None:
            return self.choices if seat == self.turn[0] else ()
        if seat == DEALER:
            return (Option("deal"),) if self.turn == (DEALER,) else ()
        # Nobody has to wait their turn to show, and a winner who was not called may show too.
        return _SHOW_OR_MUCK if seat in self.showdown.undecided else ()

    def apply(self, seat: Seat, action: Action) -> tuple["HoldemHand", Events]:
        amount, verb = validate(self.options(seat), action), action.verb
        if self.showdown is not None:
            return _decide(self, self.showdown, seat, verb)
        if verb == "fold":
            round = betting.fold(self.round, seat)
        elif verb in ("check", "call"):
            round = betting.call(self.round, amount)
        else:
            round = betting.raise_to(self.round, amount)
        return _go_on(
            self.setup, self.board, round, _moved(verb, seat, amount, not round.stacks[seat])
        )

    def leave(self, seat: Seat) -> tuple["HoldemHand", Events]:
        """Leaving folds a hand, unless it has no more bets to face."""
        if self.showdown is not None or seat not in self.round.ring:
            return self, ()
        return _go_on(
            self.setup, self.board, betting.fold(self.round, seat), _moved("fold", seat, 0, False)
        )

    def default(self, seat: Seat) -> Action:
        """Check if that is free, else fold. At the showdown, muck only a hand that cannot win."""
        if self.showdown is None:
            return Action("check" if Option("check") in self.choices else "fold")
        if seat == DEALER:
            return Action("deal")
        if self.showdown.paid:
            return Action("muck")
        all_in = not all(self.round.stacks[other] for other in self.round.live)
        if all_in or len(self.board) < 5:
            return Action("show")
        best = max(map(self._strength, self.showdown.shown), default=0)
        return Action("show" if self._strength(seat) >= best else "muck")

    def view(self, seat: Seat | None) -> View:
        shown, mucked = (self.showdown.shown, self.showdown.mucked) if self.showdown else ((), ())
        seats = []
        for other, stack in enumerate(self.round.stacks):
            folded = other not in self.round.live or other in mucked
            cards: Cards = () if folded else (HIDDEN, HIDDEN)
            if other == seat or other in shown:
                cards = self.setup.hole(other)
            seats.append(SeatView(stack, self.round.bets[other], cards, folded))
        pot = sum(self.setup.stacks) - sum(self.round.stacks)
        return View(seat, tuple(seats), self.board, pot, self.setup.min_bet)

    def payoffs(self) -> Chips:
        assert not self.turn, "the hand is not over"
        return tuple(map(sub, self.round.stacks, self.setup.stacks))

    def pots(self) -> Sequence[Pot]:
        """The main pot and then the side pots, without the bets of this round."""
        return self.showdown.pots if self.showdown else _pots(self.setup, self.round)

    def awards(self) -> Chips:
        """What each seat has been given from the pots."""
        won = [0] * len(self.round.stacks)
        if self.showdown and self.showdown.paid:
            for event in _awarded(self.setup, self.board, self.showdown):
                won[event.seat or 0] += event.amount
        return tuple(won)

    def _strength(self, seat: Seat) -> int:
        return strength(self.setup.hole(seat) + self.board)


def deal(setup: Setup) -> tuple[HoldemHand, Events]:
    """Take the forced bets and deal the hole cards."""
    setup.check()
    seats = tuple(range(len(setup.stacks)))
    stacks, bets = list(setup.stacks), [0] * len(seats)
    events: Events = ()
    price = first = 0
    shortfall = setup.missing_blind
    for kind, seat, amount in setup.posts:
        paid = min(amount, stacks[seat])
        stacks[seat] -= paid
        if kind in LIVE_POSTS:
            bets[seat] += paid
            price = max(price, amount)
            shortfall += amount - paid
        if kind in ("big_blind", "straddle"):
            first = seat + 1
        if paid:
            events += _moved(kind, seat, paid, not stacks[seat])
    holes = enumerate(setup.holes())
    events += tuple([Event("hole", seat, 0, "", hole, (seat,)) for seat, hole in holes])
    # Before the flop, pot-limit counts short and missing blinds as if they were paid in full.
    pot = sum(setup.stacks) - sum(stacks) - sum(bets) + shortfall
    terms = Terms(setup.limit, setup.min_bet, setup.max_raises, pot, setup.cap_lifts)
    round = betting.open_round(terms, tuple(stacks), seats, tuple(bets), price, first)
    return _go_on(setup, (), round, events)


def _go_on(setup: Setup, board: Cards, round: Round, events: Events) -> tuple[HoldemHand, Events]:
    """Move to the next decision: in this round, on the next street, or at the showdown."""
    if choices := betting.options(round):
        return HoldemHand(setup, board, round, round.ring[:1], choices), events
    stacks = round.stacks
    for seat, chips in betting.unmatched(round):
        stacks = betting.added(stacks, seat, chips)
        events += _moved("returned", seat, chips, False)
    if len(board) == 5 or len(round.ring) < 2:
        return _end_betting(setup, board, betting.closed(round, stacks), events)
    pot, size = sum(setup.stacks) - sum(stacks), setup.min_bet
    if board and setup.limit is Limit.FIXED_LIMIT:
        size = setup.big_bet or 2 * size
    street = _next_street(setup, board, pot)
    terms = Terms(setup.limit, size, setup.max_raises, pot, setup.cap_lifts)
    round = betting.open_round(terms, stacks, round.live)
    return _go_on(setup, street.cards, round, (*events, street))


def _end_betting(
    setup: Setup, board: Cards, round: Round, events: Events
) -> tuple[HoldemHand, Events]:
    stacks, live = round.stacks, round.live
    pots = [Pot(sum(setup.stacks) - sum(stacks), live)] if len(live) == 1 else _pots(setup, round)
    showdown = Showdown(tuple(pots), showing_order(live, round.wager.aggressor))
    return _settle_if_decided(setup, board, round, showdown, events)


def _pots(setup: Setup, round: Round) -> list[Pot]:
    held, dead = list(map(add, round.stacks, round.bets)), setup.dead_chips()
    paid = [start - held[seat] - dead[seat] for seat, start in enumerate(setup.stacks)]
    return side_pots(paid, round.live, [seat for seat in round.live if not held[seat]], sum(dead))


def _awarded(setup: Setup, board: Cards, showdown: Showdown) -> Iterator[Event]:
    """Cards that are shown after the pots were won unseen decide nothing."""
    contested = len(showdown.shown) + len(showdown.undecided) > 1
    hands = {seat: setup.hole(seat) + board for seat in showdown.shown} if contested else {}
    return award(showdown.pots, hands, showdown.mucked)


def _decide(
    hand: HoldemHand, showdown: Showdown, seat: Seat, verb: str
) -> tuple[HoldemHand, Events]:
    """A seat shows or mucks, or the dealer turns up the next street."""
    setup, board = hand.setup, hand.board
    pots, undecided, shown, mucked, paid = showdown
    undecided = tuple([other for other in undecided if other != seat])
    if verb == "deal":
        event = _next_street(setup, board, sum([pot.chips for pot in pots]))
        board = event.cards
    elif verb == "show":
        shown += (seat,)
        event = Event("show", seat, 0, "", setup.hole(seat) + board, EVERYONE)
    else:
        mucked += (seat,)
        event = Event("muck", seat)
    showdown = Showdown(pots, undecided, shown, mucked, paid)
    return _settle_if_decided(setup, board, hand.round, showdown, (event,))


def _settle_if_decided(
    setup: Setup, board: Cards, round: Round, showdown: Showdown, events: Events
) -> tuple[HoldemHand, Events]:
    """Pay the pots, once no more cards need to be seen."""
    pots, undecided, shown, mucked, paid = showdown
    contested = len(undecided) + len(shown) > 1
    if not paid and contested and (undecided or len(board) < 5):
        return HoldemHand(setup, board, round, undecided[:1] or (DEALER,), (), showdown), events
    if not paid:
        stacks = round.stacks
        for event in _awarded(setup, board, showdown):
            assert event.seat is not None
            stacks = betting.added(stacks, event.seat, event.amount)
            events += (event,)
        round = betting.closed(round, stacks)
        showdown = Showdown(pots, undecided, shown, mucked, True)
    return HoldemHand(setup, board, round, (), (), showdown), events


def _next_street(setup: Setup, board: Cards, pot: int) -> Event:
    name, size = _STREETS[len(board)]
    return Event(name, None, pot, "", setup.board()[:size], EVERYONE)


@lru_cache(maxsize=4096)  # the same few moves are made over and over
def _moved(kind: str, seat: Seat, chips: int, all_in: bool) -> Events:
    return (Event(kind, seat, chips, "all_in" if all_in else ""),)
