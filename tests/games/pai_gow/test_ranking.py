"""The ranking beside a slow one that shares nothing with it, and tries the joker as every card."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise
from random import Random

import pytest

from poker_plugin.engine import parse_cards
from poker_plugin.engine.cards import JOKER
from poker_plugin.games.pai_gow import best_split, fortune, house_way
from poker_plugin.games.pai_gow.lines import is_ace_high
from poker_plugin.games.pai_gow.names import name_of
from poker_plugin.games.pai_gow.outcomes import outcome_of
from poker_plugin.games.pai_gow.ranking import PACK, value

SHAPES = {(2, 1, 1, 1): 1, (2,): 1, (2, 2, 1): 2, (3, 1, 1): 3, (3, 2): 6, (4, 1): 7, (5,): 9}
STRAIGHT, FLUSH, STRAIGHT_FLUSH = 4, 5, 8


def natural(values, suited, wheel_lowest):
    groups = sorted(((count, each) for each, count in Counter(values).items()), reverse=True)
    order = [each for _count, each in groups]
    if len(order) < 5:
        return SHAPES.get(tuple(count for count, _each in groups), 0), order
    if order == [14, 5, 4, 3, 2]:
        return STRAIGHT_FLUSH if suited else STRAIGHT, [5 if wheel_lowest else 13.5]
    if order[0] - order[4] == 4:
        return STRAIGHT_FLUSH if suited else STRAIGHT, order[:1]
    return FLUSH if suited else 0, order


def slowly(cards, wheel_lowest=False):
    values = [card // 4 + 2 for card in cards if card != JOKER]
    suited = len({card % 4 for card in cards if card != JOKER}) == 1
    if JOKER not in cards:
        return natural(values, suited, wheel_lowest)
    wild = [natural([*values, each], suited, wheel_lowest) for each in range(2, 15)]
    completed = [hand for hand in wild if hand[0] in (STRAIGHT, FLUSH, STRAIGHT_FLUSH)]
    return max([natural([*values, 14], False, wheel_lowest), *completed])


def every_kind_of_hand():
    for size, joker in ((5, ()), (4, (JOKER,)), (2, ()), (1, (JOKER,))):
        for ranks in combinations_with_replacement(range(13), size):
            if ranks.count(ranks[0]) < 5:
                yield (*(4 * rank + place % 4 for place, rank in enumerate(ranks)), *joker)
            if len(set(ranks)) == size > 2:
                yield (*(4 * rank for rank in ranks), *joker)


def rich_deals(count):
    """Two hands of seven. Most come from a part of the pack, so that rare hands are common."""
    rng = Random(0)
    packs = [PACK, PACK[32:], PACK[::2], PACK[:12] + PACK[44:], PACK[::4] + PACK[41:48:2]]
    for _ in range(count):
        cards = rng.sample(rng.choice(packs), 14)
        yield tuple(cards[:7]), tuple(cards[7:])


def slow_splits(cards):
    splits = [(slowly(set(cards) - set(low)), slowly(low)) for low in combinations(cards, 2)]
    return [(high, low) for high, low in splits if high > low]


@pytest.mark.parametrize("wheel_lowest", [False, True])
def test_every_kind_of_hand_is_in_the_order_of_the_slow_ranking(wheel_lowest):
    hands = sorted(
        (slowly(cards, wheel_lowest), value(cards, wheel_lowest), cards)
        for cards in every_kind_of_hand()
    )
    assert len(hands) == 7462 + 1820 + 715 + 91 + 13
    for (slow, quick, _cards), (next_slow, next_quick, cards) in pairwise(hands):
        assert quick == next_quick if slow == next_slow else quick < next_quick, cards


@pytest.mark.parametrize("wheel_lowest", [False, True])
@pytest.mark.parametrize("size", [2, 5])
def test_rank_points_order_hands_as_the_rules_do(size, wheel_lowest):
    pairs = {
        (value(cards, wheel_lowest), outcome_of(cards, wheel_lowest)["rank_points"])
        for cards in every_kind_of_hand()
        if len(cards) == size
    }
    assert all(one[0] < other[0] and one[1] < other[1] for one, other in pairwise(sorted(pairs)))


def test_no_legal_split_does_better_than_the_best():
    for cards, dealer in rich_deals(400):
        high, low = map(slowly, house_way(dealer))
        counts = not is_ace_high(dealer)
        best = max(
            slow_splits(cards),
            key=lambda split: (counts * ((split[0] > high) + (split[1] > low)), split[1], split[0]),
        )
        assert tuple(map(slowly, best_split(cards, dealer))) == best


def test_the_house_way_is_legal_and_no_split_beats_it_in_one_hand_for_free():
    for cards, _dealer in rich_deals(400):
        high, low = ours = tuple(map(slowly, house_way(cards)))
        as_good = [split for split in slow_splits(cards) if split[0] >= high and split[1] >= low]
        assert as_good
        assert all(split == ours for split in as_good)


def test_fortune_finds_the_best_line_that_five_of_the_cards_make():
    lines = {9: "five_aces", 8: "straight_flush", 7: "four_of_a_kind", 6: "full_house"}
    lines |= {5: "flush", 3: "three_of_a_kind", 4: "straight"}
    for cards, _dealer in rich_deals(600):
        made = {slowly(five)[0] for five in combinations(cards, 5)}
        # With the joker, three aces can lie in five cards that all rank as something better.
        made |= {3} if sum(card >= 48 for card in cards) == 3 else set()
        line = fortune(cards)
        line = "straight_flush" if line.startswith(("royal", "seven")) else line
        assert line == next((name for kind, name in lines.items() if kind in made), "none")


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("Kd Kh", "a pair of kings"),
        ("JK Ad", "a pair of aces"),
        ("JK 6d", "ace-six"),
        ("JK Kd 9c 4h 2s", "ace high"),
        ("JK Ad Kd 9d 2d", "a flush, ace high"),
        ("JK 3c 4d 5h 6s", "a straight, seven high"),
        ("JK Ks Qs Js Ts", "a royal flush"),
        ("As 2s 3s 4s 5s", "a straight flush, ace to five"),
        ("JK As Ad 6c 6d", "a full house, aces full of sixes"),
        ("JK 6s 6d 6c 6h", "four of a kind, sixes"),
    ],
)
def test_a_hand_is_named_with_its_joker(cards, words):
    assert name_of(parse_cards(cards)).spelt() == words


SEVEN = parse_cards("As Kd 9c 7h 5s 3d 2c")
OTHERS = parse_cards("Ad Kh 9d 7s 5c 3h 2d")


@pytest.mark.parametrize(
    "ask",
    [house_way, fortune, lambda c: best_split(c, OTHERS), lambda c: best_split(OTHERS, c)],
)
@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        (SEVEN[:6], "seven cards, not 6"),
        ((*SEVEN, JOKER), "seven cards, not 8"),
        ((*SEVEN[:6], SEVEN[0]), "As appears twice"),
        ((*SEVEN[:5], JOKER, JOKER), "JK appears twice"),
        ((*SEVEN[:6], 53), "53 is not a card"),
        ((*SEVEN[:6], -1), "-1 is not a card"),
        ((*SEVEN[:6], 4.0), "4.0 is not a card"),
        (["As"] * 7, "'As' is not a card"),
    ],
)
def test_what_is_not_seven_cards_is_refused(ask, cards, cause):
    with pytest.raises(ValueError, match=cause):
        ask(cards)


def test_the_dealer_cannot_hold_a_players_card():
    with pytest.raises(ValueError, match="As appears twice: the dealer"):
        best_split(SEVEN, SEVEN)
