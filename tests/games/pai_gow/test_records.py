import csv
import json
from itertools import pairwise

import pytest

from poker_plugin.games.pai_gow import outcome
from poker_plugin.games.pai_gow.records import COLUMNS, csv_row, csv_text, game_record
from tests.games.pai_gow.rounds import played

DEALER = "Ts Td Kh Qd 6c 4h 3c"

# Seven cards of each kind, from the worst to the best.
LADDER = [
    ("9 High", "09s 08d 07c 05h 04s 03c 02d"),
    ("10 High", "10s 08d 07c 05h 04s 03c 02d"),
    ("K High", "13s 08d 07c 05h 04s 03c 02d"),
    ("A High", "JKR 13d 12c 09h 07s 03c 02d"),
    ("Pair", "JKR 14d 12c 09h 07s 03c 02d"),
    ("Two Pair", "02s 02d 03c 03h 04s 04c 09d"),
    ("Three-of-a-kind", "02s 02d 02c 13h 04s 07c 09d"),
    ("Straight", "09s 09d 09c 10h 11s 12c 13d"),
    ("Straight", "JKR 02d 03c 04h 05s 09c 10d"),
    ("Straight", "14s 02d 03c 10h 11s 12c 13d"),
    ("Flush", "JKR 02d 03d 08d 10d 12c 13c"),
    ("Full House", "02s 02d 02c 03h 03s 03c 09d"),
    ("Four-of-a-kind", "02s 02d 02c 02h 03s 03c 09d"),
    ("Straight Flush", "09s 10s 11s 12s 13s 03c 09d"),
    ("Straight Flush", "14s 02s 03s 04s 05s 03c 09d"),
    ("Royal Flush", "JKR 10s 11s 12s 13s 03c 09d"),
    ("Five Aces", "JKR 14s 14d 14c 14h 03c 09d"),
    ("7 Card Straight Flush with Joker", "JKR 14s 02s 03s 04s 05s 06s"),
    ("7 Card Straight Flush with Joker", "JKR 07s 02s 03s 04s 05s 06s"),
    ("Royal Flush Plus Royal Match", "14s 10s 11s 12s 13s 12d 13d"),
    ("7 Card Straight Flush, No Joker", "14s 02s 03s 04s 05s 06s 07s"),
    ("7 Card Straight Flush, No Joker", "08s 02s 03s 04s 05s 06s 07s"),
]


def test_an_outcome_has_exactly_these_keys():
    assert outcome(["14s", "13c", "06s", "06c", "05h", "03h", "02h"]) == {
        "hand": ["02h", "03h", "05h", "06c", "06s", "13c", "14s"],
        "rank": "Pair",
        "rank_points": 106.141305,
        "has_joker": False,
        "high_card_order": ["02h", "03h", "05h", "13c", "14s"],
        "multiples": {"06": ["06c", "06s"]},
        "multiples_keys": ["06"],
        "straights": [],
        "flushes": [],
        "straight_flushes": [],
        "seven_card_straight_flush": [],
    }


def test_seven_cards_are_named_and_ordered():
    records = [outcome(cards.split()) for _rank, cards in LADDER]
    assert [record["rank"] for record in records] == [rank for rank, _cards in LADDER]
    assert all(low["rank_points"] < high["rank_points"] for low, high in pairwise(records))


def test_the_joker_counts_as_the_card_that_it_stands_for():
    assert outcome(["JKR", "14d", "09d", "07d", "02d"])["rank_points"] == 514.13090702
    assert outcome(["JKR", "14d"])["multiples"] == {"14": ["14d", "JKR"]}
    assert outcome(["03d", "02c"])["rank"] == "3 High"


def test_an_outcome_lists_the_ways_to_make_straights_and_flushes():
    hand = ["02s", "03s", "04s", "05s", "06s", "07s", "08s"]
    record = outcome(hand)
    assert record["straights"] == record["straight_flushes"] == [hand[:5], hand[1:6], hand[2:]]
    assert len(record["flushes"]) == 21
    assert record["seven_card_straight_flush"] == [hand]


@pytest.mark.parametrize(
    ("hand", "cause"),
    [
        (["02h"], "two, five or seven cards, not 1"),
        (["02h", "02h"], "02h appears twice"),
        (["02h", "2d"], "'2d' is not a card"),
        (["02h", 7], "7 is not a card"),
        ("02h 03h", "a list of cards"),
    ],
)
def test_an_outcome_of_what_is_no_hand_is_refused(hand, cause):
    with pytest.raises(ValueError, match=cause):
        outcome(hand)


def test_a_game_record_holds_one_players_round():
    hands = "8s 8h 8d 8c 6s Ac Kc", "9s 9h 9d 9c 6d Ks Qs", DEALER
    record = game_record(played(*hands, wagers=[(25, 5, 2, 1), (10,)])[0], 0)
    assert tuple(record) == COLUMNS
    assert record["bet"] == {"ante": 25, "ace_high": 2, "fortune": 5, "progressive": 1, "envy": 0}
    assert list(record["winnings"].items()) == list(
        zip(record["bet"], (50, 0, 130, 75, 5), strict=True)
    )
    assert (record["player_start_bank"], record["player_end_bank"]) == (1000, 1227)
    assert record["result"] == "Player Wins"
    assert record["player_split"]["low"] == outcome(["13c", "14c"])
    assert record["dealer_hand"] == ["03c", "04h", "06c", "10d", "10s", "12d", "13h"]
    assert record["dealer_split"]["high"]["rank"] == "Pair"


@pytest.mark.parametrize(
    ("hands", "result"),
    [
        (("9s 9d Jc 7h 5s 3d 2d", DEALER), "Dealer Wins"),
        (("Js Jd 9c 7h 5s 3d 2d", DEALER), "Push"),
        ((DEALER, "Ah Kd 9c 7d 5h 3s 2h"), "Push - A High Pai Gow"),
    ],
)
def test_a_record_comes_back_whole_from_its_row(hands, result):
    record = game_record(played(*hands)[0], 0)
    assert (record["result"], record["player_start_bank"]) == (result, 1000)
    assert (record["player_split"] is None) == ("A High" in result)
    (row,) = csv.DictReader(csv_text([COLUMNS, csv_row(record)]).splitlines())
    assert {
        key: cell if key == "result" else json.loads(cell) for key, cell in row.items()
    } == record
