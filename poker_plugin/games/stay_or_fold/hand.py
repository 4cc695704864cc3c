"""The course of a hand: five payments, each before what it buys, and a prize for the best cards.

    Event   Seat    Amount        Note                  Cards
    ante    PLAYER  the payment   `all_in` or none
    hole    PLAYER                                      the player's two, for the player
    call    PLAYER  the payment   `all_in` or none
    check   PLAYER                (nothing is left to pay with)
    flop            paid so far                         the whole board so far, for everyone
    turn            paid so far                         the same
    river           paid so far                         the same
    fold    PLAYER
    show    PLAYER                                      two cards and the board, for everyone
    show    HOUSE                 `1`, then `2`         the same, for each opponent
    win     PLAYER  the prize                           the player's seven cards
    split   PLAYER  their share   `1`, `2` or `both`    the same
    lose    PLAYER  all they paid `1`, `2` or `both`    the best seven cards
    lose    PLAYER  all they paid `fold`

The note of a split or a loss says which opponents hold the best hand. Every hand ends with just
one `win`, `split` or `lose`.
"""

from dataclasses import dataclass
from typing import Final

from poker_plugin.engine.cards import HIDDEN, Cards
from poker_plugin.engine.evaluator import strength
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

# A stage is the place of a payment among the five costs, and is named for what that buys.
HOLE, FLOP, TURN, RIVER, SHOWDOWN = range(5)
_STREETS = {FLOP: "flop", TURN: "turn", RIVER: "river"}
_BOARD_SIZES = 0, 3, 4, 5, 5  # once each stage is paid for
_FOLD, _CHECK = Option("fold"), Option("check")


@dataclass(slots=True)
class StayOrFoldHand:
    setup: Final[Setup]
    costs: Final[tuple[int, ...]]
    prize: Final[int]
    bought: Final[int]  # the last stage that was paid for
    paid: Final[int]
    won: Final[int | None] = None  # of the prize, once the hand is over

    @property
    def turn(self) -> tuple[Position, ...]:
        return (PLAYER,) if self.won is None else ()

    @property
    def board(self) -> Cards:
        return self.setup.deck[6 : 6 + _BOARD_SIZES[self.bought]]

    def options(self, seat: Position) -> tuple[Option, ...]:
        if seat != PLAYER or self.won is not None:
            return ()
        # A payment that the bankroll cannot cover takes what is left, and the hand goes on.
        due = min(self.costs[self.bought + 1], self.setup.stacks[PLAYER] - self.paid)
        return _FOLD, Option("call", due, due) if due else _CHECK

    def apply(self, seat: Position, action: Action) -> tuple["StayOrFoldHand", Events]:
        amount = validate(self.options(seat), action)
        if action.verb == "fold":
            events = Event("fold", PLAYER), Event("lose", PLAYER, self.paid, "fold")
            return self._after(self.bought, self.paid, 0), events
        stage, paid = self.bought + 1, self.paid + amount
        payment = _payment(self.setup, action.verb, amount, paid)
        if stage == SHOWDOWN:
            won, shown = _showdown(self.setup.deck, self.prize, paid)
            return self._after(stage, paid, won), (payment, *shown)
        hand = self._after(stage, paid, None)
        return hand, (payment, Event(_STREETS[stage], None, paid, "", hand.board, EVERYONE))

    def default(self, seat: Position) -> Action:
        return Action("check" if _CHECK in self.options(seat) else "fold")

    def view(self, seat: Position | None) -> View:
        (player, house), deck = self.setup.stacks, self.setup.deck
        shown, pot = self.bought == SHOWDOWN, self.paid
        if self.won is not None:
            player, house, pot = player + self.won, house + self.paid - self.won, 0
        folded = self.won is not None and not shown
        own = deck[:2] if shown or seat == PLAYER else () if folded else (HIDDEN,) * 2
        seats = (
            SeatView(player - self.paid, 0, own, folded),
            SeatView(house, 0, deck[2:6] if shown else (HIDDEN,) * 4, False),
        )
        return View(seat, seats, self.board, pot, self.costs[HOLE])

    def payoffs(self) -> tuple[int, ...]:
        assert self.won is not None, "the hand is not over"
        return self.won - self.paid, self.paid - self.won

    def _after(self, bought: int, paid: int, won: int | None) -> "StayOrFoldHand":
        return StayOrFoldHand(self.setup, self.costs, self.prize, bought, paid, won)


def deal(setup: Setup, costs: tuple[int, ...], prize: int) -> tuple[StayOrFoldHand, Events]:
    """Take the first payment and deal the player's cards."""
    player, house = setup.stacks
    if player < 1 or house + min(player, sum(costs)) < prize:
        raise Refusal("bad_stacks")
    paid = min(costs[HOLE], player)
    hole = Event("hole", PLAYER, 0, "", setup.deck[:2], (PLAYER,))
    events = _payment(setup, "ante", paid, paid), hole
    return StayOrFoldHand(setup, costs, prize, HOLE, paid), events


def stage_due(board: Cards) -> int:
    """The stage that the next payment buys."""
    return _BOARD_SIZES.index(len(board)) + 1


def _payment(setup: Setup, kind: str, amount: int, paid: int) -> Event:
    return Event(kind, PLAYER, amount, "all_in" if amount and paid == setup.stacks[PLAYER] else "")


def _showdown(deck: Cards, prize: int, paid: int) -> tuple[int, Events]:
    board = deck[6:11]
    hands = own, first, second = deck[:2] + board, deck[2:4] + board, deck[4:6] + board
    strengths = [strength(cards) for cards in hands]
    top = max(strengths)
    rivals = "" if top not in strengths[1:] else "1" if strengths[1] == top else "2"
    if strengths[1] == strengths[2] == top:
        rivals = "both"
    if strengths[0] == top:
        won = prize // strengths.count(top)
        result = Event("split" if rivals else "win", PLAYER, won, rivals, own, EVERYONE)
    else:
        won = 0
        result = Event("lose", PLAYER, paid, rivals, hands[strengths.index(top)], EVERYONE)
    return won, (
        Event("show", PLAYER, 0, "", own, EVERYONE),
        Event("show", HOUSE, 0, "1", first, EVERYONE),
        Event("show", HOUSE, 0, "2", second, EVERYONE),
        result,
    )
