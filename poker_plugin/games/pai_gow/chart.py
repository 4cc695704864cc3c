"""The house way: eleven rules, of which the first that fits gives the ranks of the low hand.

Rules 3 and 7 have thresholds. Each is four card values, from 2 to 14 for an ace: the highest group
that stays in the high hand when the top single is anything, a queen, a king or an ace.
"""

from collections.abc import Sequence

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.evaluator import ACE
from poker_plugin.games.pai_gow.ranking import KING, LOWEST_STRAIGHT, RANK, low_value
from poker_plugin.games.pai_gow.splits import Split, Way, take, ways

Thresholds = tuple[int, ...]
KEEP_FOURS: Thresholds = (5, 8, 11, 11)
KEEP_PAIRS: Thresholds = (0, 5, 8, 11)
_SINGLES = (0, KING - 1, KING, ACE)


def by_chart(cards: Cards, fours: Thresholds, pairs: Thresholds, wheel_lowest: bool) -> Split:
    """Of the splits with the low hand that the chart gives, the one with the best high hand."""
    every = ways(cards, wheel_lowest)
    _rule, low = first_rule(cards, every, fours, pairs)
    return take(cards, max([way for way in every if way[0] == low]))


def first_rule(
    cards: Cards, every: Sequence[Way], keep_fours: Thresholds, keep_pairs: Thresholds
) -> tuple[int, int]:
    """The rule's number, and the value of the low hand that it gives."""
    singles, pairs, threes, fours, fives = _grouped(cards)
    if fives:
        return 1, _pair(ACE)
    if fours and (pairs or threes):
        return 2, _pair((pairs or threes)[0])
    if fours:
        keep = _stays(fours[0], singles[0], keep_fours)
        return 3, low_value(*singles[:2]) if keep else _pair(fours[0])
    if len(threes) == 2:
        return 4, _pair(threes[0])
    if threes and pairs:
        return 5, _pair(pairs[0])
    if len(pairs) == 3:
        return 6, _pair(pairs[0])
    if len(pairs) == 2:
        keep = _stays(pairs[0], singles[0], keep_pairs)
        return 7, low_value(*singles[:2]) if keep else _pair(pairs[1])
    # With one group at most, only a straight or a flush can be worth so much.
    if lows := [way[0] for way in every if way[1] >= LOWEST_STRAIGHT]:
        return 8, max(lows)
    if threes:
        return 9, low_value(ACE, singles[0]) if threes[0] == ACE else low_value(*singles[:2])
    if pairs:
        return 10, low_value(*singles[:2])
    return 11, low_value(*singles[1:3])


def _grouped(cards: Cards) -> list[list[int]]:
    """The ranks that are held once, twice and so on up to five times, each from the highest."""
    ranks = [RANK[card] for card in cards]
    groups: list[list[int]] = [[], [], [], [], []]
    for rank in sorted(set(ranks), reverse=True):
        groups[ranks.count(rank) - 1].append(rank)
    return groups


def _stays(group: int, single: int, thresholds: Thresholds) -> bool:
    bands = zip(thresholds, _SINGLES, strict=True)
    return any(group + 2 <= highest and single >= needed for highest, needed in bands)


def _pair(rank: int) -> int:
    return low_value(rank, rank)
