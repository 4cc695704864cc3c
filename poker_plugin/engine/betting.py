"""One round of betting: who acts, and for how much.

The amount of a bet or raise is the seat's total for the round. That of a call is what it adds.

    >>> structure = Structure(Limit.NO_LIMIT, min_bet=10)
    >>> flop = open_round(structure, stacks=(200, 190), live=(0, 1))
    >>> options(raise_to(flop, 10))[1:]
    (Option(verb='call', min=10, max=10), Option(verb='raise', min=20, max=190))
"""

from bisect import bisect_left
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Final

from poker_plugin.engine.protocol import Option, Position

Chips = tuple[int, ...]  # an amount for each seat
Positions = tuple[Position, ...]


class Limit(StrEnum):
    NO_LIMIT = "no-limit"
    POT_LIMIT = "pot-limit"
    FIXED_LIMIT = "fixed-limit"


# Every action of every simulated hand runs through this module. So its records have Final fields,
# which cost far less than frozen ones, and what is needed often is made once.
_POT_LIMIT, _FIXED_LIMIT = Limit.POT_LIMIT, Limit.FIXED_LIMIT
_FOLD, _CHECK = Option("fold"), Option("check")


@dataclass(slots=True)
class Structure:
    """What stays the same through a round."""

    limit: Final[Limit]
    min_bet: Final[int]  # in fixed-limit, the size of every bet and raise
    max_raises: Final[int] = 4  # fixed-limit only
    pot: Final[int] = 0  # what pot-limit counts besides this round's bets
    cap_lifts: Final[bool] = True  # once only two players can still bet
    bring_in: Final[int] = 0  # what opens the round, short of a full bet
    opener: Final[Position] = 0  # or else the next who has chips; they cannot fold to a bring-in
    big_bet: Final[int] = 0  # in fixed-limit, a size that anyone may go up to, and none back from


@dataclass(slots=True)
class StandingBet:
    """The bet that stands."""

    structure: Final[Structure]
    price: Final[int]  # the total that a seat must reach to stay in
    full_price: Final[int]  # the price after the last full bet or fixed-limit raise
    increment: Final[int]  # the least that a full raise adds
    raises: Final[int]  # those that count towards the fixed-limit cap
    aggressor: Final[Position | None]


@dataclass(slots=True)
class Round:
    standing: Final[StandingBet]
    stacks: Final[Chips]
    bets: Final[Chips]
    live: Final[Positions]  # all that have not folded
    ring: Final[Positions]  # those of them with chips, clockwise from the next to act
    to_act: Final[int]  # how many of the ring have yet to answer the bet
    unheard: Final[int]  # how many have not acted at all in this round


def open_round(
    structure: Structure, stacks: Chips, live: Positions, blinds: Chips = (), price: int = 0
) -> Round:
    """Start a round. Before the flop, `price` is the full big blind even if its poster is short."""
    order = clockwise(live, structure.opener) if structure.opener else live
    ring = tuple(filter(stacks.__getitem__, order)) if 0 in stacks else order
    standing = StandingBet(structure, price, price, structure.min_bet, 0, None)
    return Round(standing, stacks, blinds or (0,) * len(stacks), live, ring, len(ring), len(ring))


def clockwise(seats: Positions, first: Position) -> Positions:
    """The seats from the first one on, or from the next if that is not among them."""
    start = bisect_left(seats, first)
    return seats[start:] + seats[:start]


def options(round: Round) -> tuple[Option, ...]:
    """What the next seat may do: nothing, if the round is over."""
    if not round.to_act:
        return ()
    stacks, bets, ring = round.stacks, round.bets, round.ring
    seat, price = ring[0], round.standing.price
    if len(ring) == 1:
        # The last player with chips owes neither a full blind nor a leaver's bet, only what the
        # all-in players put in, and is not asked at all if that is nothing.
        owed = max(map(bets.__getitem__, round.live)) - bets[seat]
        return _fold_or_call(min(owed, stacks[seat])) if owed else ()
    if not price and round.standing.structure.bring_in:
        return _bring_in_options(round)
    owed, stack = price - bets[seat], stacks[seat]
    if owed >= stack:
        return _fold_or_call(stack)
    # Nobody raises unless an opponent has the chips to answer, as the next one nearly always has.
    if stacks[ring[1]] > price or _may_answer(round):
        return _within_limit(round, owed, stack + bets[seat])
    return _fold_or_call(owed)


def _may_answer(round: Round) -> bool:
    price = round.standing.price
    return any(round.stacks[other] + round.bets[other] > price for other in round.ring[1:])


def _bring_in_options(round: Round) -> tuple[Option, ...]:
    """If the low card is all-in for the ante the turn passes on, to those who may also fold."""
    structure, (seat, *others) = round.standing.structure, round.ring
    stack, bring_in = round.stacks[seat], structure.bring_in
    choices = [] if seat == structure.opener else [_FOLD]
    choices.append(Option("bring", min(bring_in, stack), min(bring_in, stack)))
    answered = any(round.stacks[other] > bring_in for other in others)
    if answered and bring_in < min(stack, structure.min_bet):
        choices += _within_limit(round, 0, stack)[2:]
    return tuple(choices)


@lru_cache(maxsize=4096)
def _fold_or_call(owed: int) -> tuple[Option, ...]:
    return _FOLD, Option("call", owed, owed) if owed else _CHECK


@lru_cache(maxsize=4096)
def _with_bet(owed: int, verb: str, least: int, most: int) -> tuple[Option, ...]:
    return *_fold_or_call(owed), Option(verb, least, most)


def _within_limit(round: Round, owed: int, all_in: int) -> tuple[Option, ...]:
    """To fold, to call, and what the limit allows the next seat, if the betting is open to it."""
    standing, has_acted = round.standing, not round.unheard
    structure = standing.structure
    completes = structure.bring_in and not standing.full_price
    if structure.limit is _FIXED_LIMIT:
        # Half a bet reopens the betting. Anything less is completed, not raised.
        if standing.raises >= structure.max_raises or (has_acted and 2 * owed < standing.increment):
            return _fold_or_call(owed)
        least = most = standing.full_price + standing.increment
    else:
        # Who has acted raises again only against a full raise. Short all-ins can add up to one.
        if has_acted and owed < standing.increment:
            return _fold_or_call(owed)
        least, most = standing.increment + (0 if completes else standing.price), all_in
        if structure.limit is _POT_LIMIT:
            most = max(least, standing.price + structure.pot + sum(round.bets) + owed)
    if most >= all_in:
        least, most = least if least < all_in else all_in, all_in
    verb = "raise" if standing.price and not completes else "bet"
    if structure.big_bet and (big := min(standing.full_price + structure.big_bet, all_in)) > most:
        return *_with_bet(owed, verb, least, most), Option(verb, big, big)
    return _with_bet(owed, verb, least, most)


def fold(round: Round, seat: Position) -> Round:
    """Take a seat with chips out of the hand, in turn or not."""
    live, ring, place = [*round.live], round.ring, round.ring.index(seat)
    live.remove(seat)
    ring = ring[:place] + ring[place + 1 :] if place else ring[1:]
    to_act = round.to_act - 1 if place < round.to_act else round.to_act
    unheard = round.unheard - 1 if place < round.unheard else round.unheard
    return Round(round.standing, round.stacks, round.bets, tuple(live), ring, to_act, unheard)


def call(round: Round, chips: int) -> Round:
    """The next seat checks, or calls with these chips."""
    if chips:
        return _put_in(round, round.standing, chips, round.to_act - 1, round.unheard)
    ring, unheard = round.ring[1:] + round.ring[:1], round.unheard and round.unheard - 1
    return Round(
        round.standing, round.stacks, round.bets, round.live, ring, round.to_act - 1, unheard
    )


def bring(round: Round, chips: int) -> Round:
    """The next seat brings in. The others owe it in full, and if they only call, that is all."""
    structure = round.standing.structure
    full_price = structure.bring_in if structure.bring_in >= structure.min_bet else 0
    standing = StandingBet(structure, structure.bring_in, full_price, structure.min_bet, 0, None)
    return _put_in(round, standing, chips, len(round.ring) - 1, round.unheard)


def raise_to(round: Round, total: int) -> Round:
    """The next seat bets or raises."""
    standing, seat, others = round.standing, round.ring[0], len(round.ring) - 1
    full_price, increment, raises = standing.full_price, standing.increment, standing.raises
    structure = standing.structure
    if structure.limit is not _FIXED_LIMIT:
        if total - standing.price > increment:
            increment = total - standing.price
        if not full_price and total >= structure.min_bet:
            full_price = total
    elif 2 * (total - full_price) >= increment:
        # An opening bet is no raise, and nor is one that the cap has lifted for.
        raises += full_price > 0 and (others > 1 or not structure.cap_lifts)
        if total - full_price > increment and 2 * (total - full_price) >= structure.big_bet:
            increment = structure.big_bet
        full_price = total
    # Completing a bring-in is the round's first bet, so it opens the betting to everyone.
    completes = structure.bring_in and full_price and not standing.full_price
    unheard = others + 1 if completes else round.unheard
    standing = StandingBet(structure, total, full_price, increment, raises, seat)
    return _put_in(round, standing, total - round.bets[seat], others, unheard)


def _put_in(round: Round, standing: StandingBet, chips: int, to_act: int, unheard: int) -> Round:
    seat, ring = round.ring[0], round.ring[1:]
    stacks, bets = [*round.stacks], [*round.bets]
    stacks[seat] -= chips
    bets[seat] += chips
    if stacks[seat]:
        ring += (seat,)
    unheard = unheard - 1 if unheard else 0
    return Round(standing, tuple(stacks), tuple(bets), round.live, ring, to_act, unheard)


def unmatched(round: Round) -> list[tuple[Position, int]]:
    """The chips that go back at the end of a round, because nobody matched them.

    A player who bet and then left forfeits as much as someone still in could have matched.
    """
    if not (price := round.standing.price):
        return []
    if len(live := round.live) > 1 and round.bets[live[0]] == round.bets[live[1]] == price:
        return []  # it was called
    rising = sorted(round.bets)
    top, second = rising[-1], rising[-2]
    if (bettor := round.bets.index(top)) in round.live:
        return [(bettor, top - second)] if top > second else []
    return _beyond_reach(round)


def _beyond_reach(round: Round) -> list[tuple[Position, int]]:
    reach = max([round.stacks[seat] + round.bets[seat] for seat in round.live])
    return [(seat, bet - reach) for seat, bet in enumerate(round.bets) if bet > reach]


def closed(round: Round, stacks: Chips) -> Round:
    """The hand's last round, with its bets gathered in and these stacks."""
    return Round(round.standing, stacks, (0,) * len(stacks), round.live, (), 0, 0)


def added(chips: Chips, seat: Position, amount: int) -> Chips:
    changed = list(chips)
    changed[seat] += amount
    return tuple(changed)
