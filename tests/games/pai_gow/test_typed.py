import pytest

from poker_plugin.engine import Refusal, format_cards, parse_cards
from poker_plugin.engine.cards import RANKS
from poker_plugin.engine.requests import Request
from poker_plugin.games.pai_gow.splits import low_named
from poker_plugin.games.pai_gow.typed import read_split

HELD = "JK Kd Kh Th 9c 6s 2h"
NO_JOKER = "As Ad Kh Jh 9h 9s 2h"

READINGS = {
    "Kd 9c": ("Kd 9c", "kd9c", "9C,KD", "K♦ 9♣", "K♦\ufe0f9♣\ufe0f", "13d 09c", "kd and 9c"),
    "Th 2h": ("10h 02h", "10h2h", "t 2", "102", "ten deuce", "ten of hearts and two of hearts"),
    "JK 9c": ("joker 9", "jk 9c", "JKR, nine", "jk9", "a 9", "14 9", "ace-nine"),
    "Kh Kd": ("kk", "k k", "1313", "kings", "a pair of kings", "king kd"),
    "Kd 6s": ("k 6", "13 6", "king six", "  6s   k "),
}


def parse_low(text, held):
    return low_named(read_split(Request("split", text), text).cards_among(held), held)


@pytest.mark.parametrize(
    ("text", "low"), [(text, low) for low, texts in READINGS.items() for text in texts]
)
def test_a_low_hand_is_read_as_people_type_it(text, low):
    assert format_cards(parse_low(text, parse_cards(HELD))) == low


@pytest.mark.parametrize(
    ("held", "text", "low"),
    [
        ("As Ah Kh Jh 9h 9s 2h", "a 9", "As 9s"),
        ("JK Ad 9c 8d 7h 6s 2c", "a 2", "Ad 2c"),
        ("JK Ad 9c 8d 7h 6s 2c", "aces", "JK Ad"),
        ("6d 6c 9c 9d 7h 3s 2c", "sixes", "6d 6c"),
        (NO_JOKER, "jk", "Kh Jh"),
    ],
)
def test_a_rank_alone_leaves_the_best_high_hand(held, text, low):
    assert format_cards(parse_low(text, parse_cards(held))) == low


@pytest.mark.parametrize(
    ("text", "key", "facts"),
    [
        ("", "split_count", {"count": 0}),
        ("kd", "split_count", {"count": 1}),
        ("jk", "split_count", {"count": 1}),
        ("k 9 2", "split_count", {"count": 3}),
        ("kd kd", "split_twice", {"cards": parse_cards("Kd")}),
        ("ks 9d", "split_not_held", {"cards": parse_cards("Ks 9d")}),
        ("q 9", "split_no_rank", {"rank": RANKS.index("Q"), "held": 0}),
        ("nines", "split_no_rank", {"rank": RANKS.index("9"), "held": 1}),
        ("joker ace", "split_no_rank", {"rank": RANKS.index("A"), "held": 1}),
        ("kd 9x", "split_unknown", {"typed": "9x"}),
        ("15h 2h", "split_unknown", {"typed": "15h"}),
        ("banana", "split_unknown", {"typed": "banana"}),
    ],
)
def test_what_is_not_two_held_cards_is_refused(text, key, facts):
    with pytest.raises(Refusal) as refused:
        parse_low(text, parse_cards(HELD))
    assert (refused.value.key, refused.value.facts) == (key, facts)
