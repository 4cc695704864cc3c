"""Count all 154,143,080 Pai Gow hands with the game's own functions, and check the totals.

Suits matter only to a flush, and seven cards hold a flush in one suit at most. So every hand with
a flush in spades is tried and counted four times, and of the other hands one is tried for each set
of ranks, and counted as often as those ranks can be dealt without a flush.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from math import comb, prod

from poker_plugin.engine.cards import DECK, JOKER, Cards
from poker_plugin.games.pai_gow import edges, fortune, lines
from poker_plugin.games.pai_gow.chart import KEEP_FOURS, KEEP_PAIRS, first_rule
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.pai_gow.splits import is_foul, ways

_RULE_HANDS = (
    *(1_128, 57_648, 249_920, 68_640, 4_121_040, 2_898_720),
    *(34_404_480, 15_868_448, 7_470_676, 64_221_960, 24_780_420),
)
_EXPECTED = {
    "all hands": edges.HANDS,
    **dict(zip(lines.FORTUNE_LINES, edges.FORTUNE_HANDS, strict=True)),
    lines.NONE: 124_556_196,
    "none, with three pair": edges.THREE_PAIR_HANDS,
    **{f"house-way rule {rule}": hands for rule, hands in enumerate(_RULE_HANDS, 1)},
    "house-way fouls": 0,
    "ace-high, no joker": 12_944_820,
    "ace-high, with the joker": 1_485_960,
    **{
        f"Ace-high deals: {line}": deals
        for line, deals in zip(lines.ACE_HIGH_LINES, edges.ACE_HIGH_DEALS, strict=True)
    },
}
Ranks = frozenset[int]


def main() -> int:
    game, counts = PaiGow(), Counter[str]()
    ace_highs: dict[Ranks, int] = {}  # by their natural ranks, which are six with the joker
    for cards, weight in classes():
        rule, _low = first_rule(cards, ways(cards, False), KEEP_FOURS, KEEP_PAIRS)
        names = ["all hands", f"house-way rule {rule}", fortune(cards)]
        if lines.NONE in names and lines.is_three_pair(cards):
            names.append("none, with three pair")
        if is_foul(game.house_way(cards), False):
            names.append("house-way fouls")
        if lines.is_ace_high(cards):
            names.append("ace-high, with the joker" if JOKER in cards else "ace-high, no joker")
            ace_highs[frozenset(card >> 2 for card in cards if card != JOKER)] = weight
        for name in names:
            counts[name] += weight
    counts.update(_ace_high_deals(ace_highs))
    for name, expected in _EXPECTED.items():
        verdict = "" if counts[name] == expected else f"  EXPECTED {expected:,}"
        print(f"{name:<38}{counts[name]:>21,}{verdict}")
    for bet, edge in edges.edges(PaiGow(seats=1)).items():
        print(f"{f'House edge: {bet}':<38}{float(edge):>21.4%}")
    return 0 if all(counts[name] == expected for name, expected in _EXPECTED.items()) else 1


def classes() -> Iterator[tuple[Cards, int]]:
    """A hand of each class, and the number of hands in the class."""
    spades, others = DECK[3::4], [card for card in DECK if card & 3 != 3]
    for joker in ((), (JOKER,)):
        natural, flushes = 7 - len(joker), Counter[tuple[int, ...]]()
        for size in range(natural - 2, natural + 1):
            parts = combinations(spades, size), combinations(others, natural - size)
            for suited, rest in product(*parts):
                flushes[tuple(sorted(card >> 2 for card in suited + rest))] += 4
                yield suited + rest + joker, 4
        for ranks in combinations_with_replacement(range(13), natural):
            if deals := prod(comb(4, ranks.count(rank)) for rank in set(ranks)):
                # Taking the suits in turn repeats no card, and puts two in a suit at most.
                cards = tuple(4 * rank + place % 4 for place, rank in enumerate(ranks))
                yield cards + joker, deals - flushes[ranks]


def _ace_high_deals(ace_highs: Mapping[Ranks, int]) -> dict[str, int]:
    """The deals of a dealer's hand and a player's that make each line of the Ace-high bet."""
    both = Counter[int]()  # by the dealer's number of natural cards
    for dealer, player in product(ace_highs, repeat=2):
        if 7 in (len(dealer), len(player)):  # there is only one joker
            both[len(dealer)] += _suitings(len(dealer), len(player), len(dealer & player))
    dealer_only = [
        comb(46, 7) * sum(hands for ranks, hands in ace_highs.items() if len(ranks) == size)
        - both[size]
        for size in (6, 7)
    ]
    totals = zip(lines.ACE_HIGH_LINES, (both.total(), *dealer_only), strict=True)
    return {f"Ace-high deals: {line}": deals for line, deals in totals}


@cache
def _suitings(ours: int, theirs: int, shared: int) -> int:
    """The ways to give suits to two hands of different ranks, with no flush and no shared card."""
    ranks = [[(one, 4 + other) for one in range(4) for other in range(4) if one != other]] * shared
    ranks += [[(suit,) for suit in range(4)]] * (ours - shared)
    ranks += [[(4 + suit,) for suit in range(4)]] * (theirs - shared)
    # How many more cards each hand's suits can take. A hand of six has the joker too.
    states = Counter({(ours - 3,) * 4 + (theirs - 3,) * 4: 1})
    for choices in ranks:
        before, states = states, Counter()
        for (room, count), taken in product(before.items(), choices):
            left = tuple(cards - (place in taken) for place, cards in enumerate(room))
            if min(left) >= 0:
                states[left] += count
    return states.total()


if __name__ == "__main__":
    sys.exit(main())
