"""Games with draws, by section IX of the WSOP's tournament rules and X of its live-action ones."""

from itertools import permutations
from random import Random

import pytest

from poker_plugin.engine import Refusal, format_cards, parse_cards
from poker_plugin.engine.cards import DECK
from poker_plugin.engine.hand import LEAVE, deal
from poker_plugin.engine.layout import reordered
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import Action
from poker_plugin.engine.variant import Street, Variant
from poker_plugin.games.poker.variants import BADUGI, FIVE_CARD_DRAW, SINGLE_DRAW, TRIPLE_DRAW
from tests.engine.hands import choices
from tests.engine.variant_hands import after, moved, seen, start, to_end, to_street

HANDS = ["Ks Qs 7d 5d 4d", "Kh Qh 8h 6h 4s", "As Ah Ad Ac Kc"]


def first_draw(stacks=()):
    return to_street(start(TRIPLE_DRAW, HANDS, stacks), 1)


def test_players_draw_in_turn_from_the_left_of_the_button():
    hand = first_draw()
    assert choices(hand) == "0: draw-5"
    assert hand.default(0) == Action("draw")
    with pytest.raises(Refusal, match="not_your_turn"):
        after(hand, "1 draw Kh")


def test_replacements_come_once_all_have_chosen_and_after_a_burn():
    hand, events = moved(first_draw(), "0 draw Ks Qs, 1 draw")
    assert seen(hand, 0) == ["7d 5d 4d", "?? ?? ?? ?? ??", "?? ?? ?? ?? ??"]
    assert [event.kind for event in events] == ["draw", "discard", "pat"]
    hand, events = moved(hand, "2 draw Kc")
    drawn = [(e.seat, format_cards(e.cards), e.audience) for e in events if e.kind == "drawn"]
    assert drawn == [(0, "2h 2d", (0,)), (2, "2s", (2,))]
    assert (seen(hand, 0)[0], choices(hand)) == ("7d 5d 4d 2h 2d", "0: check, bet 10")


def test_others_learn_how_many_cards_were_thrown_away_but_not_which():
    _, events = moved(first_draw(), "0 draw Ks Qs")
    assert [(e.kind, e.number, e.cards) for e in events if e.reaches(1)] == [("draw", 2, ())]


@pytest.mark.parametrize(
    ("action", "key"),
    [
        (Action("draw", cards=parse_cards("Kh")), "draw_not_held"),
        (Action("draw", cards=parse_cards("Ks Ks")), "draw_twice"),
        (Action("draw", 2, parse_cards("Ks")), "draw_usage"),
        (Action("draw", cards=parse_cards(HANDS[0] + "2c")), "amount_high"),
        (Action("fold"), "not_an_option"),
    ],
)
def test_what_is_no_discard_is_refused(action, key):
    with pytest.raises(Refusal, match=key):
        first_draw().apply(0, action)


def test_the_bet_doubles_after_the_second_draw():
    hands = [after(to_street(first_draw(), n), "0 draw, 1 draw, 2 draw") for n in (1, 2, 3)]
    assert [hand.choices[-1].max for hand in hands] == [10, 20, 20]


@pytest.mark.parametrize(
    ("variant", "bets"), [(BADUGI, [10, 20, 20]), (FIVE_CARD_DRAW, [20]), (SINGLE_DRAW, [20])]
)
def test_the_other_draw_games_double_the_bet_for_their_later_half(variant, bets):
    hands = [to_street(start(variant, ["", ""]), n) for n in range(1, len(variant.streets))]
    assert [after(hand, "0 draw, 1 draw").choices[-1].max for hand in hands] == bets


@pytest.mark.parametrize("variant", [FIVE_CARD_DRAW, SINGLE_DRAW])
def test_any_hand_may_open_or_limp(variant):
    """The TDA's procedure 17."""
    hand = start(variant, HANDS[::-1], limit="no-limit")
    assert choices(hand) == "2: call 10, raise 20-200"


@pytest.mark.parametrize(
    ("variant", "won"), [(FIVE_CARD_DRAW, (0, 0, 30)), (SINGLE_DRAW, (30, 0, 0))]
)
def test_the_games_of_one_draw_differ_in_what_wins(variant, won):
    assert to_end(start(variant, HANDS)).awards() == won


BADUGIS = {
    "any four cards beat three": (["Kc Qd Jh Ts", "Ac 2d 3h 4h"], (20, 0)),
    "the top card decides first": (["8c 3d 2h As", "7c 6d 5h 4s"], (0, 20)),
    "a card that does not play breaks no tie": (["Ac 2d 3h Kh", "Ad 2h 3s 4s"], (10, 10)),
}


@pytest.mark.parametrize(("hands", "won"), BADUGIS.values(), ids=BADUGIS)
def test_a_showdown_of_badugi(hands, won):
    """Live-action rules 303 and 304."""
    assert to_end(start(BADUGI, hands)).awards() == won


def test_an_all_in_player_draws_but_does_not_bet():
    hand = after(first_draw([10, 200, 200]), "0 draw Ks, 1 draw, 2 draw")
    assert (seen(hand, 0)[0], hand.turn) == ("Qs 7d 5d 4d 2d", (1,))


def test_with_everyone_all_in_no_hand_is_turned_up_before_the_last_draw():
    hand = after(first_draw([10] * 3), "0 draw, 1 draw, 2 draw," * 2 + "0 draw, 1 draw")
    assert (hand.showdown, choices(hand)) == (None, "2: draw-5")
    assert after(hand, "2 draw").showdown.undecided == (0, 1, 2)


@pytest.mark.parametrize(
    ("moves", "turn", "served"),
    [
        ("0 leave, 1 draw Kh, 2 draw", 1, [1]),
        ("0 draw Ks, 0 leave, 1 draw Kh, 2 draw", 1, [1]),
        ("0 draw Ks, 1 draw Kh, 2 leave", 0, [0, 1]),
        ("2 leave, 0 draw Ks, 1 draw", 0, [0]),
    ],
)
def test_a_player_who_leaves_in_a_draw_gets_no_cards_and_holds_nobody_up(moves, turn, served):
    hand, events = moved(first_draw(), moves)
    assert [event.seat for event in events if event.kind == "drawn"] == served
    assert choices(hand) == f"{turn}: check, bet 10"


def test_the_last_player_left_in_a_draw_wins_at_once():
    assert after(first_draw(), "0 draw Ks, 1 leave, 2 leave").payoffs() == (20, -10, -10)


@pytest.mark.parametrize("seat", [0, 2])
def test_a_hand_with_no_bets_to_face_stays_in_when_its_player_leaves(seat):
    hand = first_draw([10, 10, 200])
    assert hand.apply(seat, LEAVE) == (hand, ())
    assert to_end(hand).awards() == (30, 0, 0)


def draw_round(hand, counts):
    """The hand after a draw of so many cards each, and what each seat threw away and got."""
    thrown, events = {}, ()
    for seat, count in zip(hand.round.live, counts, strict=True):
        thrown[seat] = set(hand.layout.hands[seat][:count])
        hand, events = hand.apply(seat, Action("draw", cards=tuple(thrown[seat])))
    drawn = {event.seat: set(event.cards) for event in events if event.kind == "drawn"}
    return hand, thrown, drawn, any(event.kind == "reshuffle" for event in events)


@pytest.mark.parametrize("seed", range(20))
def test_a_reshuffle_holds_folded_hands_burns_and_earlier_discards_but_not_this_draws(seed):
    hand = after(start(TRIPLE_DRAW, [""] * 6, seed=seed), "2 fold")
    hand, earlier, _, reshuffled = draw_round(to_street(hand, 1), [4, 4, 4, 4, 3])
    assert not reshuffled
    # Of the 52, 30 were dealt, 19 drawn and two burnt. Just the last is left.
    _, _, drawn, reshuffled = draw_round(to_street(hand, 2), [5] * 5)
    assert reshuffled
    assert 51 in drawn[0]
    assert set().union(*drawn.values()) <= {30, 50, 51, *hand.layout.hands[2]}.union(
        *earlier.values()
    )
    assert len(set().union(*drawn.values())) == 25


@pytest.mark.parametrize("seed", range(20))
def test_six_who_draw_five_three_times_get_no_duplicate_and_no_discard_back(seed):
    rng, game = Random(seed), Poker(TRIPLE_DRAW)
    setup = start(TRIPLE_DRAW, [""] * 6, seed=seed).setup
    hand, _ = game.deal(setup._replace(deck=tuple(rng.sample(DECK, 52))))
    for street in (1, 2, 3):
        hand, thrown, drawn, _ = draw_round(to_street(hand, street), [5] * 6)
        held = set().union(*hand.layout.hands)
        assert [len(cards) for cards in hand.layout.hands] == [5] * 6
        assert len(held) == 30
        assert not any(thrown[seat] & drawn[seat] for seat in range(6))
        # Only 22 other cards exist, so eight must come from this draw's discards.
        assert len(held & set().union(*thrown.values())) == 8


@pytest.mark.parametrize("seed", range(20))
def test_eight_at_badugi_get_this_draws_discards_only_when_there_is_nothing_else(seed):
    rng, hand = Random(seed), start(BADUGI, [""] * 8, seed=seed)
    for street in (1, 2, 3):
        counts = [rng.randint(1, 4) for _ in range(8)]
        hand, thrown, drawn, _ = draw_round(to_street(hand, street), counts)
        held = set().union(*hand.layout.hands)
        assert (len(held), [len(drawn[seat]) for seat in range(8)]) == (32, counts)
        assert not any(thrown[seat] & drawn[seat] for seat in range(8))
        assert len(held & set().union(*thrown.values())) == max(0, sum(counts) - 20)


def test_a_draw_leaves_cards_for_a_board_that_is_still_to_come():
    streets = Street(down=5), Street(board=3, draw=True), Street(board=1), Street(board=1)
    hand = to_street(start(Variant("draw-and-board", "Draw", streets), [""] * 8), 1)
    layout = to_end(draw_round(hand, [5] * 8)[0]).layout
    assert (len(layout.board), len(set(layout.board).union(*layout.hands))) == (5, 45)


def test_a_reshuffle_takes_its_order_from_the_set_up():
    def hands(seed):
        hand = to_street(start(TRIPLE_DRAW, [""] * 6, seed=seed), 1)
        return draw_round(hand, [5] * 6)[0].layout.hands

    assert hands(1) == hands(1) != hands(2)


def test_each_order_of_a_deck_has_one_number():
    cards = DECK[:5]
    assert [tuple(reordered(cards, number)) for number in range(120)].count(cards) == 1
    assert {tuple(reordered(cards, number)) for number in range(120)} == set(permutations(cards))


@pytest.mark.parametrize("orders", [(), (1, 2)])
def test_no_hand_is_dealt_without_an_order_for_each_reshuffle(orders):
    with pytest.raises(Refusal, match="bad_deck"):
        deal(TRIPLE_DRAW, first_draw().setup._replace(reshuffles=orders))
