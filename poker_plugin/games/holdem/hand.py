"""The course of a hand: forced bets, four rounds of betting, the showdown."""

from typing import NamedTuple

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
from poker_plugin.games.holdem.layout import Setup

_STREETS = {0: ("flop", 3), 3: ("turn", 4), 4: ("river", 5)}  # what follows a board of each size
_SHOW_OR_MUCK = (Option("show"), Option("muck"))


class Showdown(NamedTuple):
    """What is left to decide once the betting is over."""

    pots: tuple[Pot, ...]
    undecided: Seats  # in showing order
    shown: Seats = ()
    mucked: Seats = ()
    paid: bool = False


class HoldemHand(NamedTuple):
    setup: Setup
    dead: Chips  # what each seat posted that matches nothing
    board: Cards
    round: Round
    choices: tuple[Option, ...] = ()  # of the seat that is next to bet
    showdown: Showdown | None = None

    @property
    def turn(self) -> Seats:
        if self.showdown is None:
            return self.round.waiting[:1]
        return () if self.showdown.paid else self.showdown.undecided[:1] or (DEALER,)

    def options(self, seat: Seat) -> tuple[Option, ...]:
        if self.showdown is None:
            return self.choices if seat == self.round.waiting[0] else ()
        if seat == DEALER:
            return (Option("deal"),) if self.turn == (DEALER,) else ()
        # Nobody has to wait their turn to show, and a winner who was not called may show too.
        return _SHOW_OR_MUCK if seat in self.showdown.undecided else ()

    def apply(self, seat: Seat, action: Action) -> tuple["HoldemHand", Events]:
        amount = validate(self.options(seat), action)
        verb = action.verb
        if self.showdown is not None:
            return _decide(self, self.showdown, seat, verb)
        if verb == "fold":
            round = betting.fold(self.round, seat)
        elif verb in ("check", "call"):
            round = betting.call(self.round, amount)
        else:
            round = betting.raise_to(self.round, amount)
        return _go_on(self, round, (Event(verb, seat, amount, _all_in(round.stacks[seat])),))

    def leave(self, seat: Seat) -> tuple["HoldemHand", Events]:
        """Leaving folds a hand, unless it has no more bets to face."""
        if self.showdown is not None or seat not in self.round.live or not self.round.stacks[seat]:
            return self, ()
        return _go_on(self, betting.fold(self.round, seat), (Event("fold", seat),))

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
        return tuple([a - b for a, b in zip(self.round.stacks, self.setup.stacks, strict=True)])

    def _strength(self, seat: Seat) -> int:
        return strength(self.setup.hole(seat) + self.board)


def deal(setup: Setup) -> tuple[HoldemHand, Events]:
    """Take the forced bets and deal the hole cards."""
    setup.check()
    seats = tuple(range(len(setup.stacks)))
    stacks, bets, dead = list(setup.stacks), [0] * len(seats), [0] * len(seats)
    events = []
    price = first = 0
    shortfall = setup.missing_blind
    for kind, seat, amount in setup.posts:
        paid = min(amount, stacks[seat])
        stacks[seat] -= paid
        if kind in ("dead_ante", "dead_blind"):
            dead[seat] += paid
        elif kind != "ante":
            bets[seat] += paid
            price = max(price, amount)
            shortfall += amount - paid
        if kind in ("big_blind", "straddle"):
            first = seat + 1
        if paid:
            events.append(Event(kind, seat, paid, _all_in(stacks[seat])))
    events += [Event("hole", seat, 0, "", setup.hole(seat), (seat,)) for seat in seats]
    # Before the flop, pot-limit counts short and missing blinds as if they were paid in full.
    pot = sum(setup.stacks) - sum(stacks) - sum(bets) + shortfall
    terms = Terms(setup.limit, setup.min_bet, setup.max_raises, pot)
    round = betting.open_round(terms, tuple(stacks), seats, tuple(bets), price, first)
    return _go_on(HoldemHand(setup, tuple(dead), (), round), round, tuple(events))


def _go_on(hand: HoldemHand, round: Round, events: Events) -> tuple[HoldemHand, Events]:
    """Move to the next decision: in this round, on the next street, or at the showdown."""
    setup, dead, board = hand[:3]
    if round.waiting and len(round.live) > 1:
        return HoldemHand(setup, dead, board, round, betting.options(round)), events
    stacks, live = round.stacks, round.live
    for seat, chips in betting.unmatched(round):
        stacks = betting.added(stacks, seat, chips)
        events += (Event("returned", seat, chips),)
    if len(board) < 5 and len([seat for seat in live if stacks[seat]]) > 1:
        pot = sum(setup.stacks) - sum(stacks)
        street = _next_street(setup, board, pot)
        size = setup.min_bet
        if setup.limit is Limit.FIXED_LIMIT and board:
            size = setup.big_bet or 2 * size
        round = betting.open_round(Terms(setup.limit, size, setup.max_raises, pot), stacks, live)
        hand = HoldemHand(setup, dead, street.cards, round, betting.options(round))
        return hand, (*events, street)
    paid = [setup.stacks[seat] - stack - dead[seat] for seat, stack in enumerate(stacks)]
    pots = side_pots(paid, live, [seat for seat in live if not stacks[seat]], sum(dead))
    showdown = Showdown(tuple(pots), showing_order(live, round.aggressor))
    round = round._replace(stacks=stacks, bets=(0,) * len(stacks), waiting=())
    return _settle_if_decided(HoldemHand(setup, dead, board, round), showdown, events)


def _decide(
    hand: HoldemHand, showdown: Showdown, seat: Seat, verb: str
) -> tuple[HoldemHand, Events]:
    """A seat shows or mucks, or the dealer turns up the next street."""
    pots, undecided, shown, mucked, paid = showdown
    if verb == "deal":
        street = _next_street(hand.setup, hand.board, sum([pot.chips for pot in pots]))
        return _settle_if_decided(hand._replace(board=street.cards), showdown, (street,))
    undecided = tuple([other for other in undecided if other != seat])
    if verb == "show":
        shown += (seat,)
        event = Event("show", seat, 0, "", hand.setup.hole(seat) + hand.board, EVERYONE)
    else:
        mucked += (seat,)
        event = Event("muck", seat)
    return _settle_if_decided(hand, Showdown(pots, undecided, shown, mucked, paid), (event,))


def _settle_if_decided(
    hand: HoldemHand, showdown: Showdown, events: Events
) -> tuple[HoldemHand, Events]:
    """Pay the pots, once no more cards need to be seen."""
    setup, dead, board, round = hand[:4]
    pots, undecided, shown, mucked, paid = showdown
    contested = len(undecided) + len(shown) > 1
    if paid or (contested and (undecided or len(board) < 5)):
        return HoldemHand(setup, dead, board, round, (), showdown), events
    hands = {seat: setup.hole(seat) + board for seat in shown} if contested else {}
    stacks = round.stacks
    for event in award(pots, hands, mucked):
        assert event.seat is not None
        stacks = betting.added(stacks, event.seat, event.amount)
        events += (event,)
    showdown = Showdown(pots, undecided, shown, mucked, True)
    return HoldemHand(setup, dead, board, round._replace(stacks=stacks), (), showdown), events


def _next_street(setup: Setup, board: Cards, pot: int) -> Event:
    name, size = _STREETS[len(board)]
    return Event(name, None, pot, "", setup.board()[:size], EVERYONE)


def _all_in(stack: int) -> str:
    return "" if stack else "all_in"
