"""Each ranking beside PokerKit's: every class of hand, and then the best of more cards."""

from random import Random

import pokerkit
import pytest

from poker_plugin.engine import format_cards
from poker_plugin.engine.cards import DECK, SHORT_DECK
from poker_plugin.engine.rankings import AceToFive, Badugi, DeuceToSeven, High, ShortDeck
from tests.engine.classes import five_card_hands, four_card_hands

_THEIR_CARDS = [*pokerkit.Card.parse(format_cards(DECK).replace(" ", ""))]


def their_value(kind, own, board=()):
    hand = kind.from_game_or_none(*([_THEIR_CARDS[c] for c in cards] for cards in (own, board)))
    return hand and (-hand.entry.index if kind.low else hand.entry.index)


def classes_in_common(ranking, kind, hands):
    """How many classes the hands fall into, if those are the same for both and in one order."""
    pairs = set()
    for own, board in hands:
        ours, theirs = ranking.best(own, board), their_value(kind, own, board)
        assert (ours is None) == (theirs is None), format_cards(own + board)
        pairs |= {(ours.value, theirs)} if ours else set()
    for column in zip(*sorted(pairs), strict=True):
        assert list(column) == sorted(set(column)), "the order differs"
    return len(pairs)


def one_of_each(ranking, hands):
    return [*{ranking.value(cards): (cards, ()) for cards, _count in hands}.values()]


CLASSES = {
    "high": (High(), pokerkit.StandardHighHand, five_card_hands, 7462),
    "short": (ShortDeck(), pokerkit.ShortDeckHoldemHand, lambda: five_card_hands(4), 1404),
    "2-7": (DeuceToSeven(), pokerkit.StandardLowHand, five_card_hands, 7462),
    "A-5": (AceToFive(), pokerkit.RegularLowHand, five_card_hands, 6175),
    "eight-low": (AceToFive(qualifier=8), pokerkit.EightOrBetterLowHand, five_card_hands, 56),
    "badugi": (Badugi(), pokerkit.BadugiHand, four_card_hands, 1092),
}


@pytest.mark.parametrize(("ranking", "kind", "hands", "classes"), CLASSES.values(), ids=CLASSES)
def test_every_class_is_in_pokerkits_order(ranking, kind, hands, classes):
    assert classes_in_common(ranking, kind, one_of_each(ranking, hands())) == classes


def test_a_ranking_in_another_order_is_noticed():
    with pytest.raises(AssertionError, match="the order differs"):
        classes_in_common(
            High(), pokerkit.ShortDeckHoldemHand, one_of_each(High(), five_card_hands(4))
        )


BEST = {
    "Omaha": (High(from_hole=2), pokerkit.OmahaHoldemHand, 4, 5, DECK[::2]),
    "Omaha low": (AceToFive(2, 8), pokerkit.OmahaEightOrBetterLowHand, 4, 5, DECK[:32] + DECK[48:]),
    "short deck": (ShortDeck(), pokerkit.ShortDeckHoldemHand, 2, 5, SHORT_DECK[::2]),
    "razz": (AceToFive(), pokerkit.RegularLowHand, 7, 0, DECK[28:]),
    "2-7 of seven": (DeuceToSeven(), pokerkit.StandardLowHand, 7, 0, DECK[::2]),
    "badugi": (Badugi(), pokerkit.BadugiHand, 4, 0, DECK[28:]),
}


@pytest.mark.parametrize(("ranking", "kind", "own", "board", "deck"), BEST.values(), ids=BEST)
def test_the_best_of_random_cards_is_pokerkits(ranking, kind, own, board, deck):
    """The decks have few suits or few ranks, so that flushes and pairs are common."""
    rng = Random(0)
    deals = [tuple(rng.sample(deck, own + board)) for _ in range(150)]
    assert classes_in_common(ranking, kind, [(cards[:own], cards[own:]) for cards in deals]) > 25
