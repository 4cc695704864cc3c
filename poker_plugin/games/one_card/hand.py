"""The course of a hand: antes, a check or a bet, a call or a fold, and both cards turned up.

If the antes leave a side with nothing, there is no betting, and `deal` returns a finished hand.

    Event   Seat            Amount    Note                Cards
    ante    each            the ante  `all_in` or none
    card    whose it is                                   that card, for those who may see it
    check   the opener
    bet     the opener      the bet   `all_in` or none
    call    the replier     the bet   `all_in` or none
    fold    the replier
    show    each                                          that seat's card, for everyone
    bluff   the opener      the bet   (only after a fold to a lower card)
    win     the winner      the pot   `fold` or `showdown`
    split   each            its half

A pot that is won by a fold includes the bet that was not called.
"""

from dataclasses import dataclass
from typing import Final, cast

from poker_plugin.engine.cards import DECK, HIDDEN, Card
from poker_plugin.engine.house import HOUSE, PLAYER, Setup
from poker_plugin.engine.protocol import (
    EVERYONE,
    Action,
    Event,
    Events,
    Option,
    Position,
    Refusal,
    SeatView,
    View,
    validate,
)

# Each side draws from a suit of its own, so that the two ranks are independent.
PACKS = SPADES, HEARTS = DECK[3::4], DECK[2::4]
_SEATS = PLAYER, HOUSE
# A watcher, who is None, could tell the player their card. So watchers see what the player sees.
_SEEN_BY = {PLAYER: (HOUSE,), HOUSE: cast(tuple[Position, ...], (PLAYER, None))}


@dataclass(slots=True)
class OneCardHand:
    setup: Final[Setup]
    bet: Final[int] = 0
    result: Final[tuple[int, int] | None] = None
    folded: Final[Position | None] = None

    @property
    def ante(self) -> int:
        return int(self.setup.terms["ante"])

    @property
    def opener(self) -> Position:
        return int(self.setup.terms["opener"])

    @property
    def cap(self) -> int:
        return min(self.setup.stacks) - self.ante

    @property
    def turn(self) -> tuple[Position, ...]:
        if self.result:
            return ()
        return (_other(self.opener) if self.bet else self.opener,)

    def card(self, seat: Position) -> Card:
        return self.setup.deck[0 if seat == PLAYER else len(SPADES)]

    def options(self, seat: Position) -> tuple[Option, ...]:
        if seat not in self.turn:
            return ()
        if self.bet:
            return Option("fold"), Option("call", self.bet, self.bet)
        return Option("check"), Option("bet", 1, self.cap)

    def apply(self, seat: Position, action: Action) -> tuple["OneCardHand", Events]:
        amount = validate(self.options(seat), action)
        event = _moved(self.setup, action.verb, seat, amount, self.ante + amount)
        if action.verb == "bet":
            return OneCardHand(self.setup, amount), (event,)
        return _settle(self, seat if action.verb == "fold" else None, (event,))

    def default(self, seat: Position) -> Action:
        return Action("fold" if self.bet else "check")

    def view(self, seat: Position | None) -> View:
        seats = []
        for other, stack in enumerate(self.setup.stacks):
            if self.result:
                stack, bet = stack + self.result[other], 0
            else:
                bet = self.bet if other == self.opener else 0
                stack -= self.ante + bet
            card = self.card(other) if self.result or seat in _SEEN_BY[other] else HIDDEN
            seats.append(SeatView(stack, bet, (card,), other == self.folded))
        pot = 0 if self.result else 2 * self.ante + self.bet
        return View(seat, tuple(seats), (), pot, self.ante)

    def payoffs(self) -> tuple[int, ...]:
        assert self.result, "the hand is not over"
        return self.result


def deal(setup: Setup) -> tuple[OneCardHand, Events]:
    """Take the antes and deal a card to each side."""
    hand = OneCardHand(setup)
    if hand.ante < 1 or hand.cap < 0:
        raise Refusal("bad_stacks")
    events = (
        *[_moved(setup, "ante", seat, hand.ante, hand.ante) for seat in _SEATS],
        *[Event("card", seat, 0, "", (hand.card(seat),), _SEEN_BY[seat]) for seat in _SEATS],
    )
    return (hand, events) if hand.cap else _settle(hand, None, events)


def _settle(
    hand: OneCardHand, folded: Position | None, events: Events
) -> tuple[OneCardHand, Events]:
    ranks = [hand.card(seat) >> 2 for seat in _SEATS]
    events += tuple([Event("show", seat, 0, "", (hand.card(seat),), EVERYONE) for seat in _SEATS])
    winner, won = ranks.index(max(ranks)), hand.ante + hand.bet
    if folded is not None:
        winner, won = hand.opener, hand.ante
        if ranks[winner] < ranks[folded]:
            events += (Event("bluff", winner, hand.bet),)
        events += (Event("win", winner, 2 * won + hand.bet, "fold"),)
    elif ranks[PLAYER] == ranks[HOUSE]:
        events += tuple([Event("split", seat, won) for seat in _SEATS])
        won = 0
    else:
        events += (Event("win", winner, 2 * won, "showdown"),)
    result = (won, -won) if winner == PLAYER else (-won, won)
    return OneCardHand(hand.setup, hand.bet, result, folded), events


def _moved(setup: Setup, kind: str, seat: Position, amount: int, paid: int) -> Event:
    return Event(kind, seat, amount, "all_in" if paid == setup.stacks[seat] else "")


def _other(seat: Position) -> Position:
    return HOUSE if seat == PLAYER else PLAYER
