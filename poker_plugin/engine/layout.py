"""All that is fixed before anyone acts in a poker hand, and where each card lies as it goes on.

Cards go round one at a time from position 0, and one is burnt before each later street.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from poker_plugin.engine.betting import Chips, Limit, Positions
from poker_plugin.engine.cards import DECK, Card, Cards
from poker_plugin.engine.protocol import Position, Refusal
from poker_plugin.engine.rankings import Made
from poker_plugin.engine.variant import Variant

LIVE_POSTS = ("small_blind", "big_blind", "button_blind", "straddle", "live_post")
_ALL_CARDS = frozenset(DECK)
_NONE: Cards = ()


class Post(NamedTuple):
    """A forced bet at its full amount; a short stack pays what it can.

    `ante` is matched like a bet. `dead_ante` and `dead_blind` match nothing and join the main pot.
    The LIVE_POSTS count towards the poster's first bet.
    """

    kind: str
    seat: Position
    amount: int


class PokerSetup(NamedTuple):
    stacks: Chips
    posts: tuple[Post, ...]  # taken in this order
    min_bet: int  # the big blind; in fixed-limit, the small bet
    deck: Cards
    limit: Limit = Limit.NO_LIMIT
    big_bet: int = 0  # in fixed-limit, if not twice the small bet
    max_raises: int = 4
    missing_blind: int = 0  # a small blind that fell on an empty seat
    cap_lifts: bool = True  # when two can still bet; in a tournament, only when two are left in it
    bring_in: int = 0
    reshuffles: tuple[int, ...] = ()  # for each draw, the number of an order of the deck
    open_pairs: bool = True  # allow the big bet, on a street that has that rule; not in tournaments

    @property
    def later_bet(self) -> int:
        """The big bet of fixed-limit."""
        return self.big_bet or 2 * self.min_bet

    def dead_chips(self) -> list[int]:
        """What each seat pays in forced bets that match nothing."""
        stacks, dead = list(self.stacks), [0] * len(self.stacks)
        for kind, seat, amount in self.posts:
            if kind in ("dead_ante", "dead_blind"):
                dead[seat] += min(amount, max(0, stacks[seat]))
            stacks[seat] -= amount
        return dead


@dataclass(slots=True)
class Layout:
    variant: Final[Variant]
    setup: Final[PokerSetup]
    street: Final[int]  # the latest that was dealt, from 0
    hands: Final[tuple[Cards, ...]]  # all of each seat's own cards
    up: Final[tuple[Cards, ...]]  # those of them that are face up
    board: Final[Cards]
    stub: Final[Cards]  # yet to be dealt
    burnt: Final[Cards]
    thrown: Final[tuple[Cards, ...]]  # what each seat threw away in the last draw

    @property
    def complete(self) -> bool:
        return self.street + 1 == len(self.variant.streets)

    @property
    def draws_so_far(self) -> int:
        return self.variant.draws_by_street[self.street]

    def made(self, seat: Position) -> tuple[Made | None, ...]:
        """What a seat's cards make, by each of the variant's rankings."""
        own, board = self.hands[seat], self.board
        return tuple([ranking.best(own, board) for ranking in self.variant.rankings])


def first_street(variant: Variant, setup: PokerSetup) -> Layout:
    """Deal, or refuse a set-up from which no fair hand can be dealt."""
    count, deck, street = len(setup.stacks), setup.deck, variant.streets[0]
    if not 2 <= count <= variant.max_seats:
        raise Refusal("bad_seat_count", game=variant, count=count, most=variant.max_seats)
    if min(setup.stacks) <= 0 or setup.min_bet <= 0 or not (variant.has_button or setup.bring_in):
        raise Refusal("bad_stacks")
    if len(deck) != len(variant.deck) or variant.cards.difference(deck):
        raise Refusal("bad_deck")
    if len(setup.reshuffles) < variant.draws:
        raise Refusal("bad_deck")
    dealt = count * (street.down + street.up)
    hands = tuple([deck[seat:dealt:count] for seat in range(count)])
    none: tuple[Cards, ...] = ((),) * count
    up = tuple([hand[street.down :] for hand in hands]) if street.up else none
    if street.down > 2 and not variant.has_up_cards:
        # As a player would hold them, where the order of the deal means nothing.
        hands = tuple([tuple(sorted(hand, reverse=True)) for hand in hands])
    end = dealt + street.board
    return Layout(variant, setup, 0, hands, up, deck[dealt:end], deck[end:], (), none)


def next_street(layout: Layout, live: Positions) -> Layout:
    """Deal the next street's own and shared cards. Any draw comes afterwards."""
    variant, hands, up = layout.variant, layout.hands, layout.up
    street = variant.streets[number := layout.street + 1]
    each, shared = street.down + street.up, street.board
    burnt, stub = layout.burnt + layout.stub[:1], layout.stub[1:]
    if (dealt := each * len(live)) + shared > len(stub):
        # The burnt cards go back. If there is still not one each, a common card stands in.
        stub, burnt = stub + burnt, ()
        if dealt + shared > len(stub):
            dealt, shared = 0, shared + each
    if dealt:
        hands, up = _dealt_round(layout, live, stub[:dealt], street.down)
    board, stub = layout.board + stub[dealt : dealt + shared], stub[dealt + shared :]
    return Layout(variant, layout.setup, number, hands, up, board, stub, burnt, layout.thrown)


def _dealt_round(
    layout: Layout, live: Positions, cards: Cards, down: int
) -> tuple[tuple[Cards, ...], tuple[Cards, ...]]:
    """Each seat's cards and its up cards, once these have gone round the live seats."""
    hands, up, count = [*layout.hands], [*layout.up], len(live)
    for at, seat in enumerate(live):
        new = cards[at::count]
        hands[seat] += new
        up[seat] += new[down:]
    return tuple(hands), tuple(up)


def after_draw(
    layout: Layout, discards: Iterable[tuple[Position, Cards]], live: Positions
) -> tuple[Layout, list[tuple[Position, Cards]], bool]:
    """Replace the discards, and say who got which cards, and whether that took a reshuffle.

    Folded hands, burnt cards and earlier discards are reshuffled. Only if those are too few are
    this draw's discards dealt as well, and never to whoever threw them away. Enough cards are
    kept back for any shared ones that are still to come.
    """
    variant, stub, burnt = layout.variant, layout.stub, layout.burnt
    hands, by_seat, needed = [*layout.hands], [_NONE] * len(layout.hands), 0
    for seat, cards in discards:
        by_seat[seat] = cards
        needed += len(cards) if seat in live else 0
    kept = variant.board_cards - len(layout.board)
    if reshuffled := needed + kept > len(stub):
        stub, burnt = _reshuffled(layout, by_seat, live, kept), ()
    dealt, start = [], 0
    for seat in live:
        if own := by_seat[seat]:
            new = [*stub[start : (start := start + len(own))]]
            held = [*hands[seat], *new]
            for card in own:
                held.remove(card)
            held.sort(reverse=True)
            new.sort(reverse=True)
            hands[seat] = tuple(held)
            dealt.append((seat, tuple(new)))
    stub = stub[start:]
    setup, street, up, board = layout.setup, layout.street, layout.up, layout.board
    drawn = Layout(variant, setup, street, tuple(hands), up, board, stub, burnt, tuple(by_seat))
    return drawn, dealt, reshuffled


def reordered(cards: Cards, number: int) -> list[Card]:
    """The n! orders of n cards are numbered from 0, which leaves them as they are."""
    left, order = [*cards], []
    while left:
        number, place = divmod(number, len(left))
        order.append(left.pop(place))
    return order


def _reshuffled(layout: Layout, discards: Sequence[Cards], live: Positions, kept: int) -> Cards:
    """The new stub, with each live seat's new cards in turn on top."""
    order = reordered(layout.setup.deck, layout.setup.reshuffles[layout.draws_so_far - 1])
    thrown = {card for cards in discards for card in cards}
    held = {*layout.stub, *thrown, *layout.board, *(c for seat in live for c in layout.hands[seat])}
    stub = [*layout.stub, *(card for card in order if card not in held)]
    dealt: list[Card] = []
    for seat in live:
        own = discards[seat]
        last_resort = [c for c in order if c in thrown and c not in own and c not in dealt]
        taken = min(len(own), len(stub) - kept)
        dealt += stub[:taken] + last_resort[: len(own) - taken]
        del stub[:taken]
    return (*dealt, *stub)


def run_out(layout: Layout) -> Layout:
    """With every street dealt, as if nobody had folded or drawn."""
    while not layout.complete:
        layout = next_street(layout, tuple(range(len(layout.hands))))
    return layout


def stacked_deck(holes: Sequence[Sequence[Card | None]], board: Sequence[Card | None]) -> Cards:
    """A deck that deals these first cards, and then this flop, turn and river.

    Unused cards take the place of None, and of the rest of a short board.
    """
    flop1, flop2, flop3, turn, river = [*board, None, None, None, None, None][:5]
    top = [card for cards in zip(*holes, strict=True) for card in cards]
    top += [None, flop1, flop2, flop3, None, turn, None, river]
    spare = sorted(_ALL_CARDS.difference(top))
    dealt = [spare.pop() if card is None else card for card in top]
    return (*dealt, *spare)
