"""One round of betting: who acts, and for how much.

The amount of a bet or raise is the seat's total for the round. That of a call is what it adds.

    >>> terms = Terms(Limit.NO_LIMIT, min_bet=10)
    >>> flop = open_round(terms, stacks=(200, 190), live=(0, 1))
    >>> options(raise_to(flop, 10))[1:]
    (Option(verb='call', min=10, max=10), Option(verb='raise', min=20, max=190))
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Final

from poker_plugin.engine.protocol import Option, Seat

Chips = tuple[int, ...]  # an amount for each seat
Seats = tuple[Seat, ...]


class Limit(StrEnum):
    NO_LIMIT = "no-limit"
    POT_LIMIT = "pot-limit"
    FIXED_LIMIT = "fixed-limit"


# Every action of every simulated hand runs through this module. So its records have Final fields,
# which cost far less than frozen ones, and what is needed often is made once.
_POT_LIMIT, _FIXED_LIMIT = Limit.POT_LIMIT, Limit.FIXED_LIMIT
_FOLD, _CHECK = Option("fold"), Option("check")
_option = lru_cache(maxsize=4096)(Option)


@dataclass(slots=True)
class Terms:
    """What stays the same through a round."""

    limit: Final[Limit]
    min_bet: Final[int]  # in fixed-limit, the size of every bet and raise
    max_raises: Final[int] = 4  # fixed-limit only
    pot: Final[int] = 0  # what pot-limit counts besides this round's bets
    cap_lifts: Final[bool] = True  # once only two players can still bet


@dataclass(slots=True)
class Wager:
    """The bet that stands."""

    terms: Final[Terms]
    price: Final[int]  # the total that a seat must reach to stay in
    full_price: Final[int]  # in fixed-limit, the price after the last full bet or raise
    increment: Final[int]  # the least that a full raise adds
    raises: Final[int]  # those that count towards the fixed-limit cap
    aggressor: Final[Seat | None]


@dataclass(slots=True)
class Round:
    wager: Final[Wager]
    stacks: Final[Chips]
    bets: Final[Chips]
    live: Final[Seats]  # all that have not folded
    ring: Final[Seats]  # those of them with chips, clockwise from the next to act
    to_act: Final[int]  # how many of the ring have yet to answer the wager
    unheard: Final[int]  # how many have not acted at all in this round


def open_round(
    terms: Terms, stacks: Chips, live: Seats, blinds: Chips = (), price: int = 0, first: Seat = 0
) -> Round:
    """Start a round. Before the flop, `price` is the full big blind even if its poster is short."""
    order = live[first:] + live[:first]  # with blinds to post, every seat is live
    ring = tuple(filter(stacks.__getitem__, order))
    wager = Wager(terms, price, price, terms.min_bet, 0, None)
    return Round(wager, stacks, blinds or (0,) * len(stacks), live, ring, len(ring), len(ring))


def options(round: Round) -> tuple[Option, ...]:
    """What the next seat may do: nothing, if the round is over."""
    if not round.to_act:
        return ()
    stacks, bets, ring, price = round.stacks, round.bets, round.ring, round.wager.price
    seat = ring[0]
    if len(ring) == 1:
        # The last player with chips owes neither a full blind nor a leaver's bet, only what the
        # all-in players put in, and is not asked at all if that is nothing.
        owed = max(map(bets.__getitem__, round.live)) - bets[seat]
        return (_FOLD, _call(min(owed, stacks[seat]))) if owed else ()
    owed = price - bets[seat]
    if owed >= stacks[seat]:
        return _FOLD, _call(stacks[seat])
    for other in ring:
        # Nobody raises unless an opponent has the chips to answer.
        if other != seat and stacks[other] + bets[other] > price:
            if bet := _bet_or_raise(round, owed, stacks[seat] + bets[seat]):
                return _FOLD, _call(owed), bet
            break
    return _FOLD, _call(owed)


@lru_cache(maxsize=4096)
def _call(owed: int) -> Option:
    return Option("call", owed, owed) if owed else _CHECK


def _bet_or_raise(round: Round, owed: int, all_in: int) -> Option | None:
    """What the limit allows the next seat, if the betting is open to it."""
    wager, terms, has_acted = round.wager, round.wager.terms, not round.unheard
    if terms.limit is _FIXED_LIMIT:
        # Half a bet reopens the betting. Anything less is completed, not raised.
        if wager.raises >= terms.max_raises or (has_acted and 2 * owed < wager.increment):
            return None
        least = most = wager.full_price + wager.increment
    else:
        # Who has acted raises again only against a full raise. Short all-ins can add up to one.
        if has_acted and owed < wager.increment:
            return None
        least, most = wager.price + wager.increment, all_in
        if terms.limit is _POT_LIMIT:
            most = max(least, wager.price + terms.pot + sum(round.bets) + owed)
    if most >= all_in:
        least, most = least if least < all_in else all_in, all_in
    return _option("raise" if wager.price else "bet", least, most)


def fold(round: Round, seat: Seat) -> Round:
    """Take a seat with chips out of the hand, in turn or not."""
    live, ring, place = [*round.live], [*round.ring], round.ring.index(seat)
    live.remove(seat)
    del ring[place]
    to_act, unheard = round.to_act - (place < round.to_act), round.unheard - (place < round.unheard)
    return Round(round.wager, round.stacks, round.bets, tuple(live), tuple(ring), to_act, unheard)


def call(round: Round, chips: int) -> Round:
    """The next seat checks, or calls with these chips."""
    return _put_in(round, round.wager, chips, round.to_act - 1)


def raise_to(round: Round, total: int) -> Round:
    """The next seat bets or raises."""
    wager, seat, others = round.wager, round.ring[0], len(round.ring) - 1
    full_price, increment, raises = wager.full_price, wager.increment, wager.raises
    if wager.terms.limit is not _FIXED_LIMIT:
        if total - wager.price > increment:
            increment = total - wager.price
    elif 2 * (total - full_price) >= increment:
        # An opening bet is no raise, and nor is one that the cap has lifted for.
        raises += full_price > 0 and (others > 1 or not wager.terms.cap_lifts)
        full_price = total
    wager = Wager(wager.terms, total, full_price, increment, raises, seat)
    return _put_in(round, wager, total - round.bets[seat], others)


def _put_in(round: Round, wager: Wager, chips: int, to_act: int) -> Round:
    seat, stacks, bets = round.ring[0], [*round.stacks], [*round.bets]
    stacks[seat] -= chips
    bets[seat] += chips
    ring = round.ring[1:]
    if stacks[seat]:
        ring += (seat,)
    unheard = round.unheard - 1 if round.unheard else 0
    return Round(wager, tuple(stacks), tuple(bets), round.live, ring, to_act, unheard)


def unmatched(round: Round) -> list[tuple[Seat, int]]:
    """The chips that go back at the end of a round, because nobody matched them.

    A player who bet and then left forfeits as much as someone still in could have matched.
    """
    stacks, bets, live = round.stacks, round.bets, round.live
    second, top = sorted(bets)[-2:]
    if bets.index(top) in live:
        return [(bets.index(top), top - second)] if top > second else []
    reach = max([stacks[seat] + bets[seat] for seat in live])
    return [(seat, bet - reach) for seat, bet in enumerate(bets) if bet > reach]


def closed(round: Round, stacks: Chips) -> Round:
    """The hand's last round, with its bets gathered in and these stacks."""
    return Round(round.wager, stacks, (0,) * len(stacks), round.live, (), 0, 0)


def added(chips: Chips, seat: Seat, amount: int) -> Chips:
    changed = list(chips)
    changed[seat] += amount
    return tuple(changed)
