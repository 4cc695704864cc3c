"""Any variant that is accepted can be played at a full table.

For a longer run: python -m tests.engine.test_any_variant 2000
"""

import sys
from contextlib import suppress
from random import Random

import pytest

from poker_plugin.engine import variant as variants
from poker_plugin.engine.cards import DECK, SHORT_DECK
from poker_plugin.engine.protocol import Action
from poker_plugin.engine.rankings import AceToFive, Badugi, DeuceToSeven, High, ShortDeck
from poker_plugin.engine.variant import Forced, Opener, Street, Variant
from poker_plugin.testing import check_game
from tests.engine.variant_hands import FullTable


def random_street(rng, first, draws, stud):
    """The odds lean towards a family, or few draws and bring-ins would be accepted."""
    return Street(
        down=rng.randint(0, 7) if first else rng.choice([0, 0, 0, 1, 2]) * (not draws),
        up=rng.choice([0, 1, 1, 2]) * (rng.random() < (0.9 if stud else 0.1)),
        board=rng.choice([0, 0, 0, 1, 1, 2, 3]),
        draw=draws and not first and rng.random() < 0.6,
        big_bet=not first and rng.random() < 0.4,
        opener=Opener.BEST_BOARD if stud and rng.random() < 0.9 else Opener.LEFT_OF_BUTTON,
        open_pair=stud and not first and rng.random() < 0.3,
    )


def random_ranking(rng):
    kind = rng.choice([High, High, ShortDeck, AceToFive, DeuceToSeven, Badugi])
    more = {"qualifier": rng.choice([None, 5, 8, 10])} if kind is AceToFive else {}
    return kind(from_hole=rng.choice([None, None, rng.randint(1, 5)]), **more)


def random_variant(seed):
    """The first that is accepted."""
    rng = Random(seed)
    draws, stud, split = seed % 3 == 0, seed % 3 == 1, rng.random() < 0.3
    count = rng.randint(1, 5)
    while True:
        with suppress(ValueError):
            streets = [random_street(rng, not at, draws, stud) for at in range(count)]
            deck = rng.choice([DECK, SHORT_DECK])
            deck = rng.sample(deck, rng.choice([len(deck), rng.randint(8, len(deck))]))
            rankings = [random_ranking(rng) for _ in range(1 + split)]
            forced = rng.choice([*Forced, *[Forced.BRING_IN] * 4])
            return Variant("any", "Any", streets, rankings, forced, deck=deck)


def check_cards(variant, rng):
    """Nobody folds or bets, and most change every card, which asks the most of the deck."""
    game = FullTable(variant)
    setup = game.random_setup(tuple(rng.sample(variant.deck, len(variant.deck))), rng)
    hand, _ = game.deal(setup._replace(stacks=(10**4,) * variant.max_seats))
    while hand.turn:
        seat = hand.turn[0]
        verb = next(option.verb for option in hand.options(seat) if option.verb != "fold")
        own = hand.layout.hands[seat] if verb == "draw" else ()
        count = rng.choice([len(own), len(own), rng.randint(0, len(own))])
        hand, events = hand.apply(seat, Action(verb, cards=own[:count]))
        layout, streets = hand.layout, variant.streets[: hand.layout.street + 1]
        out = [card for cards in (*layout.hands, layout.board) for card in cards]
        cards = [*out, *layout.stub, *layout.burnt]
        assert len(set(cards)) == len(cards), "a card is in two places"
        due = sum(street.down + street.up + street.board for street in streets)
        assert {len(each + layout.board) for each in layout.hands} == {due}, "the cards ran out"
        for event in events:
            assert event.kind != "drawn" or len(event.cards) == len(layout.thrown[event.seat])
    for won in hand.showdown.awards:
        assert all(made.name().spelt() and set(made.cards) <= set(out) for made in won.made)


def check(seed, hands):
    variant = random_variant(seed)
    try:
        check_cards(variant, Random(seed))
        if hands:
            check_game(FullTable(variant), hands=hands, seed=seed)
    except Exception as error:
        error.add_note(f"seed {seed}: {variant}")
        raise


def test_no_variant_runs_out_of_cards_or_deals_one_twice():
    for seed in range(300):
        check(seed, hands=0)


def test_any_variant_keeps_its_chips_and_its_secrets():
    for seed in range(15):
        check(seed, hands=1)


def test_the_variants_that_are_tried_have_every_mechanism():
    tried = [random_variant(seed) for seed in range(100)]
    kinds = {type(ranking) for each in tried for ranking in each.rankings}
    assert (len(kinds), {each.forced for each in tried}) == (5, set(Forced))
    assert any(each.draws and each.streets[-1].board for each in tried)
    assert any(street.open_pair for each in tried for street in each.streets)


def test_a_seat_too_many_is_noticed(monkeypatch):
    right = variants._seats_served
    monkeypatch.setattr(variants, "_seats_served", lambda variant: right(variant) + 1)
    streets = Street(down=5), Street(board=3), Street(board=2)
    variant = Variant("any", "Any", streets)
    with pytest.raises(AssertionError, match="the cards ran out"):
        check_cards(variant, Random(0))


if __name__ == "__main__":
    for seed in range(count := int(sys.argv[1])):
        check(seed, hands=1)
    print(f"{count:,} variants, and no fault")
