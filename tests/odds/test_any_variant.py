"""Shares of the pot in any variant, against dealing and ranking one hand at a time."""

from itertools import combinations
from random import Random

import numpy as np
import pytest

from poker_plugin.engine import format_cards, parse_cards
from poker_plugin.engine.knowledge import Holding, Knowledge, of_player, of_watcher
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import Action, Move
from poker_plugin.engine.record import replayed
from poker_plugin.games.poker.variants import VARIANTS
from poker_plugin.odds import any_variant, drawing, equity
from poker_plugin.odds.any_variant import chances
from poker_plugin.odds.rankings import in_columns
from poker_plugin.variants import AceToFive, Badugi, High, Street, Variant
from tests.engine.variant_hands import start

OWNERS = [
    Variant(
        "big-o",
        "Big O",
        (Street(down=5), Street(board=3), Street(board=1), Street(board=1)),
        (High(from_hole=2), AceToFive(from_hole=2, qualifier=8)),
    ),
    Variant(
        "drawmaha",
        "Drawmaha",
        (Street(down=4), Street(board=3, draw=True), Street(board=2)),
        (High(from_hole=2), AceToFive(from_hole=2, qualifier=8)),
    ),
    Variant("badacey", "Badacey", (Street(down=5), Street(draw=True)), (High(), Badugi())),
    Variant("low-draw", "Low Draw", (Street(down=5), Street(draw=True)), (AceToFive(),)),
]
GAMES = VARIANTS | {variant.name: variant for variant in OWNERS}


def knowing(name, hands, board="", dead="", draws=(0,) * 10):
    variant = GAMES[name]
    held = tuple(map(Holding, map(parse_cards, hands), draws))
    sizes = variant.own_cards, variant.board_cards
    return Knowledge(variant, held, parse_cards(board), *sizes, parse_cards(dead))


def showdown(variant, hands, board):
    halves = []
    for ranking in variant.rankings:
        made = [ranking.best(hand, board) for hand in hands]
        if best := max([each.value for each in made if each], default=None):
            winners = np.array([bool(each) and each.value == best for each in made])
            halves.append(winners / winners.sum())
    return np.mean(halves, axis=0)


def unseen(known):
    seen = {*known.board, *known.dead, *(card for hand in known.hands for card in hand.cards)}
    return [card for card in known.variant.deck if card not in seen]


def every_deal(deck, held, sizes):
    if not held:
        yield ()
        return
    for new in combinations(deck, sizes[0] - len(held[0])):
        for rest in every_deal([card for card in deck if card not in new], held[1:], sizes[1:]):
            yield held[0] + new, *rest


def brute_force(known):
    held = [known.board, *(hand.cards for hand in known.hands)]
    sizes = [known.board_cards] + [known.own_cards] * len(known.hands)
    deals = every_deal(unseen(known), held, sizes)
    return np.mean([showdown(known.variant, hands, board) for board, *hands in deals], axis=0)


EXACT = {
    "omaha": knowing("omaha", ["As Ad Kh Qh", "9h 8h 7c 6c"], "Th 5h 2c"),
    "quarters": knowing("omaha-hi-lo", ["As 2d Kh Kc", "Ah 2c 9h 8c", "3s 4s Qd Jd"], "Ks 7h 5s"),
    "short deck": knowing("short-deck", ["As Ks", "9h 9c", "7d 8d"], "9s 6s Qd"),
    "short deck, unseen": knowing("short-deck", ["As 7s", ""], "9s 6s Qd 8h Qh"),
    "stud": knowing("stud", ["As Ks 7s 2s 9d 9c", "Qh Qd 5c 5h 3d 4d"], dead="3s 4s Qc 9h"),
    "stud hi-lo": knowing("stud-hi-lo", ["As 2s 3s 7s Kd Kc", "4h 5d 6c 7h Qd Qs"], dead="8c 8d"),
    "razz, unseen": knowing("razz", ["As 2s 3s 8d 9d Kc Kh", "4h 5d 6c Jh Qd"], dead="7c 7d"),
    "an owner's": knowing("big-o", ["As 2d Kh Kc 5c", "Ah 3c 9h 8c Td"], "Ks 7h 6h"),
    "a common card": knowing("stud", ["As Ks 7s 2s 9d 9c", "Qh Qd 5c 5h 3d 4d"])._replace(
        own_cards=6, board_cards=1
    ),
}


@pytest.mark.parametrize("known", EXACT.values(), ids=EXACT)
def test_few_deals_are_all_tried(known, monkeypatch):
    monkeypatch.setattr(any_variant, "_CHUNK", 500)
    assert chances(known) == (pytest.approx(brute_force(known).tolist(), abs=1e-12), True)


@pytest.mark.parametrize("known", EXACT.values(), ids=EXACT)
def test_a_sample_is_within_three_standard_errors(known, monkeypatch):
    exact = chances(known).shares
    monkeypatch.setattr(any_variant, "_MOST_TO_LIST", 0)
    assert chances(known) == (pytest.approx(exact, abs=3 * 0.0036), False)


def test_holdem_gets_the_same_answer_by_its_own_way_and_by_the_general_one(monkeypatch):
    known = knowing("holdem", ["As Ks", ""], "Qs 7s 2d 9h")
    (share,) = equity([parse_cards("As Ks")], known.board, unknown=1)
    assert chances(known) == ([share], True)
    monkeypatch.setattr(any_variant, "_is_like_holdem", lambda known: False)
    assert chances(known) == (pytest.approx([share, 1 - share], abs=1e-12), True)


def test_a_sample_never_claims_a_certainty():
    shares, exact = chances(knowing("triple-draw", ["7s 7h 7d 7c As", ""], draws=(0, 3)))
    assert not exact
    assert 0 < shares[0] < 0.001


# Drawing.


def keeps(variant, cards, last=False):
    flags = drawing.kept(variant, in_columns(cards, 1), last)[:, 0]
    return tuple(card for card, kept in zip(cards, flags, strict=True) if kept)


KEPT = {
    "a straight": ("five-card-draw", "As 2d 3c 4h 5h", "As 2d 3c 4h 5h"),
    "a flush": ("five-card-draw", "As 9s 7s 4s 2s", "As 9s 7s 4s 2s"),
    "a full house": ("five-card-draw", "9s 9d 9c 4h 4s", "9s 9d 9c 4h 4s"),
    "a pair before a draw": ("five-card-draw", "9s 9d 7s 4s 2s", "9s 9d"),
    "four to a flush": ("five-card-draw", "9s 8d 7s 6s 2s", "9s 7s 6s 2s"),
    "an open-ended draw": ("five-card-draw", "Ks 9s 8d 7c 6s", "9s 8d 7c 6s"),
    "no gutshot": ("five-card-draw", "9s Ks 8d 7c 5s", "Ks"),
    "a nine-low": ("triple-draw", "9s 8d 7c 6s 4s", "9s 8d 7c 6s 4s"),
    "no ten-low": ("triple-draw", "Ts 5d 4c 3s 2s", "5d 4c 3s 2s"),
    "no straight": ("triple-draw", "6s 5d 4c 3s 2s", "5d 4c 3s 2s"),
    "no pair, and no high ace": ("triple-draw", "As 8d 8c 2s 9s", "8c 2s"),
    "a low ace": ("low-draw", "As 8d Kc 2s 9s", "As 8d 2s"),
    "any badugi": ("badugi", "Ks Qh Jd Tc", "Ks Qh Jd Tc"),
    "the ace that fits": ("badugi", "Ac As 2c 9d", "As 2c"),
    "nothing": ("badugi", "Kc Ks Qc 9d", ""),
}


@pytest.mark.parametrize(("name", "hand", "kept"), KEPT.values(), ids=KEPT)
def test_the_rule_of_thumb_keeps(name, hand, kept):
    assert format_cards(keeps(GAMES[name], parse_cards(hand))) == kept


def test_at_the_last_draw_a_jack_low_stands_and_in_a_split_game_any_low():
    jack, queen = parse_cards("Js Td 9c 8s 6s"), parse_cards("Qs 5d 4c 3s 2s")
    assert [keeps(GAMES["single-draw"], hand, True) for hand in (jack, queen)] == [jack, queen[1:]]
    rankings = High(), AceToFive(qualifier=8)
    split = Variant("split", "Split", (Street(down=5), Street(draw=True)), rankings)
    low, none = parse_cards("8s 6d 4c 2s Ah"), parse_cards("9s 6d 4c 2s Ah")
    assert [keeps(split, hand) for hand in (low, none)] == [low, none[-1:]]


def test_a_stub_that_runs_out_deals_discards_and_never_a_card_twice():
    rng = np.random.default_rng(0)
    cards = rng.permuted(in_columns(tuple(range(16)), 200), axis=0)
    hands, stub = [cards[:5].copy(), cards[5:10].copy()], drawing.Stub(cards[10:])
    for hand in hands * 4:
        before, keep = hand.copy(), rng.random(hand.shape) < 0.4
        stub.replace(hand, keep)
        assert ((hand[:, None] == before).any(axis=1) == keep).all()
        assert (np.diff(np.sort(np.concatenate(hands), axis=0), axis=0) > 0).all()


def test_a_last_draw_against_a_known_hand_wins_by_its_outs():

    known = knowing("triple-draw", ["Ks 5d 4c 3s 2s", "9s 7d 6c 4h 2h"], dead="Qd Qh", draws=(1, 0))
    outs = 3 + 4 + 3  # the sevens, eights and nines that are left
    assert chances(known) == (pytest.approx([outs / 40, 1 - outs / 40], abs=0.01), False)


def test_an_unseen_hand_has_made_all_its_draws():
    known = knowing("triple-draw", ["9s 8d 5c 3s 2s", ""], draws=(0, 3))
    rng, deck, won, deals = Random(0), unseen(known), 0, 4000
    ranking = known.variant.rankings[0]
    for _ in range(deals):
        cards = rng.sample(deck, 20)
        hand = [cards.pop() for _ in range(5)]
        for worst in ("9s 8d 7c 6s 4s", "9s 8d 7c 6s 4s", "Js Td 9c 8s 6s"):
            if ranking.best(tuple(hand), ()).value < ranking.value(parse_cards(worst)):
                low = {card >> 2: card for card in sorted(hand, reverse=True) if card >> 2 <= 6}
                hand = sorted(low.values())[:4]
                hand += [cards.pop() for _ in range(5 - len(hand))]
        won += showdown(known.variant, [known.hands[0].cards, tuple(hand)], ())[0]
    assert chances(known).shares[0] == pytest.approx(won / deals, abs=0.025)


# What odds are told of a hand.


def random_records(variant, rng):
    """After each move of a hand, which few fold."""
    game = Poker(variant)
    setup = game.random_setup(tuple(rng.sample(variant.deck, len(variant.deck))), rng)
    record = replayed(game, setup)
    while turn := record.hand.turn:
        yield record
        options = record.hand.options(turn[0])
        option = rng.choice(options if rng.random() < 0.2 else options[1:2] or options)
        if option.verb == "draw":
            held = record.hand.layout.hands[turn[0]]
            action = Action("draw", cards=tuple(rng.sample(held, rng.randint(0, len(held)))))
        else:
            action = Action(option.verb, option.min)
        record, _events = record.after(Move(turn[0], action))


@pytest.mark.parametrize("variant", GAMES.values(), ids=GAMES)
def test_odds_are_told_only_cards_that_the_asker_was_and_always_have_an_answer(
    variant, monkeypatch
):
    for name in ("SAMPLES", "_FEWEST_SAMPLES", "_MOST_TO_LIST"):
        monkeypatch.setattr(any_variant, name, 20)
    rng = Random(1)
    records = [record for _ in range(4) for record in random_records(variant, rng)]
    for record in rng.sample(records, 12):
        hand = record.hand
        seat = rng.choice([s for s in hand.round.live if not hand.seat_view(s).folded])
        events = [event for _hand, events in record.steps() for event in events]
        for viewer, known in ((seat, of_player(record, seat)), (None, of_watcher(hand))):
            told = {card for event in events if event.reaches(viewer) for card in event.cards}
            used = [*known.board, *known.dead, *(c for each in known.hands for c in each.cards)]
            assert len(used) == len(told.intersection(used))
            others = [hand.layout.hands[s] for s in hand.round.live if not hand.seat_view(s).folded]
            if hand.discards is None:
                assert not {card for cards in others for card in cards}.intersection(known.dead)
        assert all(0 <= share <= 1 for share in chances(of_player(record, seat)).shares)


def played(variant, hands, *moves):
    record = replayed(Poker(variant), start(variant, hands).setup)
    for verb, *cards in map(str.split, moves):
        action = Action(verb, cards=parse_cards(" ".join(cards)))
        record, _events = record.after(Move(record.hand.turn[0], action))
    return record


def test_a_folded_up_card_is_dead_and_the_down_cards_are_unknown():
    record = played(GAMES["stud"], ["As Ks 2c", "Qs Qh 9s", "Jd Td 8s"], "bring", "fold")
    assert of_player(record, 0) == knowing("stud", ["As Ks 2c", "8s"], dead="9s")


def test_eight_stud_players_who_all_stay_share_their_last_card():
    known = of_player(played(GAMES["stud"], [""] * 8), 0)
    assert (known.own_cards, known.board_cards) == (6, 1)


def test_a_player_knows_their_own_discards_and_how_many_draws_they_have_left():
    game, hands = GAMES["triple-draw"], ["Kd Qh 7s 4c 2s", "As Ah 5d 3c 2h"]
    record = played(game, hands, "call", "check", "draw Kd Qh")
    assert of_player(record, 0) == knowing(game.name, ["7s 4c 2s", ""], "", "Kd Qh", (2, 3))
    assert of_player(record, 1) == knowing(game.name, [hands[1], ""], draws=(3, 3))
    record = played(game, hands, "call", "check", "draw Kd Qh", "draw", "check", "check", "draw 7s")
    known = of_player(record, 0)
    assert (format_cards(known.dead), known.hands[0].draws) == ("Kd Qh 7s", 1)
