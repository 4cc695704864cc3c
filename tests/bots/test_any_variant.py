"""The computer players in every variant, those that an owner might describe too."""

from random import Random

import pytest

from poker_plugin.bots.poker import players
from poker_plugin.bots.poker.advice import advise
from poker_plugin.bots.poker.evolved import Evolved, best_draw, decide, place_of
from poker_plugin.bots.poker.habits import after_hand
from poker_plugin.bots.poker.players import BASELINES
from poker_plugin.bots.poker.view import Story
from poker_plugin.engine import format_cards, parse_cards
from poker_plugin.engine.hand import LEAVE, deal
from poker_plugin.engine.knowledge import Holding, Knowledge
from poker_plugin.engine.poker import Poker
from poker_plugin.games.poker.hints import advice_in_words
from poker_plugin.games.poker.variants import HOLDEM, VARIANTS
from poker_plugin.history.narration import _READER
from poker_plugin.lab.poker import arena
from poker_plugin.odds import any_variant, quick, typical
from poker_plugin.odds.nuts import holds_nuts
from poker_plugin.table.poker.bot_seats import checked
from poker_plugin.table.step import Contest
from tests.bots.spots import moved, random_genome, shark
from tests.engine.test_any_variant import random_variant
from tests.engine.variant_hands import start

CONTESTS = Contest(), Contest((1,)), Contest((65, 35)), Contest((50, 30, 20), 12, 40_000)


def play_at_random(variant, rng, hands):
    """At any limit, seats and depth, with any genomes. Returns how many decisions were checked."""
    decisions, known = 0, [()] * variant.max_seats
    for _ in range(hands):
        setup = Poker(variant).random_setup(arena.shuffled(rng, variant), rng)
        genomes = [rng.choice([shark(), random_genome(rng)]) for _ in setup.stacks]
        story = Story(deal(variant, setup)[0], tuple(known[: len(genomes)]), rng.choice(CONTESTS))
        while story.betting:
            genome, (view, options) = genomes[story.seat], story.asked()
            action, advised = Evolved(genome)(view, options, rng), advise(genome, view, options)
            for each in filter(None, (action, advised.action, advised.otherwise)):
                checked(story.hand, each)
                if each.verb == "fold":
                    assert options[1].verb == "call"
                    assert not (
                        variant is HOLDEM and view.board and holds_nuts(view.cards, view.board)
                    )
            assert advice_in_words(advised, _READER).startswith("The shark would")
            assert 0 <= advised.equity <= 1
            if rng.random() < 0.3:  # people do stranger things, out of turn too
                story = story.after(rng.choice([*BASELINES.values()])(view, options, rng))
            elif rng.random() < 0.03:
                story = story.after(LEAVE, rng.choice(story.hand.round.live))
            else:
                story = story.after(action)
            decisions += 1
        known[: len(genomes)] = after_hand(story.finished(), place_of)
    return decisions


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", VARIANTS)
def test_any_genome_plays_legally(name):
    hands = 120 if name == "holdem" else 12
    assert play_at_random(VARIANTS[name], Random(name), hands) > 4 * hands


@pytest.mark.filterwarnings("error")
def test_and_in_any_variant_that_an_owner_can_describe(monkeypatch):
    monkeypatch.setattr(typical, "_HANDS", 6)
    monkeypatch.setattr(typical, "_DEALT", 6)
    monkeypatch.setattr(quick, "DRAWERS", 4000)
    assert sum(play_at_random(random_variant(seed), Random(seed), 3) for seed in range(45)) > 500


@pytest.mark.parametrize("name", VARIANTS)
def test_a_view_is_the_same_whatever_it_may_not_see(name):
    variant, rng = VARIANTS[name], Random(name)
    stakes, deck = arena.Stakes(100, variant.limit, variant), arena.shuffled(rng, variant)

    def views(deck):
        story = arena.deal(deck, [()] * 3, stakes)
        while story.betting:
            yield story.view(0)
            view, options = story.asked()
            action = players.caller(view, options, rng)
            story = story.after(
                type(action)("draw", cards=view.cards[:1]) if action.verb == "draw" else action
            )

    first = [*views(deck)]
    seen = {card for view in first for seat in view.seats for card in (*seat.cards, *view.board)}
    others = iter(rng.sample(hidden := [card for card in deck if card not in seen], len(hidden)))
    assert [*views(tuple(card if card in seen else next(others) for card in deck))] == first


@pytest.mark.parametrize(
    "name", ["omaha", "omaha-hi-lo", "short-deck", "stud", "stud-hi-lo", "razz"]
)
def test_the_quick_chances_are_near_the_true_ones(name):
    variant, rng, errors = VARIANTS[name], Random(name), []
    for street in [*range(1, len(variant.streets))] * 2:
        so_far, deck = variant.streets[: street + 1], arena.shuffled(rng, variant)
        own, up = sum(each.down + each.up for each in so_far), sum(each.up for each in so_far)
        hands = Holding(deck[:own]), Holding(deck[own : own + up])
        board = deck[20:][: sum(each.board for each in so_far)]
        known = Knowledge(variant, hands, board, variant.own_cards, variant.board_cards)
        estimate = quick.prospects(known, Holding(deck[:up])).equities[0, 0]
        errors.append(abs(estimate - any_variant.chances(known).shares[0]))
    assert max(errors) < 0.07


def asked(name, hands, moves):
    hand = start(VARIANTS[name], hands)
    return moved(Story(hand, ((),) * len(hand.round.stacks)), moves).asked()


DRAWS = {
    "three to a pair": ("five-card-draw", "Qs Qh 9d 5c 2h", "9d 5c 2h"),
    "one to a flush": ("five-card-draw", "Ks 9s 7s 4s 2h", "2h"),
    "none to a straight": ("five-card-draw", "9s 8h 7d 6c 5h", ""),
    "one to a seven": ("triple-draw", "Ks 7h 4d 3c 2h", "Ks"),
    "a pair is broken": ("single-draw", "7s 7h 4d 3c 2h", "7s"),
    "none to an eight": ("triple-draw", "8s 6h 4d 3c 2h", ""),
    "the card of a suit that is held": ("badugi", "9s 3h 2d As", "9s"),
}


@pytest.mark.parametrize(("name", "hand", "thrown"), DRAWS.values(), ids=DRAWS)
def test_they_draw_sensibly(name, hand, thrown):
    view, _options = asked(name, [hand, ""], "call, check")
    assert format_cards(best_draw(shark(), view)[0]) == thrown


def test_they_read_up_cards():
    def with_queens_against(showing):
        hands = ["Qs Qh 2c 7d 3h", f"4c 5c {showing}"]
        story = Story(start(VARIANTS["stud"], hands), ((), ()))
        while story.hand.layout.street < 2 or story.seat:
            policy = players.raiser if story.hand.layout.street == 2 else players.caller
            story = story.after(policy(*story.asked(), None))
        decision = decide(shark(), *story.asked())
        return decision.attack + decision.stay

    assert with_queens_against("Kd 9s 6h") == pytest.approx(1)
    assert with_queens_against("Kd Ks Kh") == 0


def test_cards_that_were_folded_face_up_are_known_to_be_gone():
    def equity(dead):
        own = Holding(parse_cards("As 9s 5s 2s"))
        known = Knowledge(VARIANTS["stud"], (own, Holding(parse_cards("Kd Kh"))), (), 7, 0, dead)
        return quick.prospects(known, Holding(own.cards[2:])).equities[0, 0]

    assert equity(parse_cards("Ks Qs Js Ts 8s 7s")) < equity(()) - 0.1


@pytest.mark.parametrize("name", [*VARIANTS][1:])
def test_the_shark_beats_the_caller(run, name):
    won = run(f"match shark caller --variant {name} --hands 120 --seed 1")[0]
    assert won["bb_per_100"] > won["ci95"]
