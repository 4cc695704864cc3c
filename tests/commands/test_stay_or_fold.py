from dataclasses import dataclass

import pytest

from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.typeclasses.tables import StayOrFoldTable
from tests.commands.playing import play, restart

WIN = "As Ah Kd 3c Qd 4c 2s 7h 9d Js 5h"  # the player's, each opponent's, and the board
LOSS = "Kd 3c As Ah Qd 4c 2s 7h 9d Js 5h"
TIE = "As Kh Ad Kc Qd 4c 2s 7h 9d Js 5h"


@pytest.fixture
def table(card_room):
    yield card_room.add_table("green table", StayOrFoldTable, stake=50)
    assert card_room.audit() == []


@pytest.fixture
def ann(card_room, table):
    return card_room.seat("Ann", table=table)[0]


def stay(card_room, player, cards):
    card_room.stack_cards(cards)
    return "\n".join(player.send(verb) for verb in ("deal", "call", "call", "call", "show"))


def test_each_street_has_its_own_verb(card_room, ann):
    card_room.stack_cards(WIN)
    assert ann.send("deal").splitlines()[-2:] == [
        "Your turn (30 s). You hold As Ah, a pair of aces. Paid 1, bankroll 99.",
        "  call 2 (or type flop) to see the flop, or fold",
    ]
    assert ann.send("river").startswith("The next payment is for the flop.")
    play((ann, "flop"), (ann, "turn"))
    assert ann.send("show").startswith("You hold As Ah")
    play((ann, "river"))
    assert "Kd" not in str(ann.markup + ann.gmcp)
    assert ann.send("show").splitlines()[-3:] == [
        "You win the prize of 30 with a pair of aces, jack kicker (As Ah Js 9d 7h).",
        "Bankroll: 115   0 [############--------] 200",
        "Type deal to pay 1 for a hand, or stand to leave.",
    ]


def test_a_tie_shares_the_prize(card_room, ann):
    assert "You tie with the first opponent, and take 15." in stay(card_room, ann, TIE)


def test_passing_200_wins_and_one_can_start_again(card_room, ann):
    hands = [stay(card_room, ann, WIN) for _ in range(7)]
    assert ["big winner tonight, Congratulations!" in told for told in hands] == [False] * 6 + [
        True
    ]
    assert card_room.bank.balance(ann.character) == 950 + 102
    assert "start with 100 match chips" in ann.send("deal")


def test_running_out_loses(card_room, ann):
    hands = [stay(card_room, ann, LOSS) for _ in range(7)]
    assert "You have nothing left to pay, and stay in." in hands[-1]
    assert "You Have Lost Everything." in hands[-1]
    assert card_room.bank.balance(ann.character) == 950


@pytest.mark.parametrize(("cards", "advice"), [(WIN, "Stay: "), (LOSS, "Fold: ")])
def test_a_hint_gives_the_equity_and_the_advice(card_room, ann, cards, advice):
    assert ann.send("poker hint") == "You have nothing to decide just now."
    card_room.stack_cards(cards)
    ann.send("deal")
    equity, verdict = ann.send("poker hint").splitlines()
    assert "% of the prize" in equity
    assert verdict.startswith(advice)


@pytest.mark.parametrize("how", ["stand", "walk", "stall"])
def test_going_after_the_flop_is_a_fold(card_room, ann, how):
    card_room.stack_cards(WIN)
    play((ann, "deal"), (ann, "flop"))
    if how == "stand":
        ann.send("stand")
    elif how == "walk":
        ann.character.location = card_room.bank
    else:
        card_room.wait(3600)
    assert card_room.bank.balance(ann.character) == 950 + 97 // 2


def test_a_watcher_never_gets_folded_cards(card_room, ann):
    watcher = card_room.player("Wes")
    watcher.send("poker watch green")
    card_room.stack_cards(WIN)
    play((ann, "deal"), (ann, "flop"), (ann, "fold"))
    assert "Flop: 2s 7h 9d" in watcher.send("poker history last")
    watcher.send("table")
    assert not any(card in str(watcher.markup + watcher.gmcp) for card in ("As", "Ah", "Kd", "Js"))


def test_a_reload_keeps_the_hand(card_room, ann):
    card_room.stack_cards(WIN)
    play((ann, "deal"), (ann, "flop"))
    restart(card_room)
    assert "Turn: 2s 7h 9d Js" in ann.send("turn")


def test_costs_and_prize_apply_from_the_next_match(card_room, ann, builder):
    assert "Warning" not in builder.send("poker admin set green prize 34")
    assert "Warning" in builder.send("poker admin set green prize 35")
    assert "takes 5 whole numbers" in builder.send("poker admin set green costs 1 2")
    builder.send("poker admin set green costs 2,2,3,4,5")
    assert "the prize of 30" in stay(card_room, ann, WIN)
    ann.send("stand")
    ann.send("sit green")
    assert "Bankroll: 119" in stay(card_room, ann, WIN)


def test_a_screen_reader_gets_no_bar(card_room, ann):
    card_room.disconnect(ann)
    card_room.connect(ann, SCREENREADER=True)
    assert "Bankroll: 115. Above 200 wins." in stay(card_room, ann, WIN)


@dataclass(frozen=True)
class Long(StayOrFold):
    name = "long"
    goal = 500


def test_a_subclass_shows_its_own_goal(card_room, settings, monkeypatch):
    settings.POKER_GAMES = [f"{__name__}.Long"]
    monkeypatch.setattr(StayOrFoldTable, "game", "long")
    (ann,) = card_room.seat("Ann", table=card_room.add_table("long table", StayOrFoldTable))
    ann.send("poker style words")
    assert "Above 500 wins." in ann.send("table")
