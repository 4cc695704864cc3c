from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from poker_plugin.engine.cards import RANKS
from poker_plugin.engine.house import HOUSE, PLAYER
from poker_plugin.engine.protocol import Action
from poker_plugin.games.one_card.best_response import best_opening, best_reply
from poker_plugin.games.one_card.classic import Classic
from poker_plugin.games.one_card.dealer import SURE, Spot
from poker_plugin.games.one_card.game import OneCard
from poker_plugin.games.one_card.shark import shipped
from poker_plugin.games.one_card.strategies import best
from tests.games.one_card.hands import leak, setup
from tests.matches import play

CLASSIC, SHARK = OneCard(dealer="classic"), OneCard(dealer="shark")
FIRST_HAND = Spot(100, 1900, 1900)


class Draw:
    """A source of chance that always draws one number."""

    def __init__(self, number):
        self.number = number

    def randrange(self, stop):
        assert stop == SURE
        return self.number


def house_move(game, hand, rng):
    return game.house_move(hand.view(HOUSE), hand.options(HOUSE), rng)


OPENINGS = {
    "65% against a six": ("6", (2000, 2000), 1235),
    "10% against a seven": ("7", (2000, 2000), 190),
    "a half is rounded up": ("T", (125, 3875), 3),
    "a bet that rounds to nothing is a check": ("T", (104, 3896), None),
    "his own stack caps it, once": ("2", (3000, 1000), 900),
    "a check against a jack": ("J", (2000, 2000), None),
}


@pytest.mark.parametrize(("seen", "stacks", "bet"), OPENINGS.values(), ids=OPENINGS)
def test_the_classic_dealer_opens(seen, stacks, bet):
    hand, _ = CLASSIC.deal(setup(seen + "5", stacks, opener=HOUSE))
    assert house_move(CLASSIC, hand, Random(0)) == Action("bet" if bet else "check", bet)


@pytest.mark.parametrize(
    ("seen", "stacks", "most"),
    [("7", (2000, 2000), 289), ("T", (3000, 1000), 442), ("T", (300, 3700), 55), ("J", None, 55)],
)
def test_the_classic_dealer_calls_up_to_a_limit(seen, stacks, most):
    start = setup(seen + "5", stacks or (2000, 2000))
    hands = [play(CLASSIC, start, f"bet {bet}")[0] for bet in (most, most + 1)]
    assert [house_move(CLASSIC, hand, Random(0)).verb for hand in hands] == ["call", "fold"]


def average_against_classic(opener, choose):
    """The player's result in chips, over all 169 first hands as the table would play them."""
    total = 0
    for ranks in (player + dealer for player in RANKS for dealer in RANKS):
        hand, _ = CLASSIC.deal(setup(ranks, opener=opener))
        while hand.turn:
            (seat,) = hand.turn
            action = house_move(CLASSIC, hand, Random(0)) if seat == HOUSE else choose(hand)
            hand, _ = hand.apply(seat, action)
        total += hand.payoffs()[PLAYER]
    return Fraction(total, 169 * 100)


@pytest.mark.parametrize(
    ("opener", "respond", "won"),
    [(PLAYER, best_opening, Fraction(683, 845)), (HOUSE, best_reply, Fraction(564, 845))],
)
def test_the_best_response_to_the_classic_dealer_wins_the_known_amount(opener, respond, won):
    def choose(hand):
        return best(CLASSIC, hand.view(PLAYER), hand.options(PLAYER), Random(0))

    assert respond(Classic(), FIRST_HAND).value / 100 == won
    assert average_against_classic(opener, choose) == won


@pytest.mark.parametrize(("opener", "respond"), [(PLAYER, best_opening), (HOUSE, best_reply)])
def test_leaving_or_stalling_does_worse_than_playing_on(opener, respond):
    stalled = average_against_classic(opener, lambda hand: hand.default(PLAYER))
    assert stalled <= 0 < respond(Classic(), FIRST_HAND).value


@pytest.mark.parametrize("ranks", ["2A", "A2", "88"])
def test_a_player_who_leaves_facing_a_bet_loses_the_ante_whatever_the_cards(ranks):
    hand, _ = play(SHARK, setup(ranks, opener=HOUSE), "bet 478")
    assert hand.apply(PLAYER, hand.default(PLAYER))[0].payoffs() == (-100, 100)


def test_the_shark_leaks_under_a_millionth_in_the_first_hand():
    assert 0 <= leak(FIRST_HAND) <= Fraction(1, 10**6)
    assert best_opening(shipped(), FIRST_HAND).value / 100 == pytest.approx(0.136384, abs=1e-6)


def test_the_shark_leaks_under_a_thousandth_at_any_stacks():
    rng = Random(5)
    spots = [(ante, cap) for ante in range(1, 16) for cap in (*range(6 * ante), 2000 - ante)]
    for ante in (rng.randint(16, 500) for _ in range(40)):
        spots += [(ante, rng.randint(1, most)) for most in (5, ante, 2000 - ante)]
    found = {(ante, cap): leak(Spot(ante, cap, 4000 - 2 * ante - cap)) for ante, cap in spots}
    assert {spot for spot, antes in found.items() if not 0 <= antes <= Fraction(1, 1000)} == set()


@pytest.mark.parametrize(
    ("ante", "stacks"), [(100, (2000, 2000)), (3, (9, 3991)), (231, (3650, 350))]
)
def test_the_shark_draws_from_the_chances_that_are_measured(ante, stacks):
    """Every move is made for just as many of the possible draws as its chance says."""
    spot = Spot(ante, stacks[PLAYER] - ante, stacks[HOUSE] - ante)
    for seen, rank in enumerate(RANKS):
        hand, _ = SHARK.deal(setup(rank + "5", stacks, ante, HOUSE))
        mix, floor = shipped().openings(spot)[seen], 0
        for bet, chance in mix.items():
            for draw in (floor, floor + chance - 1):
                assert (house_move(SHARK, hand, Draw(draw)).amount or 0) == bet <= spot.cap
            floor += chance
        assert floor == SURE
        for bet in (1, spot.cap // 2, spot.cap):
            hand, _ = play(SHARK, setup(rank + "5", stacks, ante), f"bet {bet}")
            chance = shipped().calls(spot, bet)[seen]
            assert not chance or house_move(SHARK, hand, Draw(chance - 1)).verb == "call"
            assert chance == SURE or house_move(SHARK, hand, Draw(chance)).verb == "fold"


def test_against_an_ace_the_shark_mixes_his_bluffs():
    (hand, _), rng = SHARK.deal(setup("A5", opener=HOUSE)), Random(2)
    drawn = Counter(house_move(SHARK, hand, rng).amount for _ in range(2000))
    # A bet of b antes is a bluff b / (2 + b) times as often as it is made for value.
    assert set(drawn) == {478, 192}
    assert drawn[478] / 2000 == pytest.approx(4.78 / 6.78, abs=0.04)
