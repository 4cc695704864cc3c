from collections import Counter, defaultdict
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from random import Random

import pytest

from poker_plugin.engine import format_cards, parse_cards
from poker_plugin.engine.cards import DECK, SHORT_DECK
from poker_plugin.engine.evaluator import Category
from poker_plugin.engine.rankings import AceToFive, Badugi, DeuceToSeven, High, ShortDeck
from tests.engine.classes import five_card_hands, four_card_hands

OMAHA_HIGH, OMAHA_LOW = High(from_hole=2), AceToFive(from_hole=2, qualifier=8)


def census(ranking, lowest=0):
    """For each category from no pair up, its hands and its distinct values."""
    found = defaultdict(Counter)
    for cards, count in five_card_hands(lowest):
        if made := ranking.best(cards, ()):
            found[made.category][made.value] += count
    return [(values.total(), len(values)) for _category, values in sorted(found.items())]


PAIRED = [(1_098_240, 2860), (123_552, 858), (54_912, 858)]
FULL = [(3744, 156), (624, 156)]
COUNTS = {
    "high": (High(), [(1_302_540, 1277), *PAIRED, (10_200, 10), (5108, 1277), *FULL, (40, 10)]),
    "2-7": (DeuceToSeven(), [(1_303_560, 1278), *PAIRED, (9180, 9), (5112, 1278), *FULL, (36, 9)]),
    "A-5": (AceToFive(), [(1_317_888, 1287), *PAIRED, *FULL]),
    "eight-low": (AceToFive(qualifier=8), [(57_344, 56)]),
}


@pytest.mark.parametrize(("ranking", "counts"), COUNTS.values(), ids=COUNTS)
def test_all_five_card_hands_fall_into_the_known_counts(ranking, counts):
    assert census(ranking) == counts


def test_all_short_deck_hands_fall_into_the_known_counts():
    assert census(ShortDeck(), lowest=4) == [
        *((122_400, 120), (193_536, 504), (36_288, 252), (16_128, 252), (6120, 6)),
        *((480, 120), (1728, 72), (288, 72), (24, 6)),
    ]


def test_all_badugi_hands_fall_into_the_known_counts():
    found = defaultdict(Counter)
    for cards, count in four_card_hands():
        made = Badugi().best(cards, ())
        found[len(made.cards)][made.value] += count
    counts = {size: (values.total(), len(values)) for size, values in found.items()}
    assert counts == {4: (17_160, 715), 3: (154_440, 286), 2: (96_252, 78), 1: (2873, 13)}


def test_in_deuce_to_seven_ace_to_five_is_the_785th_best_hand():
    value = DeuceToSeven().value
    values = sorted({value(cards) for cards, _count in five_card_hands()}, reverse=True)
    assert values[0] == value(parse_cards("7s 5h 4d 3c 2c"))
    assert values[784] == value(parse_cards("As 5h 4d 3c 2c"))


def test_all_seven_card_razz_hands_fall_into_the_known_counts():
    found, qualifying, eight_low = Counter(), 0, AceToFive(qualifier=8)
    for ranks in combinations_with_replacement(range(13), 7):
        if ways := prod(comb(4, count) for count in Counter(ranks).values()):
            cards = tuple(4 * rank + at % 4 for at, rank in enumerate(ranks))
            found[AceToFive().best(cards, ()).value] += ways
            qualifying += ways * (eight_low.best(cards, ()) is not None)
    eight = AceToFive().value(parse_cards("8s 7h 6d 5c 4c"))
    assert (found.total(), len(found), found[max(found)]) == (133_784_560, 5083, 781_824)
    assert sum(ways for value, ways in found.items() if value >= eight) == 24_530_944
    assert qualifying == 24_530_944


LADDERS = {
    "A-5": (
        AceToFive(),
        "5s4s3s2sAs 6s4h3d2cAc 7s6h4d3c2c 8s4h3d2cAc KsQhJdTc9c AsAhKdQcJc 2s2h4d3cAc",
    ),
    "2-7": (
        DeuceToSeven(),
        "7s5h4d3c2c KsQhJdTc8c As5h4d3c2c 2s2h5d4c3c AsAh4d3c2c 6s5h4d3c2c 7s5s4s3s2s",
    ),
    "badugi": (
        Badugi(),
        "4s3h2dAc 7s6h5d4c 8s3h2dAc KsQhJdTc 3h2dAcKc KsQhJdJc 2dAcKcKd AsAhAdAc 5c4c3c2c KsKhKdKc",
    ),
}


@pytest.mark.parametrize(("ranking", "ladder"), LADDERS.values(), ids=LADDERS)
def test_each_low_beats_the_next(ranking, ladder):
    values = [ranking.best(parse_cards(hand), ()).value for hand in ladder.split()]
    assert values == sorted(set(values), reverse=True)


NAMED = {
    "four spades in hand and one on the board are no flush": (
        *(OMAHA_HIGH, "As Ks Qs Js", "9s 9d 7c 4h 2d"),
        ("9s 9d As Ks 7c", "a pair of nines, ace kicker"),
    ),
    "nor are one in hand and four on the board": (
        *(OMAHA_HIGH, "As Kd 8h 3c", "Qs 9s 7s 4s 2d"),
        ("As Kd Qs 9s 7s", "ace high, king kicker"),
    ),
    "two in hand and three on the board are": (
        *(OMAHA_HIGH, "3s 2s Ah Ad", "Qs 9s 7s 4h Ac"),
        ("Qs 9s 7s 3s 2s", "a flush, queen high"),
    ),
    "four aces in hand are a pair before the flop": (
        *(OMAHA_HIGH, "As Ah Ad Ac", ""),
        ("As Ah", "a pair of aces"),
    ),
    "an Omaha low takes two from the hand": (
        *(OMAHA_LOW, "As 2h 3d 4c", "8s 7h 5d Kc Kd"),
        ("8s 7h 5d 2h As", "eight-seven-five-two-ace low"),
    ),
    "razz plays the lowest pair that it must": (
        *(AceToFive(), "Ks Kh 5s 5h 2s 2h 9d", ""),
        ("2s 2h Ks 9d 5s", "a pair of twos, king kicker"),
    ),
    "A-5-4-3-2 is no straight in deuce-to-seven": (
        *(DeuceToSeven(), "As 5h 4d 3c 2c", ""),
        ("As 5h 4d 3c 2c", "ace-five-four-three-two low"),
    ),
    "in short deck the ace plays under the six": (
        *(ShortDeck(), "As Kd", "9h 8d 7c 6s 6d"),
        ("9h 8d 7c 6s As", "a straight, nine high"),
    ),
    "but not where a ten does better": (
        *(ShortDeck(), "As Td", "9h 8d 7c 6s 6d"),
        ("Td 9h 8d 7c 6s", "a straight, ten high"),
    ),
    "it also makes the lowest straight flush": (
        *(ShortDeck(), "Ah Td", "9h 8h 7h 6h Kh"),
        ("9h 8h 7h 6h Ah", "a straight flush, nine high"),
    ),
    "a short deck flush keeps its name": (
        *(ShortDeck(), "Ah Td", "9h 8h 7h 6c Kh"),
        ("Ah Kh 9h 8h 7h", "a flush, ace high"),
    ),
    "and so does a full house": (
        *(ShortDeck(), "6h 6d", "Ah As 6c Kd Kh"),
        ("6h 6d 6c As Ah", "a full house, sixes full of aces"),
    ),
    "a straight plays before trips": (
        *(ShortDeck(), "6h 6d", "9h 8d 7c 6s Ac"),
        ("9h 8d 7c 6s Ac", "a straight, nine high"),
    ),
    "a badugi is read from the top, with the ace last": (
        *(Badugi(), "As 8h 2d 5c", ""),
        ("8h 5c 2d As", "a badugi, eight-five-two-ace"),
    ),
    "of two in a suit the lower plays": (
        *(Badugi(), "Ks 4s 2d 5c", ""),
        ("5c 4s 2d", "three cards, five-four-two"),
    ),
    "unless the higher lets more cards play": (
        *(Badugi(), "Ks As Ad 5c", ""),
        ("Ks 5c Ad", "three cards, king-five-ace"),
    ),
    "of two pairs two cards play": (
        *(Badugi(), "9s 9h 2s 2d", ""),
        ("9s 2d", "two cards, nine-two"),
    ),
    "of one suit one card plays": (*(Badugi(), "Ks 9s 2s As", ""), ("As", "one card, ace")),
}


@pytest.mark.parametrize(("ranking", "own", "board", "read"), NAMED.values(), ids=NAMED)
def test_a_hand_is_read_out_and_named(ranking, own, board, read):
    made = ranking.best(parse_cards(own), parse_cards(board))
    assert (format_cards(made.cards), made.name().spelt()) == read


@pytest.mark.parametrize(
    ("own", "board"),
    [("As Kh Qd Jc", "2s 3h 4d 5c 6c"), ("As 2h 3d 4c", "5s 6h 9d Kc Kd"), ("As 2h 3d 4c", "")],
)
def test_an_omaha_low_needs_two_low_cards_in_hand_and_three_on_the_board(own, board):
    assert OMAHA_LOW.best(parse_cards(own), parse_cards(board)) is None


def improvements(ranking, own, board, deck):
    """By trying every card. What the board alone would give everybody is no draw."""
    made, found = ranking.best(own, board).category, set()
    for card in set(deck) - {*own, *board}:
        shared = (*board, card)
        fives = [
            (*ours, *others)
            for count in ([ranking.from_hole] if ranking.from_hole else range(1, len(own) + 1))
            for ours in combinations(own, count)
            for others in combinations(shared, 5 - count)
        ]
        for five in fives:
            ranks = {each >> 2 for each in five}
            if made < Category.FLUSH and len({each & 3 for each in five}) == 1:
                found.add("flush")
            wheel = {12, *range(deck[0] >> 2, (deck[0] >> 2) + 4)}
            run = len(ranks) == 5 and (max(ranks) - min(ranks) == 4 or ranks == wheel)
            ours = ranking.from_hole or not ranks <= {each >> 2 for each in shared}
            if made < Category.STRAIGHT and run and ours:
                found.add("straight")
    return found


@pytest.mark.parametrize(
    ("ranking", "holes", "deck"),
    [(High(), 2, DECK), (OMAHA_HIGH, 4, DECK), (ShortDeck(), 2, SHORT_DECK)],
)
def test_a_draw_is_named_exactly_when_one_card_would_make_it(ranking, holes, deck):
    rng, seen = Random(1), Counter()
    for _ in range(300):
        cards = tuple(rng.sample(deck, holes + rng.choice([3, 4])))
        own, board = cards[:holes], cards[holes:]
        draws = ranking.draws(own, board)
        assert set(draws) == improvements(ranking, own, board, deck), format_cards(cards)
        seen[draws] += 1
    assert len(seen) == 4


@pytest.mark.parametrize(
    ("ranking", "own", "board", "draws"),
    [
        (High(), "Ah 2h", "", ()),
        (High(), "9h 8h 7h 6h", "", ("flush", "straight")),
        (OMAHA_LOW, "Ah 2c Kd Ks", "3h 8d Qs", ("low",)),
        (OMAHA_LOW, "Ah Jc Kd Ks", "3h 8d 4s", ()),
        (OMAHA_LOW, "Ah 2c 3d 4s", "5h Kd Qs", ()),
        (OMAHA_LOW, "Ah 2c Kd Ks", "3h 8d 4s", ()),
        (AceToFive(), "Ah 2c 5d 8s Kh", "", ("low",)),
        (DeuceToSeven(), "Ah 2c 5d 8s Kh", "", ()),
        (DeuceToSeven(), "7h 2c 5d 8s Kh", "", ("low",)),
        (ShortDeck(), "Ah 6c", "7d 8s Kh", ("straight",)),
        (High(), "Ah 6c", "7d 8s Kh", ()),
        (ShortDeck(), "Ah 6h", "7h 8s 9h", ("flush",)),
    ],
)
def test_draws_without_a_board_and_to_a_low(ranking, own, board, draws):
    assert ranking.draws(parse_cards(own), parse_cards(board)) == draws
