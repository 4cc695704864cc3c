"""The most that can be won from a dealer in one hand, exactly, and how.

>>> from poker_plugin.games.one_card.classic import Classic
>>> opening = best_opening(Classic(), Spot(ante=100, player=1900, house=1900))
>>> opening.bets[:7], opening.value / 100
((1900, 1900, 289, 289, 55, 55, 0), Fraction(683, 845))
"""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from poker_plugin.games.one_card.dealer import RANKS, SURE, Dealer, Spot

_WAYS = len(RANKS) ** 2 * SURE  # the deals, times the dealer's draws


class Opening(NamedTuple):
    value: Fraction  # in hundredths of a chip
    bets: tuple[int, ...]  # for each rank that the dealer holds; 0 is a check


class Reply(NamedTuple):
    value: Fraction
    calls: frozenset[tuple[int, int]]  # each a bet, and a rank that the dealer holds


def best_opening(dealer: Dealer, spot: Spot) -> Opening:
    """Try every legal bet against each rank. Of equally good bets, take the smallest."""
    by_bet = [bet_winnings(dealer, spot, bet) for bet in range(spot.cap + 1)]
    by_rank = list(zip(*by_bet, strict=True))
    bets = tuple([winnings.index(max(winnings)) for winnings in by_rank])
    return Opening(per_hand(sum(map(max, by_rank))), bets)


def bet_winnings(dealer: Dealer, spot: Spot, bet: int) -> list[int]:
    """What a bet wins against each rank, summed over the player's ranks and the dealer's draws."""
    calls = dealer.calls(spot, bet) if bet else [SURE] * len(RANKS)
    from_folds = spot.ante * (len(RANKS) * SURE - sum(calls))
    return [from_folds + (spot.ante + bet) * lead for lead in _leads(calls)]


def best_reply(dealer: Dealer, spot: Spot) -> Reply:
    """Take the better of a call and a fold, for each bet that he makes and each rank he holds."""
    chances: defaultdict[int, list[int]] = defaultdict(lambda: [0] * len(RANKS))
    for own, mix in enumerate(dealer.openings(spot)):
        for bet, chance in mix.items():
            chances[bet][own] = chance
    total, calls = 0, set()
    for bet, by_own_rank in chances.items():
        # A check goes to the showdown, which is never worse than a fold.
        folding = -spot.ante * sum(by_own_rank)
        for seen, lead in enumerate(_leads(by_own_rank)):
            calling = (spot.ante + bet) * lead
            total += max(calling, folding)
            if bet and calling > folding:
                calls.add((bet, seen))
    return Reply(per_hand(total), frozenset(calls))


def per_hand(winnings: int) -> Fraction:
    return Fraction(winnings, _WAYS)


def _leads(by_own_rank: Sequence[int]) -> list[int]:
    """For each rank of the dealer's: the weight of the player's ranks above it, less that below."""
    leads, above, below = [], sum(by_own_rank), 0
    for weight in by_own_rank:
        above -= weight
        leads.append(above - below)
        below += weight
    return leads
