import pytest

from poker_plugin.engine import Refusal, format_cards, parse_cards
from poker_plugin.engine.cards import DECK
from poker_plugin.engine.house import HOUSE, PLAYER, Setup
from poker_plugin.engine.protocol import Action, Option
from poker_plugin.games.stay_or_fold.game import StayOrFold
from tests.matches import play

GAME = StayOrFold()
TO_THE_END = "call, call, call, call"
BOARD = "2c 7d 9h Js 3s"
WINS, LOSES = f"As Ah Ks Kh Qs Qh {BOARD}", f"Qs Qh Ks Kh As Ah {BOARD}"
ALL_TIE = "2c 3d 2d 3h 2h 3c As Ks Qs Js Ts"


def setup(cards, stacks=(100, 115)):
    top = parse_cards(cards)
    return Setup(stacks, top + tuple(card for card in DECK if card not in top), {})


SHOWDOWNS = {
    "a win pays the prize, stake included": (WINS, 30, 15, ("win", 30, "")),
    "the better opponent is named": (LOSES, 30, -15, ("lose", 15, "2")),
    "both opponents may win": (f"Qs Qh As Ah Ac Ad {BOARD}", 30, -15, ("lose", 15, "both")),
    "a tie with one halves it": (f"As Ah Ac Ad Qs Qh {BOARD}", 30, 0, ("split", 15, "1")),
    "a tie with both leaves a third": (ALL_TIE, 30, -5, ("split", 10, "both")),
    "a share is rounded down": (ALL_TIE, 35, -4, ("split", 11, "both")),
}


@pytest.mark.parametrize(("cards", "prize", "net", "told"), SHOWDOWNS.values(), ids=SHOWDOWNS)
def test_showdowns(cards, prize, net, told):
    hand, (*_, last) = play(StayOrFold(prize=prize), setup(cards), TO_THE_END)
    assert hand.payoffs() == (net, -net)
    assert (last.kind, last.amount, last.note) == told


def test_each_payment_comes_before_what_it_buys():
    _, events = play(GAME, setup(WINS), TO_THE_END)
    kinds = "ante hole call flop call turn call river call show show show win"
    assert [event.kind for event in events] == kinds.split()
    assert [event.amount for event in events if event.kind in ("ante", "call")] == [1, 2, 3, 4, 5]
    assert format_cards(events[7].cards) == BOARD


@pytest.mark.parametrize(("calls", "lost"), list(enumerate([1, 3, 6, 10])))
@pytest.mark.parametrize("cards", [WINS, LOSES])
def test_leaving_or_stalling_is_a_fold_and_gets_nothing_back(cards, calls, lost):
    hand, _ = play(GAME, setup(cards), "call, " * calls)
    left, _ = hand.apply(PLAYER, hand.default(PLAYER))
    assert left.payoffs() == (-lost, lost)
    assert left.view(PLAYER) == play(GAME, setup(cards), "call, " * calls + "fold")[0].view(PLAYER)


def test_a_short_bankroll_pays_what_it_has_and_rides_on_even_by_default():
    hand, _ = play(GAME, setup(WINS, (5, 210)), "call")
    assert hand.options(PLAYER) == (Option("fold"), Option("call", 2, 2))
    hand, _ = play(GAME, setup(WINS, (5, 210)), "call, call")
    assert hand.options(PLAYER) == (Option("fold"), Option("check"))
    while hand.turn:
        hand, _ = hand.apply(PLAYER, hand.default(PLAYER))
    assert hand.payoffs() == (25, -25)


@pytest.mark.parametrize(
    ("moves", "player", "watcher"),
    [
        ("call, call, call", "As Ah ?? ?? ?? ??", "?? ?? ?? ?? ?? ??"),
        ("call, fold", "As Ah ?? ?? ?? ??", "?? ?? ?? ??"),
        (TO_THE_END, "As Ah Ks Kh Qs Qh", "As Ah Ks Kh Qs Qh"),
    ],
)
def test_only_a_showdown_turns_cards_up(moves, player, watcher):
    hand, _ = play(GAME, setup(WINS), moves)
    views = [hand.view(viewer).seats for viewer in (PLAYER, None)]
    assert [format_cards(own.cards + house.cards) for own, house in views] == [player, watcher]


def test_the_match_is_won_above_200_and_lost_at_nothing():
    winners = [GAME.winner((chips, 215 - chips)) for chips in (0, 1, 200, 201)]
    assert winners == [HOUSE, None, None, PLAYER]


@pytest.mark.parametrize(
    ("costs", "prize"), [((1, 2, 3, 4, 5), 30), ((1,) * 5, 1000), ((100,) * 5, 300)]
)
def test_the_house_brings_just_the_most_that_it_can_lose(costs, prize):
    game = StayOrFold(costs=costs, prize=prize)
    total, left = sum(game.opening_stacks()), []
    for chips in range(1, 201):
        hand, _ = game.deal(setup(WINS, (chips, total - chips)))
        while hand.turn:
            hand, _ = hand.apply(PLAYER, Action(hand.options(PLAYER)[-1].verb))
        left.append(hand.view(None).seats[HOUSE].stack)
    assert min(left) == 0


@pytest.mark.parametrize("stacks", [(0, 215), (100, 14)])
def test_no_hand_is_dealt_that_a_side_cannot_pay_for(stacks):
    with pytest.raises(Refusal, match="bad_stacks"):
        GAME.deal(setup(WINS, stacks))


@pytest.mark.parametrize("costs", [(1, 2, 3, 4), (0, 2, 3, 4, 5), (1, 2, 3, 4, 101)])
def test_costs_are_five_numbers_in_range(costs):
    with pytest.raises(Refusal, match="bad_numbers"):
        StayOrFold(costs=costs)


WARNINGS = {
    "the top safe prize": ((1, 2, 3, 4, 5), 34, False),
    "one more": ((1, 2, 3, 4, 5), 35, True),
    "paying sooner only helps the house": ((5, 4, 3, 2, 1), 34, False),
    "a cheap look at the cards": ((1, 1, 1, 1, 11), 30, True),
    "cheaper, with a prize to match": ((1, 1, 1, 1, 1), 11, False),
    "cheaper, with a prize that is too good": ((1, 1, 1, 1, 1), 12, True),
    "a prize that is below the costs": ((20, 20, 20, 20, 20), 90, False),
    "a free ride to a large prize": ((100, 100, 100, 100, 100), 400, True),
}


@pytest.mark.parametrize(("costs", "prize", "warned"), WARNINGS.values(), ids=WARNINGS)
def test_beatable(costs, prize, warned):
    assert StayOrFold(stake=10, costs=costs, prize=prize).beatable() is warned
    assert not StayOrFold(costs=costs, prize=prize).beatable()
