from random import Random

import pytest

from poker_plugin.engine import Refusal, format_cards, parse_cards
from poker_plugin.engine.cards import HIDDEN
from poker_plugin.engine.house import Setup
from poker_plugin.engine.protocol import Action, Option, SeatView
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.pai_gow.ranking import PACK
from tests.games.pai_gow.rounds import STACK, dealt, played, told

ANN, BOB = "As Ad Kc Qh 8s 4d 2c", "9s 9d Jc 7h 5s 3d 2d"
DEALER, ACE_HIGH = "Ts Td Kh Qd 6c 4h 3c", "Ah Kd 9c 7d 5h 3s 2h"


def split(cards):
    return Action("split", cards=parse_cards(cards))


def test_everyone_is_waited_for_at_once_and_the_house_never():
    hand, _events = dealt(ANN, BOB, DEALER, wagers=[(10,), (20,)])
    assert hand.turn == (0, 1)
    assert [hand.options(seat) for seat in range(3)] == [(Option("split"),)] * 2 + [()]
    hand, events = hand.apply(1, split("Jc 7h"))
    assert hand.turn == (0,)
    assert [(event.kind, event.public) for event in events] == [
        ("own_split", False),
        ("split", True),
    ]
    hand, events = hand.apply(0, split("Kc 8s"))
    assert told(events, "main") == [(0, 0, "won lost"), (1, -20, "lost lost")]
    assert hand.payoffs() == (0, -20, 20)


def test_a_players_cards_are_their_own_until_the_round_is_settled():
    hand, events = dealt(ANN, BOB, DEALER, wagers=[(10, 5, 2, 1), (20,)])
    hand, more = hand.apply(0, split("Kc Qh"))
    watched = {card for event in events + more if event.reaches(None) for card in event.cards}
    assert watched == set(parse_cards(DEALER))
    own, other, house = hand.view(0).seats
    assert own == SeatView(STACK - 18, 18, parse_cards("As Ad 8s 4d 2c Kc Qh"), False)
    assert other == SeatView(STACK - 20, 20, (HIDDEN,) * 7, False)
    assert format_cards(house.cards) == "Ts Td 6c 4h 3c Kh Qd"
    assert hand.view(1).seats[0].cards == hand.view(None).seats[0].cards == (HIDDEN,) * 7
    assert hand.view(None).pot == 38
    hand, _events = hand.apply(1, hand.default(1))
    assert hand.view(None).seats[0] == own._replace(stack=STACK - 8, bet=0)


def test_a_copy_goes_to_the_dealer():
    _hand, events = dealt(ANN, DEALER)[0].apply(0, split("Kc Qh"))
    assert told(events, "main") == [(0, 0, "won copied")]


def test_the_dealers_ace_high_settles_the_round_as_it_is_dealt():
    hand, events = dealt(ANN, ACE_HIGH, wagers=[(10, 2, 3)])
    assert not hand.turn
    kinds = ["cards", "dealer", "ace_high_push", "show", "main", "fortune", "ace_high"]
    assert [event.kind for event in events] == kinds
    assert told(events, "ace_high") == [(0, 15, "dealer_without_joker")]
    assert hand.payoffs() == (13, -13)


@pytest.mark.parametrize(
    ("seat", "action", "key", "facts"),
    [
        (0, split("As Ad"), "foul", {"high": "Kc Qh 8s 4d 2c", "low": "As Ad"}),
        (0, split("As Ts"), "split_not_held", {"cards": "Ts"}),
        (0, split("As As"), "split_twice", {"cards": "As"}),
        (0, split("As Kc 2c"), "split_count", {"count": 3}),
        (0, Action("fold"), "not_an_option", {"verb": "fold"}),
        (1, split("Kh Qd"), "not_your_turn", {"verb": "split"}),
    ],
)
def test_a_wrong_split_is_refused(seat, action, key, facts):
    with pytest.raises(Refusal, match=f"^{key}$") as refused:
        dealt(ANN, DEALER)[0].apply(seat, action)
    given = refused.value.facts.items()
    assert {k: format_cards(v) if isinstance(v, tuple) else v for k, v in given} == facts


# A hand, and what it wins with 2 on Fortune, with Progressive, and for a neighbour's Envy.
LINES = {
    "seven_card_straight_flush_natural": ("2s 3s 4s 5s 6s 7s 8s", 10_000, 149_999, 3000),
    "royal_match": ("As Ks Qs Js JK Kc Qc", 4000, 499, 1000),
    "seven_card_straight_flush_joker": ("2s 3s 4s JK 6s 7s 8s", 2000, 149_999, 500),
    "five_aces": ("As Ah Ad Ac JK 7s 8s", 800, 24_999, 250),
    "royal_flush": ("As Ks Qs Js JK Kc 2s", 300, 499, 50),
    "straight_flush": ("2s 3s 4s 5s 6s Kc Qc", 100, 99, 20),
    "four_of_a_kind": ("8s 8h 8d 8c 6s Kc Qc", 50, 74, 5),
    "full_house": ("8s 8h 8d As JK Kc Qc", 10, 3, 0),
    "flush": ("2s 3s 4s 8s Js Kc Qc", 8, -1, 0),
    "three_of_a_kind": ("8s 8h 8d 7s 6s 5c 4c", 6, -1, 0),
    "straight": ("8s Kc Qc 7s 6s 5c 4c", 4, -1, 0),
    "none": ("8s 8h Kc Ks 4s 4c 2s", -2, -1, 0),
}
NEIGHBOUR = "9h 9d Jc 7h 5h 3d 2d"


@pytest.mark.parametrize("line", LINES)
def test_the_side_bets_pay_their_tables(line):
    cards, fortune, progressive, envy = LINES[line]
    hand, events = played(cards, NEIGHBOUR, DEALER, wagers=[(10, 2, 0, 1), (10, 5)])
    assert told(events, "fortune")[0] == (0, fortune, line)
    assert told(events, "progressive") == [(0, progressive, line if progressive > 0 else "none")]
    assert told(events, "envy") == ([(1, envy, f"{line} 0")] if envy else [])
    assert hand.winnings[0][1:] == (fortune + 2, 0, progressive + 1, 0)


def test_envy_is_for_each_other_players_hand_whatever_they_bet():
    hands = "8s 8h 8d 8c 6s Kc Qc", "9s 9h 9d 9c 6d Ks Qs", "7s 7h 7d 7c 6h Kd Qh"
    hand, _events = played(*hands, "2s 2h 2d 2c 6c Kh Qd", wagers=[(10, 5), (10, 4), (10,)])
    assert [each.envy for each in hand.winnings] == [10, 0, 0]


def test_any_round_adds_up_and_leaves_nobody_short():
    rng, game = Random(0), PaiGow(jackpot_growth=7)
    for _ in range(300):
        setup = game.random_setup(tuple(rng.sample(PACK, 53)), rng)
        hand, events = game.deal(setup)
        while hand.turn:
            seat = rng.choice(hand.turn)
            hand, more = hand.apply(seat, hand.default(seat))
            events += more
        *players, house = hand.payoffs()
        assert house == -sum(players)
        assert players == [
            sum(e.amount for e in events if e.seat == s) for s in range(len(players))
        ]
        stacks = [seat.stack for seat in hand.view(None).seats]
        assert sum(stacks) == sum(setup.stacks)
        assert min(stacks) >= 0


def test_the_cover_pays_the_best_hand_at_a_table_of_monsters():
    hands = [" ".join(rank + suit for rank in "2345678") for suit in "shdc"]
    hands += ["As Ah Ad Ac JK 9s 9h", "Ks Kh Kd Kc Qs Qh Qd", "Js Jh Jd Jc Ts Th Td"]
    wager, game = (100, 25, 25, 1), PaiGow(jackpot_growth=10)
    hand, _events = played(*hands, wagers=[wager] * 6, jackpot=123_456, game=game)
    assert 280_000 < max(hand.payoffs()) <= game.cover(hand.layout.wagers[0], 123_456)


@pytest.mark.parametrize(
    ("stacks", "deck", "wagers", "error", "cause"),
    [
        ((50, 9), PACK, [[10]], Refusal, "house_short"),
        ((9, 50), PACK, [[10]], Refusal, "wager_short"),
        ((50, 50), PACK[:13], [[10]], ValueError, "seven different cards"),
        ((50, 50, 50), PACK, [[10]], ValueError, "a stack and a wager"),
        ((500,) * 8, PACK, [[10]] * 7, ValueError, "1 to 6 players"),
    ],
)
def test_a_round_that_cannot_be_played_is_not_dealt(stacks, deck, wagers, error, cause):
    with pytest.raises(error, match=cause):
        PaiGow().deal(Setup(stacks, deck, {"wagers": wagers, "jackpot": 0}))
