"""Random hands of Omaha, razz and triple draw, beside PokerKit at every decision.

PokerKit is dealt the cards that we dealt. It departs from the rule books on short all-ins and on
the cap, so bet sizes are compared only until someone is all-in, and nobody makes a fifth bet.
"""

import warnings
from collections import Counter
from dataclasses import replace
from random import Random

import pokerkit
import pytest
from pokerkit import Automation, Mode

from poker_plugin.engine import format_cards
from poker_plugin.engine.cards import DECK
from poker_plugin.engine.layout import PokerSetup, Post
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import Action
from poker_plugin.engine.rankings import High
from poker_plugin.games.poker.variants import OMAHA, RAZZ, TRIPLE_DRAW

_BY_HAND = {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING}
_COMMON = tuple(set(Automation) - _BY_HAND), True
THEIRS = {
    "omaha": pokerkit.PotLimitOmahaHoldem(*_COMMON, 0, (5, 10), 10, mode=Mode.CASH_GAME),
    "razz": pokerkit.FixedLimitRazz(*_COMMON, 1, 3, 10, 20, mode=Mode.CASH_GAME),
    "triple-draw": pokerkit.FixedLimitDeuceToSevenLowballTripleDraw(
        *_COMMON, 0, (5, 10), 10, 20, mode=Mode.CASH_GAME
    ),
}


def set_up(game, rng):
    variant = game.variant
    # With no more than six, the deck never runs out in razz.
    count = rng.randint(2, 9 if variant.board_cards else 6)
    stacks = tuple(rng.randint(25, rng.choice([100, 2000, 2000])) for _ in range(count))
    posts = [Post("ante", seat, 1) for seat in range(count)]
    if variant.has_button:
        small, big = (1, 0) if count == 2 else (0, 1)
        posts = [Post("small_blind", small, 5), Post("big_blind", big, 10)]
    setup = PokerSetup(stacks, tuple(posts), 10, tuple(rng.sample(DECK, 52)), variant.limit)
    return setup._replace(bring_in=3, reshuffles=game.reshuffles(rng))


def text(cards):
    return format_cards(cards).replace(" ", "")


def catch_up(state, hand):
    """Deal PokerKit what we have dealt, and make its needless check for the last with chips."""
    while state.status:
        if state.can_burn_card("??"):
            state.burn_card("??")
        elif (seat := state.hole_dealee_index) is not None:
            held = {repr(card) for card in state.hole_cards[seat]}
            new = [card for card in hand.layout.hands[seat] if text([card]) not in held]
            state.deal_hole(text(new[: len(state.hole_dealing_statuses[seat])]), seat)
        elif count := state.board_dealing_count:
            state.deal_board(text(hand.board[len(state.board_cards) :][:count]))
        elif state.checking_or_calling_amount == 0 and len(hand.round.ring) < 2:
            state.check_or_call()
        else:
            return


def random_move(hand, state, rng):
    """One that both allow. It is made in PokerKit, and returned for our hand."""
    seat, options = hand.turn[0], {option.verb: option for option in hand.choices}
    if "draw" in options:
        assert state.stand_patter_or_discarder_index == seat
        cards = tuple(rng.sample(hand.layout.hands[seat], rng.randint(0, 3)))
        state.stand_pat_or_discard(text(cards))
        return Action("draw", cards=cards)
    assert state.actor_index == seat
    bet = options.get("bet") or options.get("raise")
    if not all(hand.round.stacks[each] for each in hand.round.live):
        bet = None
    standing = hand.round.standing
    if bet and standing.price < 4 * standing.increment:
        least = state.min_completion_betting_or_raising_to_amount
        most = state.max_completion_betting_or_raising_to_amount
        assert (bet.min, bet.max) == (least, most)
        if rng.random() < 0.25:
            state.complete_bet_or_raise_to(amount := rng.choice([least, most]))
            return Action(bet.verb, amount)
    if "bring" in options:
        assert state.post_bring_in().amount == options["bring"].min
        return Action("bring")
    if "call" in options and rng.random() < 0.25:
        state.fold()
        return Action("fold")
    stay = options.get("call") or options["check"]
    assert state.check_or_call().amount == stay.min
    return Action(stay.verb)


def compare(variant, seed):
    rng, game = Random(seed), Poker(variant)
    hand, _ = game.deal(set_up(game, rng))
    state = THEIRS[variant.name](hand.setup.stacks, len(hand.setup.stacks))
    while not hand.showdown:
        catch_up(state, hand)
        hand, _ = hand.apply(hand.turn[0], random_move(hand, state, rng))
    while hand.turn:
        hand, _ = hand.apply(hand.turn[0], Action(hand.options(hand.turn[0])[0].verb))
    catch_up(state, hand)
    # Only odd chips may differ: at most one for each share of a pot.
    shares = Counter(won.seat for won in hand.showdown.awards if won.shared)
    for seat, (ours, theirs) in enumerate(zip(hand.payoffs(), state.payoffs, strict=True)):
        assert abs(ours - theirs) <= shares[seat], f"the payoffs differ with seed {seed}"
    return hand


def showdowns(variant, count):
    with warnings.catch_warnings(action="ignore"):
        return sum(bool(compare(variant, seed).showdown.shown) for seed in range(count))


@pytest.mark.parametrize("variant", [OMAHA, RAZZ, TRIPLE_DRAW], ids=lambda variant: variant.name)
def test_random_hands_agree_with_pokerkit(variant):
    assert showdowns(variant, 40) >= 15


def test_omaha_that_is_ranked_as_holdem_is_noticed():
    with pytest.raises(AssertionError, match="the payoffs differ"):
        showdowns(replace(OMAHA, rankings=(High(),)), 40)
