"""A button or a link acts on the decision that it was drawn for, and on no other."""

import random

import pytest

from poker_plugin.runtime.seating import sight_of
from poker_plugin.text.links import click, token
from poker_plugin.typeclasses.tables import table_of
from tests.commands.playing import play, restart

STALE = "That click was for an earlier moment"
TABLES = "poker_plugin.typeclasses.tables."


def view(client):
    return sight_of(table_of(client.character), client.character).view


def button(client, move):
    return click(view(client), move)


def test_a_click_makes_the_move(players):
    ann, bob, _ = players
    assert "You raise to 6" in ann.send(button(ann, "raise 6"))
    assert "You call 5" in bob.send(button(bob, "call"))


def test_a_click_from_the_last_street_does_nothing_and_says_what_can_be_done(players):
    ann, bob, cyd = players
    play((ann, "fold"), (bob, "call"), (cyd, "check"))
    old = button(bob, "check")
    play((bob, old), (cyd, "check"))
    before = view(bob)
    assert bob.send(old).startswith(f"{STALE}, so it did nothing. You can check")
    assert view(bob) == before


def test_a_call_is_not_made_at_a_new_price(players):
    ann, bob, cyd = players
    old = button(ann, "call")
    play((ann, old))
    assert ann.send(old) == f"{STALE}, so it did nothing."
    play((bob, "raise 100"), (cyd, "fold"))
    assert STALE in ann.send(old)


def test_a_click_outlasts_the_clock_a_newcomer_and_a_reload(card_room, players):
    ann = players[0]
    old = button(ann, "call")
    card_room.wait(25)
    card_room.seat("Dot")
    restart(card_room)
    assert "You call 2" in ann.send(old)


def test_the_token_does_not_depend_on_cards_that_the_viewer_cannot_see(card_room):
    tokens = set()
    for number, other in enumerate(("Qs Qh", "7c 2d")):
        table = card_room.add_table("twin")
        ann, _ = card_room.seat(f"Ann{number}", f"Bob{number}", table=table)
        card_room.stack_deck(other, "Kd Kh")
        card_room.deal()
        tokens.add(token(view(ann)))
    assert len(tokens) == 1


def test_in_pai_gow_the_others_bets_and_splits_leave_a_button_good(card_room):
    ann, bob = card_room.seat("Ann", "Bob", table=card_room.add_table("pg", TABLES + "PaiGowTable"))
    card_room.stack_cards("2c 2d 5h 7s 9c Jd Kh 3c 3d 5s 7h 9d Jc Ks 4c 4d 6h 8s Tc Qd Ah")
    bet = button(ann, "bet 10")
    play((bob, "bet 10"), (ann, bet))
    split = button(ann, "split best")
    play((bob, "split best"), (ann, split))
    assert STALE in ann.send(bet)


@pytest.mark.parametrize("game", ["Holdem", "OneCard", "StayOrFold", "PaiGow"])
def test_no_token_comes_round_again(card_room, game):
    table, rng = card_room.add_table("own", f"{TABLES}{game}Table"), random.Random(1)
    clients, used = card_room.seat("Ann", "Bob", table=table), set()
    for _ in range(60):
        deciding = [each for each in clients if view(each).you in view(each).turn]
        if not deciding:
            card_room.wait(5)
            continue
        client = rng.choice(deciding)
        verb, least, _most = rng.choice(view(client).options)
        typed = "best" if verb == "split" else "min" if verb in ("bet", "raise") else ""
        assert token(view(client)) not in used, (verb, least)
        used.add(token(view(client)))
        play((client, button(client, f"{verb} {typed}")))
    assert len(used) > 20


@pytest.mark.parametrize("line", ["poker click", "poker click call", "poker click 0 admin close"])
def test_a_click_that_names_no_move_is_explained(players, line):
    assert "You can type the move by itself" in players[0].send(line)


def test_a_click_after_leaving_is_refused(players):
    ann = players[0]
    old = button(ann, "call")
    ann.send("stand")
    assert "not seated" in ann.send(old)
