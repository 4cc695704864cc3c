from itertools import combinations, pairwise
from random import Random

import pytest

from poker_plugin.engine import best_five, describe, format_cards, parse_cards, strength

# Best first: seven cards, the five that play, and their name.
HANDS = [
    ("As Ks Qs Js Ts 9s Ad", "As Ks Qs Js Ts", "a royal flush"),
    ("Ac 2c 3c 4c 5c 6h 7d", "5c 4c 3c 2c Ac", "a straight flush, five high"),
    ("6c 6d 6h 6s Kc Kd Ah", "6s 6h 6d 6c Ah", "four of a kind, sixes, ace kicker"),
    ("Jc Jd Jh 6s 6c 6d Ah", "Jh Jd Jc 6s 6d", "a full house, jacks full of sixes"),
    ("2c 2d 2h Ks Kc Ad Ah", "2h 2d 2c Ah Ad", "a full house, twos full of aces"),
    ("Ks Js 9s 8s 6s 3s Ad", "Ks Js 9s 8s 6s", "a flush, king high"),
    ("Ks Js 9s 8s 3s Qd Td", "Ks Js 9s 8s 3s", "a flush, king high"),
    ("Ah Kd Qs Jc Th Td 9c", "Ah Kd Qs Jc Th", "a straight, ace high"),
    ("Ah 2d 3s 4c 5h 6d Kc", "6d 5h 4c 3s 2d", "a straight, six high"),
    ("Ah 2d 3s 4c 5h Ad Ac", "5h 4c 3s 2d Ah", "a straight, five high"),
    ("Qh Qd Qs 9c 5h 3d 2c", "Qs Qh Qd 9c 5h", "three of a kind, queens, nine kicker"),
    ("Ks Kh 9d 9c 4h 4d Jd", "Ks Kh 9d 9c Jd", "two pair, kings and nines, jack kicker"),
    ("Ks Kh 9d 9c 4h 4d 2d", "Ks Kh 9d 9c 4h", "two pair, kings and nines, four kicker"),
    ("Ks Kh 7d 7c Ah 4d 2d", "Ks Kh 7d 7c Ah", "two pair, kings and sevens, ace kicker"),
    ("Ks Kd Ac Js 9d 5h 2d", "Ks Kd Ac Js 9d", "a pair of kings, ace kicker"),
    ("Ks Kd Ac Js 8d 5h 2d", "Ks Kd Ac Js 8d", "a pair of kings, ace kicker"),
    ("Qs Kd Ac 2s 3d 7h 8d", "Ac Kd Qs 8d 7h", "ace high, king kicker"),
]


@pytest.mark.parametrize(("cards", "five", "name"), HANDS)
def test_the_best_five_are_found_and_named(cards, five, name):
    assert format_cards(best_five(parse_cards(cards))) == five
    assert describe(parse_cards(cards)) == name


def test_better_hands_are_stronger():
    assert all(a > b for a, b in pairwise(strength(parse_cards(hand[0])) for hand in HANDS))


def test_suits_and_a_sixth_card_never_break_a_tie():
    board = "7c 7d Th Ts 2c"
    assert strength(parse_cards(f"Ac Jd {board}")) == strength(parse_cards(f"As 3h {board}"))


def test_seven_cards_are_worth_their_best_five_of_the_21():
    rng = Random(1)
    # Half of the hands come from few ranks or few suits, where the rare categories are.
    decks = [range(52), range(52), [*range(20), *range(48, 52)], range(0, 52, 2)]
    for _ in range(3000):
        cards = rng.sample(rng.choice(decks), rng.choice([6, 7]))
        assert strength(cards) == max(map(strength, combinations(cards, 5)))
        assert strength(cards) == strength(best_five(cards))
