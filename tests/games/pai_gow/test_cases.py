"""The model-labelled reference cases, which are kept outside the project."""

import json
from collections import Counter
from itertools import combinations

import pytest

from poker_plugin.engine import Refusal, parse_cards
from poker_plugin.engine.evaluator import Category
from poker_plugin.engine.protocol import Action
from poker_plugin.games.pai_gow import best_split, fortune, house_way
from poker_plugin.games.pai_gow.chart import KEEP_FOURS, KEEP_PAIRS, first_rule
from poker_plugin.games.pai_gow.lines import is_ace_high
from poker_plugin.games.pai_gow.ranking import unpack, value
from poker_plugin.games.pai_gow.splits import is_foul, split_off, ways
from tests.games.pai_gow.rounds import dealt, played, told
from tests.outside import SHARED

FILE = SHARED / "rules/pai-gow-cases.json"
RESULTS = {10: "win", 0: "push", -10: "lose"}


def cases(kind):
    if not FILE.exists():
        absent = pytest.mark.skip(reason=f"{FILE} is absent")
        return [pytest.param(None, marks=absent)]
    return [pytest.param(case, id=case["note"]) for case in json.loads(FILE.read_bytes())[kind]]


def same(split, high, low):
    return [set(hand) for hand in split] == [set(parse_cards(high)), set(parse_cards(low))]


def result(hand, low):
    if not hand.turn:
        return "foul" if is_foul(split_off(hand.layout.held[0], low), False) else "push"
    try:
        return RESULTS[hand.apply(0, Action("split", cards=low))[0].payoffs()[0]]
    except Refusal as refusal:
        return refusal.key


@pytest.mark.parametrize("case", cases("hands"))
def test_a_reference_hand(case):
    cards = parse_cards(case["cards"])
    split = house_way(cards)
    assert same(split, case["high"], case["low"])
    assert Category(unpack(value(split.high))[0]).name.lower() == case["high_category"]
    assert first_rule(cards, ways(cards, False), KEEP_FOURS, KEEP_PAIRS)[0] == case["rule"]
    assert fortune(cards) == case["fortune"]
    assert is_ace_high(cards) == case["ace_high"]


@pytest.mark.parametrize("case", cases("showdowns"))
def test_a_reference_showdown(case):
    hands = case["player"], case["dealer"]
    cards, dealer = map(parse_cards, hands)
    hand, _events = dealt(*hands)
    assert same(hand.layout.dealer, case["dealer_high"], case["dealer_low"])
    assert (not hand.turn) == case["dealer_ace_high"]
    assert Counter(result(hand, low) for low in combinations(cards, 2)) == Counter(case["splits"])
    assert result(hand, best_split(cards, dealer).low) == case["best_result"]
    assert result(hand, parse_cards(case["example_low"])) == case["best_result"]
    assert result(hand, house_way(cards).low) == case["house_way_result"]
    assert told(played(*hands, wagers=[(10, 0, 1)])[1], "ace_high")[0][1] == case["ace_high_bet"]
    lowest = RESULTS[played(*hands, wheel="lowest")[0].payoffs()[0]]
    assert lowest == case.get("best_result_if_wheel_lowest", case["best_result"])
