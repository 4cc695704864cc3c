"""`check_game` on the poker variants, and on leaks that are planted in them."""

from dataclasses import replace

import pytest

from poker_plugin.engine import hand as engine
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import EVERYONE, Action, Event
from poker_plugin.games.poker.variants import STUD, VARIANTS
from poker_plugin.testing import check_game
from tests.engine.variant_hands import FullTable, start


@pytest.mark.parametrize("game", sorted(VARIANTS.keys() - {"holdem"}))
def test_the_variants_pass(game):
    assert check_game(game, hands=15, seed=1) is None


@pytest.mark.parametrize("game", ["triple-draw", "badugi"])
def test_a_full_table_passes_and_is_played_into_reshuffles(game, monkeypatch):
    right, reshuffled = engine.after_draw, set()

    def watched(layout, discards, live):
        *drawn, ran_out = right(layout, discards, live)
        if ran_out:
            reshuffled.add(layout.setup.reshuffles)  # which a hand shares with its twins
        return *drawn, ran_out

    monkeypatch.setattr(engine, "after_draw", watched)
    assert check_game(FullTable(VARIANTS[game]), hands=10, seed=1) is None
    assert len(reshuffled) >= 2


class OpenPair(Poker):
    """The first seat is dealt a pair of kings up, and has 11 chips after a bring-in."""

    def random_setup(self, deck, rng):
        return start(STUD, ["As 2s Kd Kh", "Ah 2h 5c 6c"], [15, 200]).setup


def test_a_second_bet_size_that_is_one_chip_above_the_first_passes():
    assert check_game(OpenPair(STUD), hands=10) is None


def test_a_bet_between_the_two_sizes_is_caught(monkeypatch):
    class Deep(OpenPair):
        def random_setup(self, deck, rng):
            return super().random_setup(deck, rng)._replace(stacks=(200, 200))

    def lax(options, action):
        between = len(options) == 4 and action == Action("bet", 11)
        return 11 if between else right(options, action)

    right = engine.validate
    monkeypatch.setattr(engine, "validate", lax)
    with pytest.raises(AssertionError, match=r"illegal actions.*amount=11"):
        check_game(Deep(STUD), hands=10)


def plant(monkeypatch, name, spoil):
    right = getattr(engine, name)
    monkeypatch.setattr(engine, name, lambda *arguments: spoil(right(*arguments), *arguments))


def test_a_down_card_that_the_layout_turns_up_is_caught(monkeypatch):
    plant(monkeypatch, "first_street", lambda layout, *_: replace(layout, up=layout.hands))
    with pytest.raises(AssertionError, match=r"secrecy.*in their view"):
        check_game("razz", hands=15)


def test_a_seventh_card_that_the_layout_turns_up_is_caught(monkeypatch):
    def spoil(layout, *_):
        return replace(layout, up=tuple(cards[2:] for cards in layout.hands))

    plant(monkeypatch, "next_street", spoil)
    with pytest.raises(AssertionError, match=r"secrecy.*in their view"):
        check_game("razz", hands=15)


def test_a_board_card_that_comes_early_is_caught(monkeypatch):
    def spoil(layout, *_):
        return layout if layout.complete else replace(layout, board=layout.board + layout.stub[:1])

    plant(monkeypatch, "next_street", spoil)
    with pytest.raises(AssertionError, match=r"secrecy.*in their view"):
        check_game("omaha", hands=15)


def test_an_opener_who_is_chosen_by_down_cards_is_caught(monkeypatch):
    plant(monkeypatch, "_best_board", lambda _, at, live: max(live, key=at.hands.__getitem__))
    with pytest.raises(AssertionError, match="secrecy"):
        check_game("razz", hands=15)


def test_a_discard_that_everyone_is_told_is_caught(monkeypatch):
    def spoil(result, *_):
        hand, events = result
        return hand, tuple(event._replace(audience=EVERYONE) for event in events)

    plant(monkeypatch, "_discard", spoil)
    with pytest.raises(AssertionError, match=r"secrecy.*in their events"):
        check_game("triple-draw", hands=15)


def test_a_reshuffle_that_hints_at_the_next_card_is_caught(monkeypatch):
    def spoil(result, *_):
        hand, events = result
        hint = Event("reshuffle", amount=sum(hand.layout.stub[:1]))
        return hand, tuple(hint if event.kind == "reshuffle" else event for event in events)

    plant(monkeypatch, "_discard", spoil)
    with pytest.raises(AssertionError, match=r"secrecy.*reshuffle"):
        check_game(FullTable(VARIANTS["triple-draw"]), hands=15)
