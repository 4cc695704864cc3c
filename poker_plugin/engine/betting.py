"""One round of betting: who acts, and for how much.

The amount of a bet or raise is the seat's total for the round. That of a call is what it adds.

    >>> terms = Terms(Limit.NO_LIMIT, min_bet=10)
    >>> flop = open_round(terms, stacks=(200, 190), live=(0, 1))
    >>> options(raise_to(flop, 10))[1:]
    (Option(verb='call', min=10, max=10), Option(verb='raise', min=20, max=190))
"""

from enum import StrEnum
from typing import NamedTuple

from poker_plugin.engine.protocol import Option, Seat

Chips = tuple[int, ...]  # an amount for each seat
Seats = tuple[Seat, ...]

_FOLD = Option("fold")
_CHECK = Option("check")


class Limit(StrEnum):
    NO_LIMIT = "no-limit"
    POT_LIMIT = "pot-limit"
    FIXED_LIMIT = "fixed-limit"


class Terms(NamedTuple):
    """What stays the same through a round."""

    limit: Limit
    min_bet: int  # in fixed-limit, the size of every bet and raise
    max_raises: int = 4  # fixed-limit only
    pot: int = 0  # what pot-limit counts besides this round's bets


class Round(NamedTuple):
    terms: Terms
    stacks: Chips
    bets: Chips
    live: Seats  # all that have not folded
    waiting: Seats  # those that have yet to act, the next one first
    acted: Seats
    price: int  # the total that a seat must reach to stay in
    full_price: int  # the price after the last full bet or raise
    increment: int  # the least that a full raise adds
    raises: int  # those that count towards the fixed-limit cap
    aggressor: Seat | None  # the last to bet or raise


def open_round(
    terms: Terms, stacks: Chips, live: Seats, blinds: Chips = (), price: int = 0, first: Seat = 0
) -> Round:
    """Start a round. Before the flop, `price` is the full big blind even if its poster is short."""
    bets = blinds or (0,) * len(stacks)
    waiting = _still_waiting(_in_turn_from(first, stacks, live), stacks, bets, live)
    return Round(terms, stacks, bets, live, waiting, (), price, price, terms.min_bet, 0, None)


def options(round: Round) -> tuple[Option, ...]:
    """What the next seat may do."""
    stacks, bets, live, price = round.stacks, round.bets, round.live, round.price
    seat = round.waiting[0]
    rivals = [stacks[other] + bets[other] for other in live if other != seat and stacks[other]]
    if not rivals:
        # Only all-in players are left to match, so a full blind or a leaver's bet is not owed.
        price = max([bets[other] for other in live])
    owed = min(price - bets[seat], stacks[seat])
    stay = Option("call", owed, owed) if owed else _CHECK
    if stacks[seat] > owed and rivals and max(rivals) > price and (wager := _wager(round, seat)):
        return _FOLD, stay, wager
    return _FOLD, stay


def _wager(round: Round, seat: Seat) -> Option | None:
    """The bet or raise that the limit allows a seat, if the betting is open to it."""
    terms, stacks, bets, _, _, acted, price, full_price, increment, raises, _ = round
    owed = price - bets[seat]
    all_in = stacks[seat] + bets[seat]
    if terms.limit is Limit.FIXED_LIMIT:
        # Half a bet reopens the betting. Anything less is completed, not raised.
        if raises >= terms.max_raises or (seat in acted and 2 * owed < increment):
            return None
        least = most = full_price + increment
    else:
        # Who has acted raises again only against a full raise. Short all-ins can add up to one.
        if seat in acted and owed < increment:
            return None
        least, most = price + increment, all_in
        if terms.limit is Limit.POT_LIMIT:
            most = max(least, price + terms.pot + sum(bets) + owed)
    return Option("raise" if price else "bet", min(least, all_in), min(most, all_in))


def fold(round: Round, seat: Seat) -> Round:
    """Take a seat out of the hand, in turn or not."""
    terms, stacks, bets, live, waiting = round[:5]
    live = tuple([other for other in live if other != seat])
    waiting = tuple([other for other in waiting if other != seat])
    waiting = _still_waiting(waiting, stacks, bets, live)
    return Round(terms, stacks, bets, live, waiting, *round[5:])


def call(round: Round, chips: int) -> Round:
    """The next seat checks, or calls with these chips."""
    terms, stacks, bets, live, waiting, acted = round[:6]
    seat = waiting[0]
    if chips:
        stacks, bets = added(stacks, seat, -chips), added(bets, seat, chips)
    waiting = _still_waiting(waiting[1:], stacks, bets, live)
    return Round(terms, stacks, bets, live, waiting, (*acted, seat), *round[6:])


def raise_to(round: Round, total: int) -> Round:
    """The next seat bets or raises."""
    terms, stacks, bets, live, waiting, acted, price, full_price, increment, raises, _ = round
    seat = waiting[0]
    others = tuple([other for other in _in_turn_from(seat, stacks, live) if other != seat])
    if terms.limit is not Limit.FIXED_LIMIT:
        increment = max(increment, total - price)
    elif 2 * (total - full_price) >= increment:
        # An opening bet is no raise, and the cap lifts once only two players can still bet.
        raises += full_price > 0 and len(others) > 1
        full_price = total
    stacks, bets = added(stacks, seat, bets[seat] - total), added(bets, seat, total - bets[seat])
    acted += (seat,)
    return Round(
        terms, stacks, bets, live, others, acted, total, full_price, increment, raises, seat
    )


def unmatched(round: Round) -> list[tuple[Seat, int]]:
    """The chips that go back at the end of a round, because nobody matched them.

    A player who bet and then left forfeits as much as someone still in could have matched.
    """
    stacks, bets, live = round.stacks, round.bets, round.live
    *_, second, top = sorted(bets)
    if top > second and bets.index(top) in live:
        return [(bets.index(top), top - second)]
    reach = max([stacks[seat] + bets[seat] for seat in live])
    return [(seat, bet - reach) for seat, bet in enumerate(bets) if bet > reach]


def added(chips: Chips, seat: Seat, amount: int) -> Chips:
    changed = list(chips)
    changed[seat] += amount
    return tuple(changed)


def _in_turn_from(first: Seat, stacks: Chips, live: Seats) -> Seats:
    """The live seats with chips, clockwise from `first`."""
    able = [seat for seat in live if stacks[seat]]
    return tuple([seat for seat in able if seat >= first] + [seat for seat in able if seat < first])


def _still_waiting(waiting: Seats, stacks: Chips, bets: Chips, live: Seats) -> Seats:
    """The last player with chips is not asked, unless there is a bet to call."""
    if len(waiting) != 1:
        return waiting
    seat = waiting[0]
    for other in live:
        if other != seat and (stacks[other] or bets[other] > bets[seat]):
            return waiting
    return ()
