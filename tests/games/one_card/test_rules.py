from itertools import pairwise
from random import Random

import pytest

from poker_plugin.engine import Refusal, format_cards
from poker_plugin.engine.house import HOUSE, PLAYER
from poker_plugin.engine.protocol import Action, Option
from poker_plugin.games.one_card.game import OneCard
from poker_plugin.games.one_card.strategies import STRATEGIES
from tests.games.one_card.hands import setup
from tests.matches import play, play_out

GAME = OneCard()
RESULTS = {
    "a check goes straight to the showdown": ("K2", PLAYER, "check", 100, "win"),
    "the ace is high": ("KA", PLAYER, "bet 250, call", -350, "win"),
    "equal ranks split": ("77", HOUSE, "bet 33, call", 0, "split split"),
    "the player bluffs": ("2K", PLAYER, "bet 250, fold", 100, "bluff win"),
    "the dealer bluffs": ("K2", HOUSE, "bet 250, fold", -100, "bluff win"),
    "a fold to a higher card is no bluff": ("K2", PLAYER, "bet 1, fold", 100, "win"),
    "a fold on equal cards is no bluff": ("99", HOUSE, "bet 1, fold", -100, "win"),
}


@pytest.mark.parametrize(("ranks", "opener", "moves", "won", "end"), RESULTS.values(), ids=RESULTS)
def test_results(ranks, opener, moves, won, end):
    hand, events = play(GAME, setup(ranks, opener=opener), moves)
    assert hand.payoffs() == (won, -won)
    assert " ".join(event.kind for event in events).endswith(f"show show {end}")
    assert [event.seat for event in events if event.kind == "bluff"] in ([], [opener])


def cards_seen(hand, viewer):
    return format_cards(seat.cards[0] for seat in hand.view(viewer).seats)


def test_each_side_sees_the_others_card_and_a_watcher_sees_what_the_player_does():
    hand, events = play(GAME, setup("K2"), "bet 5")
    viewers = PLAYER, None, HOUSE
    assert [cards_seen(hand, viewer) for viewer in viewers] == ["?? 2h", "?? 2h", "Ks ??"]
    told = [[e.seat for e in events if e.cards and e.reaches(viewer)] for viewer in viewers]
    assert told == [[HOUSE], [HOUSE], [PLAYER]]
    hand, _ = hand.apply(HOUSE, Action("fold"))
    assert {cards_seen(hand, viewer) for viewer in viewers} == {"Ks 2h"}


def test_a_bet_is_capped_by_the_smaller_stack_and_cannot_be_raised():
    hand, _ = play(GAME, setup("K2", (3700, 300)), "")
    assert hand.options(PLAYER) == (Option("check"), Option("bet", 1, 200))
    hand, _ = hand.apply(PLAYER, Action("bet", 200))
    assert hand.options(HOUSE) == (Option("fold"), Option("call", 200, 200))
    hand, (call, *_, win) = hand.apply(HOUSE, Action("call"))
    assert (call.note, win.amount, hand.payoffs()) == ("all_in", 600, (300, -300))


def test_an_ante_that_takes_a_whole_stack_leaves_nothing_to_decide():
    hand, _ = GAME.deal(setup("K2", (100, 3900)))
    assert (hand.turn, hand.payoffs()) == ((), (100, -100))


def test_an_ante_that_a_side_cannot_pay_is_refused():
    with pytest.raises(Refusal, match="bad_stacks"):
        GAME.deal(setup("K2", (99, 3901)))


def run_of_terms(game, hands):
    rng, terms = Random(1), [None]
    for _ in range(hands):
        terms.append(game.terms((2000, 2000), terms[-1], rng))
    return terms[1:]


def test_the_ante_climbs_its_ladder():
    ladder = [100, 115, 132, 152, 175, 201, 231, 266, 306, 352, 405, 466, 500, 500]
    assert [terms["ante"] for terms in run_of_terms(GAME, 14)] == ladder


@pytest.mark.parametrize("stacks", [(100, 3900), (3900, 100)])
def test_a_stack_of_one_chip_lowers_the_ante_and_does_not_restart_the_match(stacks):
    terms = GAME.terms(stacks, {"ante": 500, "opener": PLAYER}, Random(1))
    assert (terms, GAME.winner(stacks)) == ({"ante": 100, "opener": HOUSE}, None)


def test_for_fun_the_opener_alternates_from_the_player():
    assert [terms["opener"] for terms in run_of_terms(GAME, 4)] == [PLAYER, HOUSE] * 2


def test_for_a_stake_the_last_opener_says_nothing_of_the_next():
    openers = [terms["opener"] for terms in run_of_terms(OneCard(stake=10), 4001)]
    pairs = list(pairwise(openers))
    assert all(900 < pairs.count((last, then)) < 1100 for last in (0, 1) for then in (0, 1))


def test_only_the_classic_dealer_for_a_stake_is_beatable():
    games = [OneCard(stake=s, dealer=d) for d in ("classic", "shark") for s in (0, 10)]
    assert [game.beatable() for game in games] == [False, True, False, False]


@pytest.mark.parametrize("strategy", STRATEGIES.values(), ids=STRATEGIES)
@pytest.mark.parametrize("dealer", ["classic", "shark"])
def test_a_match_ends_with_one_side_holding_everything(dealer, strategy):
    game, rng = OneCard(dealer=dealer), Random(3)
    stacks, terms = game.opening_stacks(), None
    while game.winner(stacks) is None:
        terms = game.terms(stacks, terms, rng)
        won, lost = play_out(game, strategy, stacks, terms, rng)
        stacks = stacks[PLAYER] + won, stacks[HOUSE] + lost
    assert (stacks[game.winner(stacks)], min(stacks)) == (4000, 0)
