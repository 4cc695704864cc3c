"""The Outcome record: all that an analyst is told about two, five or seven cards.

>>> record = outcome(["14s", "06s", "02h", "03h", "05h", "06c", "13c"])
>>> record["rank"], record["rank_points"], record["multiples"]
('Pair', 106.141305, {'06': ['06c', '06s']})
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import Any

from poker_plugin.engine.cards import DECK, JOKER, SUITS, Card, Cards
from poker_plugin.engine.evaluator import ACE, Category
from poker_plugin.games.pai_gow import lines
from poker_plugin.games.pai_gow.ranking import FIVE_ACES, RANK, run_tops, unpack, value
from poker_plugin.games.pai_gow.splits import ways

Record = dict[str, Any]

_VALUES = tuple(f"{number:02}" for number in range(2, 15))
_NAMES = (*(_VALUES[card >> 2] + SUITS[card & 3] for card in DECK), "JKR")
_CARDS = {name: card for card, name in enumerate(_NAMES)}
_HIGH_CARDS = (*map(str, range(2, 11)), *"JQKA")
_RANKS = (
    *("High", "Pair", "Two Pair", "Three-of-a-kind", "Straight", "Flush", "Full House"),
    *("Four-of-a-kind", "Straight Flush", "Royal Flush", "Five Aces"),
    "7 Card Straight Flush with Joker",
    "Royal Flush Plus Royal Match",
    "7 Card Straight Flush, No Joker",
)
_ROYAL_FLUSH, _FIVE_ACES = 9, 10
_SEVEN_CARD_RANKS = {lines.JOKER_SEVEN: 11, lines.ROYAL_MATCH: 12, lines.NATURAL_SEVEN: 13}
_WHOLE_RUNS = (lines.NATURAL_SEVEN, lines.JOKER_SEVEN)
_LISTED_UNDER: dict[int, tuple[str, ...]] = {
    Category.STRAIGHT: ("straights",),
    Category.FLUSH: ("flushes",),
    Category.STRAIGHT_FLUSH: ("straights", "flushes", "straight_flushes"),
}


def outcome(hand: Iterable[str]) -> Record:
    """The Outcome of two, five or seven cards that are written as in the records."""
    if isinstance(hand, str):
        raise ValueError(f"a hand is a list of cards, such as ['02h', 'JKR'], not {hand!r}")
    cards: list[Card] = []
    for name in hand:
        if not isinstance(name, str) or name not in _CARDS:
            raise ValueError(
                f"{name!r} is not a card: write 02 to 14 and a suit (s, c, d or h), or JKR"
            )
        if _CARDS[name] in cards:
            raise ValueError(f"{name} appears twice")
        cards.append(_CARDS[name])
    if len(cards) not in (2, 5, 7):
        raise ValueError(f"an Outcome is of two, five or seven cards, not {len(cards)}")
    return outcome_of(tuple(cards), wheel_lowest=False)


def written(cards: Iterable[Card]) -> list[str]:
    """A Hand, ascending."""
    return [_NAMES[card] for card in sorted(cards)]


def outcome_of(cards: Cards, wheel_lowest: bool) -> Record:
    cards = tuple(sorted(cards))
    hand = [_NAMES[card] for card in cards]
    groups: dict[str, list[str]] = {}
    for card in cards:
        groups.setdefault(_VALUES[RANK[card]], []).append(_NAMES[card])
    multiples = {rank: group for rank, group in groups.items() if len(group) > 1}
    line = lines.fortune_line(cards) if len(cards) == 7 else lines.NONE
    rank, points = _standing(cards, line, wheel_lowest)
    record: Record = {
        "hand": hand,
        "rank": rank,
        "rank_points": points,
        "has_joker": JOKER in cards,
        "high_card_order": [group[0] for group in groups.values() if len(group) == 1],
        "multiples": multiples,
        "multiples_keys": list(multiples),
        "straights": [],
        "flushes": [],
        "straight_flushes": [],
        "seven_card_straight_flush": [hand[:]] if line in _WHOLE_RUNS else [],
    }
    if points > 100 * Category.STRAIGHT:
        for five in combinations(cards, 5):
            for key in _LISTED_UNDER.get(unpack(value(five))[0], ()):
                record[key].append(written(five))
    return record


def _standing(cards: Cards, line: str, wheel_lowest: bool) -> tuple[str, float]:
    """The cards' Rank and their points."""
    if line in _SEVEN_CARD_RANKS:
        held = sum({1 << RANK[card] for card in cards if card != JOKER})
        tops = (ACE,) if line == lines.ROYAL_MATCH else run_tops(held, 7, JOKER in cards)
        return _scored(_SEVEN_CARD_RANKS[line], tops[:1])
    if len(cards) == 7:
        return _standing_of(max(way[1] for way in ways(cards, wheel_lowest)))
    return _standing_of(value(cards, wheel_lowest))


@cache  # there are under 8,000 values
def _standing_of(worth: int) -> tuple[str, float]:
    category, ranks = unpack(worth)
    if category == Category.STRAIGHT_FLUSH and ranks[0] == ACE:
        return _scored(_ROYAL_FLUSH, ranks)
    return _scored(_FIVE_ACES if category == FIVE_ACES else category, ranks)


def _scored(level: int, ranks: tuple[int, ...]) -> tuple[str, float]:
    """From a place in `_RANKS`. A-2-3-4-5 in second place gets 13.05, just above a king."""
    name = _RANKS[level] if level else f"{_HIGH_CARDS[ranks[0]]} High"
    decimals = "".join([_VALUES[rank] for rank in ranks[1:]])
    return name, float(f"{100 * level + ranks[0] + 2}.{decimals}")
