"""All that a computer player is told: its seat's view, and the moves that everyone has seen."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.hand import PokerHand
from poker_plugin.engine.layout import LIVE_POSTS, Post
from poker_plugin.engine.protocol import Action, Events, Option, Position, SeatView
from poker_plugin.engine.record import Record
from poker_plugin.engine.variant import Variant
from poker_plugin.games.poker.variants import HOLDEM
from poker_plugin.table.step import CASH_GAME, Contest


class Deed(NamedTuple):
    """A decision that has been made in this hand's betting, with what its maker faced."""

    seat: Position
    street: int  # from 0; in Hold'em 3 is the river
    verb: str  # fold, check, call, bet, raise or bring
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


Notes = tuple[float, ...]  # on one player, as a table stores them: Habits, and then `habits`' own


class HoldemView(NamedTuple):
    """Of any variant. Seat 0 is left of the button, and the last seat has it."""

    seat: Position
    seats: tuple[SeatView, ...]
    board: Cards
    pot: int  # the current bets included
    min_bet: int  # the big blind
    limit: Limit
    blinds: tuple[int, ...]  # what each seat had to bet before anyone spoke
    deeds: tuple[Deed, ...]
    habits: tuple[Habits, ...]  # by seat
    variant: Variant = HOLDEM
    street: int = 0
    drew: tuple[tuple[int, ...], ...] = ()  # by seat, how many cards it took at each draw
    dead: Cards = ()  # its own discards, and the up cards of those who have folded
    contest: Contest = CASH_GAME
    notes: tuple[Notes, ...] = ()  # by seat

    @property
    def cards(self) -> Cards:
        return self.seats[self.seat].cards


Policy = Callable[[HoldemView, Sequence[Option], Random], Action]


class Story(NamedTuple):
    """A hand, and all that has been done in it."""

    hand: PokerHand
    notes: tuple[Notes, ...]
    contest: Contest = CASH_GAME
    deeds: tuple[Deed, ...] = ()
    draws: tuple[tuple[Position, int], ...] = ()
    thrown: tuple[tuple[Position, Cards], ...] = ()  # since any reshuffle

    @property
    def seat(self) -> Position:
        return self.hand.turn[0]

    @property
    def betting(self) -> bool:
        """Or drawing."""
        return self.hand.showdown is None

    def asked(self) -> tuple[HoldemView, tuple[Option, ...]]:
        """What the seat whose turn it is decides from."""
        return self.view(self.seat), self.hand.choices

    def view(self, seat: Position) -> HoldemView:
        hand, layout, setup = self.hand, self.hand.layout, self.hand.setup
        seen, seats = hand.view(seat), range(len(setup.stacks))
        drew = [tuple([cards for at, cards in self.draws if at == each]) for each in seats]
        dead = [card for at, cards in self.thrown if at == seat for card in cards]
        dead += [card for at in seats if at not in hand.round.live for card in layout.up[at]]
        return HoldemView(
            *(seat, seen.seats, seen.board, seen.pot, seen.min_bet, setup.limit),
            blinds=_blinds(setup.stacks, setup.posts),
            deeds=self.deeds,
            habits=tuple([Habits(*each[: len(Habits._fields)]) for each in self.notes]),
            variant=layout.variant,
            street=layout.street,
            drew=tuple(drew),
            dead=tuple(dead),
            contest=self.contest,
            notes=self.notes,
        )

    def after(self, action: Action, seat: Position | None = None) -> "Story":
        seat = self.seat if seat is None else seat
        return self._told(seat, action, *self.hand.apply(seat, action))

    def finished(self) -> "Story":
        """Once the betting is over: with the hands shown as they are if nobody chooses."""
        hand = self.hand
        while hand.turn:
            hand, _events = hand.apply(hand.turn[0], hand.default(hand.turn[0]))
        return self._replace(hand=hand)

    def _told(self, seat: Position, action: Action, hand: PokerHand, events: Events) -> "Story":
        before, notes, contest, deeds, draws, thrown = self
        if action.verb == "draw":
            draws, thrown = (*draws, (seat, len(action.cards))), (*thrown, (seat, action.cards))
            thrown = () if any(event.kind == "reshuffle" for event in events) else thrown
        elif events and not before.showdown:
            deeds = (*deeds, _deed(before, seat, action))
        return Story(hand, notes, contest, deeds, draws, thrown)


def story_of(
    record: Record[PokerHand], notes: Sequence[Notes], contest: Contest = CASH_GAME
) -> Story:
    story = Story(record.game.deal(record.setup)[0], tuple(notes), contest)
    for seat, action in record.moves:
        story = story.after(action, seat)
    return story


def prices(options: Sequence[Option], bet: int) -> tuple[int, int, int]:
    """What a call adds to a seat's `bet`, and the least and the most that a bet or raise adds."""
    owed = least = most = 0
    for option in options:
        if option.verb == "call":
            owed = option.min
        elif option.verb in ("bet", "raise"):
            least, most = least or option.min - bet, option.max - bet
    return owed, least, most


def _deed(hand: PokerHand, seat: Position, action: Action) -> Deed:
    """Leaving the table is a fold."""
    stack, bet, verb = hand.round.stacks[seat], hand.round.bets[seat], action.verb
    options = hand.options(seat)
    owed, least, most = prices(options, bet)
    if verb in ("bet", "raise"):
        chips = action.amount - bet if action.amount else least
    elif verb in ("check", "call", "bring"):
        chips = next(option.min for option in options if option.verb == verb)
    else:
        verb, chips = "fold", 0
    return Deed(seat, hand.layout.street, verb, chips, owed, hand.pot, stack, least, most)


def _blinds(stacks: Sequence[int], posts: Sequence[Post]) -> tuple[int, ...]:
    left, bets = list(stacks), [0] * len(stacks)
    for kind, seat, amount in posts:
        if kind in LIVE_POSTS:
            bets[seat] += min(amount, max(0, left[seat]))
        left[seat] -= amount
    return tuple(bets)
