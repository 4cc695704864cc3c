"""The lines of the side bets' pay tables, and which of them the cards dealt make."""

from poker_plugin.engine.cards import JOKER, Cards
from poker_plugin.engine.evaluator import ACE
from poker_plugin.games.pai_gow.ranking import KING, RANK, run_tops

# The Envy and Progressive tables follow the same order, and stop sooner.
FORTUNE_LINES = (
    "seven_card_straight_flush_natural",
    "royal_match",
    "seven_card_straight_flush_joker",
    "five_aces",
    "royal_flush",
    "straight_flush",
    "four_of_a_kind",
    "full_house",
    "flush",
    "three_of_a_kind",
    "straight",
)
NATURAL_SEVEN, ROYAL_MATCH, JOKER_SEVEN = FORTUNE_LINES[:3]
JACKPOT_LINES = (NATURAL_SEVEN, JOKER_SEVEN, "five_aces")
ACE_HIGH_LINES = ("both", "dealer_with_joker", "dealer_without_joker")
NONE, THREE_PAIR = "none", "three_pair"

_KING_AND_QUEEN = 3 << KING - 1


def fortune_line(cards: Cards) -> str:
    """The first line of the Fortune table that seven cards make."""
    joker = JOKER in cards
    suits, counts = [0, 0, 0, 0], [0] * 13
    for card in cards:
        counts[RANK[card]] += 1
        if card != JOKER:
            suits[card & 3] |= 1 << (card >> 2)
    second, most = sorted(counts)[-2:]
    longest = max(suits, key=int.bit_count)
    flush = longest.bit_count() + joker >= 5
    if most == 5:
        return "five_aces"
    if flush and (tops := run_tops(longest, 5, joker)):
        if run_tops(longest, 7, joker):
            return JOKER_SEVEN if joker else NATURAL_SEVEN
        if tops[0] != ACE:
            return "straight_flush"
        return ROYAL_MATCH if _KING_AND_QUEEN in suits else "royal_flush"
    if most == 4:
        return "four_of_a_kind"
    if most == 3 and second >= 2:
        return "full_house"
    if flush:
        return "flush"
    if most == 3:
        return "three_of_a_kind"
    return "straight" if run_tops(suits[0] | suits[1] | suits[2] | suits[3], 5, joker) else NONE


def is_three_pair(cards: Cards) -> bool:
    ranks = [RANK[card] for card in cards]
    return sum(ranks.count(rank) == 2 for rank in ranks) == 6


def is_ace_high(cards: Cards) -> bool:
    """Whether seven cards are a pai gow that holds an ace or the joker."""
    ranks = {RANK[card] for card in cards}
    return len(ranks) == 7 and ACE in ranks and fortune_line(cards) == NONE


def ace_high_line(cards: Cards, dealer_cards: Cards) -> str:
    if not is_ace_high(dealer_cards):
        return NONE
    return ACE_HIGH_LINES[0 if is_ace_high(cards) else 1 if JOKER in dealer_cards else 2]
