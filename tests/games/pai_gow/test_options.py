from dataclasses import dataclass, fields

import pytest

from poker_plugin.engine import Refusal, format_cards, parse_cards
from poker_plugin.engine.protocol import Action
from poker_plugin.games.pai_gow.edges import edges
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.pai_gow.splits import split_off
from poker_plugin.games.pai_gow.wager import Wager
from tests.games.pai_gow.rounds import dealt, played, told

DEALER = "Ts Td Kh Qd 6c 4h 3c"
FIVE_ACES, SEVEN_RUN = "As Ah Ad Ac JK 9s 9h", "2s 3s 4s 5s 6s 7s 8s"
NOTHING = "9c 9d Jc 7h 5h 3d 2d"


def test_the_wheel_can_be_the_lowest_straight():
    hands = "As 2d 3h 4s 5c Kd Kc", "9s 8d 7c 6h 5d Qs 2c"
    assert played(*hands)[0].payoffs()[0] == 10
    assert played(*hands, wheel="lowest")[0].payoffs()[0] == 0


def test_a_foul_can_lose_the_main_bet_and_leave_the_side_bets():
    hand, _events = dealt("As Ad Kc Qh Js Tc 2c", DEALER, wagers=[(10, 1)], foul="loses")
    hand, events = hand.apply(0, Action("split", cards=parse_cards("As Ad")))
    assert told(events, "main") == [(0, -10, "foul")]
    assert hand.payoffs()[0] == -8


@pytest.mark.parametrize(
    ("cards", "settings", "usual", "changed"),
    [
        ("Qs Qh Qd Qc As 7d 2c", {"keep_fours": (5, 8, 11, 12)}, "Qd Qc", "As 7d"),
        ("3s 3h 3d 3c 9s 7d 2c", {"keep_fours": (0, 0, 0, 0)}, "9s 7d", "3d 3c"),
        ("5s 5h 3d 3c Js 7d 2c", {"keep_pairs": (5, 5, 8, 11)}, "3d 3c", "Js 7d"),
        ("8s 8h 3d 3c Ks 7d 2c", {"keep_pairs": (0, 5, 7, 11)}, "Ks 7d", "3d 3c"),
    ],
)
def test_the_house_ways_thresholds_can_be_moved(cards, settings, usual, changed):
    lows = [game.house_way(parse_cards(cards)).low for game in (PaiGow(), PaiGow(**settings))]
    assert [format_cards(low) for low in lows] == [usual, changed]


def test_a_subclass_can_bring_its_own_chart():
    @dataclass(frozen=True)
    class LowestTwo(PaiGow):
        def house_way(self, cards):
            return split_off(cards, sorted(cards)[:2])

    hand, _events = dealt(NOTHING, DEALER, game=LowestTwo())
    assert format_cards(hand.layout.dealer.low) == "4h 3c"


def test_the_pay_tables_and_the_envy_minimum_can_be_changed():
    tables = {"fortune_pays": range(11, 0, -1), "envy_pays": range(7), "envy_minimum": 1}
    tables |= {"progressive_pays": range(8), "ace_high_pays": (3, 2, 1)}
    hands = "8s 8h 8d 8c 6s Kc Qc", NOTHING, "JK Kd 9h 7d 4h 3s Qd"
    hand, _events = played(*hands, wagers=[(10, 1, 1, 1), (10, 1)], **tables)
    assert hand.winnings == ((10, 6, 3, 6, 0), (10, 0, 0, 0, 6))


def test_envy_can_be_switched_off():
    hand, _events = played(FIVE_ACES, NOTHING, DEALER, wagers=[(10,), (10, 5)], envy=False)
    assert hand.winnings[1].envy == 0


@pytest.mark.parametrize(
    ("cards", "event"),
    [
        ("8s 8h Kc Ks 4s 4c 2s", (0, 0, "three_pair")),
        ("As JK Kc Ks Qs Qc Jh", (0, 10, "straight")),
        (NOTHING, (0, -5, "none")),
    ],
)
def test_three_pair_can_push(cards, event):
    _hand, events = played(cards, DEALER, wagers=[(10, 5)], three_pair="pushes")
    assert told(events, "fortune") == [event]


@pytest.mark.parametrize(
    ("hands", "growth", "shares", "meter"),
    [
        ((NOTHING, "8s 8h 8d 8c 6s Kc Qc"), 10, [], 1170),
        ((FIVE_ACES, NOTHING), 10, [(0, 11, "")], 70),
        ((FIVE_ACES, SEVEN_RUN), 10, [(0, 5, ""), (1, 5, "")], 170),
        ((FIVE_ACES, NOTHING), 0, [], 1150),
    ],
    ids=["it grows", "it is won", "it is shared", "it is fixed"],
)
def test_the_jackpot(hands, growth, shares, meter):
    wagers = [(10, 0, 0, 1)] * 2
    hand, events = played(*hands, DEALER, wagers=wagers, jackpot=1150, jackpot_growth=growth)
    assert (told(events, "jackpot"), hand.jackpot) == (shares, meter)


@pytest.mark.parametrize(
    ("settings", "wager", "key", "facts"),
    [
        ({}, (0, 5), "main_needed", {"least": 5, "most": 100}),
        ({}, (4,), "main_range", {"least": 5, "most": 100}),
        ({"max_bet": 30}, (31,), "main_range", {"least": 5, "most": 30}),
        ({}, (5, 26), "side_range", {"bet": "fortune", "least": 1, "most": 25}),
        ({"min_side": 3}, (5, 0, 2), "side_range", {"bet": "ace_high", "least": 3, "most": 25}),
        ({}, (5, 0, 0, 2), "progressive_one", {}),
        ({"fortune": False}, (5, 1), "side_off", {"bet": "fortune"}),
        ({"ace_high": False}, (5, 0, 1), "side_off", {"bet": "ace_high"}),
        ({"progressive": False}, (5, 0, 0, 1), "side_off", {"bet": "progressive"}),
        ({}, (50, 0, 0, 1), "wager_short", {"total": 51, "stack": 50}),
        ({}, (5, -1), "amount_negative", {}),
        ({}, (5.0,), "amount_fraction", {}),
    ],
)
def test_a_wrong_wager_is_refused(settings, wager, key, facts):
    with pytest.raises(Refusal) as refused:
        PaiGow(**settings).check_wager(Wager(*wager), 50)
    assert (refused.value.key, refused.value.facts) == (key, facts)


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        ({"min_bet": 101}, "bad_limits"),
        ({"min_side": 26}, "bad_limits"),
        ({"max_buy_in": 19}, "bad_limits"),
        ({"min_bet": 50, "max_buy_in": 40}, "bad_limits"),
        ({"seats": 7}, "bad_range"),
        ({"wheel": "top"}, "bad_word"),
        ({"envy_pays": (1, 2)}, "bad_numbers"),
    ],
)
def test_settings_that_make_no_sense_are_refused(settings, key):
    with pytest.raises(Refusal, match=key):
        PaiGow(**settings)


def test_every_setting_has_a_line_that_fits_the_screen():
    assert max(len(each.metadata["schema"].about) for each in fields(PaiGow)) <= 55


@pytest.mark.parametrize(
    ("settings", "bet", "percent"),
    [
        ({}, "fortune", 7.8279),
        ({"fortune_pays": (8000, *PaiGow().fortune_pays[1:])}, "fortune", 7.7656),
        ({"three_pair": "pushes"}, "fortune", 5.9711),
        ({"seats": 2}, "fortune", 7.8279 - 0.9185),
        ({}, "ace_high", 4.7905),
        ({}, "progressive", 100 - 86.7538),
    ],
)
def test_the_side_bets_have_their_known_edges(settings, bet, percent):
    edge = edges(PaiGow(**{"seats": 1} | settings))[bet]
    assert 100 * edge == pytest.approx(percent, abs=1e-4)


@pytest.mark.parametrize(
    ("settings", "beatable"),
    [
        ({}, False),
        ({"three_pair": "pushes"}, False),
        ({"envy_minimum": 2}, True),
        ({"envy_minimum": 2, "seats": 4}, False),
        ({"envy_minimum": 2, "min_side": 3}, False),
        ({"envy_minimum": 2, "envy": False}, False),
        ({"ace_high_pays": (40, 15, 6)}, True),
        ({"ace_high_pays": (40, 15, 6), "ace_high": False}, False),
        ({"jackpot_growth": 13}, False),
        ({"jackpot_growth": 14}, True),
    ],
)
def test_a_table_knows_if_a_side_bet_favours_the_player(settings, beatable):
    assert PaiGow(**settings).beatable() is beatable
