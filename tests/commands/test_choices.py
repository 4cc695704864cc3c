import re

import pytest

from poker_plugin.typeclasses.tables import PaiGowTable
from tests.commands.playing import check_down, play, stacks

WILL = "When your turn comes in this round, you will"
LINES = {
    "fold": f"{WILL} fold.",
    "Check / Fold": f"{WILL} check if you can, and fold if not.",
    "check or fold": f"{WILL} check if you can, and fold if not.",
    "call": f"{WILL} call up to 1.",
    "call up to $20": f"{WILL} call up to 20.",
    "call any": f"{WILL} call up to 199.",
    "off": "You will be asked when your turn comes.",
    "none": "You have chosen no move in advance.",
    "check": "You cannot check, as there is 1 to call.",
    "call -5": "The amount cannot be negative.",
    "raise 10": "Type poker next and then fold, check, check/fold, call <amount> or off.",
}


def test_moves_in_advance_are_read_as_people_type_them_and_nobody_else_gets_a_byte(players):
    ann, bob, _cyd = players
    before = len(ann.markup), len(ann.gmcp)
    assert {line: bob.send(f"poker next {line}") for line in LINES} == LINES
    assert (len(ann.markup), len(ann.gmcp)) == before


def test_a_move_in_advance_is_shown_to_its_maker_and_made_without_a_prompt(players):
    ann, bob, _cyd = players
    bob.send("poker next call 10")
    assert bob.gmcp[-1]["next"] == {"verb": "call", "max": 10}
    assert bob.send("table").endswith("call up to 10.")
    ann.send("raise 8")
    assert bob.read() == "Ann raises to 8.\nYou call 7."


def test_in_your_turn_it_is_made_at_once(players):
    assert players[0].send("poker next check/fold") == "You fold."
    assert players[0].send("poker next fold") == "You have no turn to come in this hand."


def test_a_late_or_doubled_plain_command_is_not_kept(players):
    ann, bob, _cyd = players
    assert "It is not your turn." in bob.send("fold")
    ann.send("call")
    ann.send("call")
    bob.send("raise 10")
    players[2].send("fold")
    assert ann.gmcp[-1]["turn"] == [1]


def test_the_time_bank(card_room, players):
    ann, bob, _cyd = players
    assert "Your time bank holds 60 seconds." in bob.send("poker time")
    assert "You have 60 seconds more." in ann.send("poker time")
    assert bob.read() == "Ann takes more time."
    card_room.wait(89)
    assert ann.read().startswith("10 seconds left")
    card_room.wait(1)
    assert "You are out of time." in ann.read()


def test_automatic_mucking_is_remembered_from_table_to_table(card_room):
    ann, bob = card_room.player("Ann"), card_room.player("Bob")
    assert ann.send("poker auto muck on") == "Your beaten hands are mucked for you."
    ann.send("sit")
    bob.send("sit")
    card_room.stack_deck("As Ah", "7d 2c", board="Kd Qd 9c 4h 3s")
    card_room.deal()
    check_down(ann, bob)
    assert "Ann mucks.\nYou win the pot of 4." in bob.read()
    ann.send("poker auto muck off")
    ann.send("stand")
    assert "You are asked whether to show" in ann.send("poker auto")


def test_topping_up_goes_through_the_ledger(card_room, players):
    ann, bob, cyd = players
    assert "The buy-in here is 40 to 400" in bob.send("poker auto topup 1k")
    assert "topped up to 300" in bob.send("poker auto top up to 300")
    assert stacks(bob)["Bob"] == 199
    play((ann, "fold"), (bob, "fold"))
    assert (stacks(cyd)["Bob"], card_room.bank.balance(bob.character)) == (300, 699)
    assert "-101, taken to oak table" in bob.send("chips log")


def test_a_straddle_is_a_setting_of_the_table(card_room, players, builder):
    ann, bob, _cyd = players
    assert bob.send("poker auto straddle") == "This table has no straddle."
    assert "optional" in builder.send("poker admin set straddle on")
    assert "You straddle for 4 whenever" in bob.send("poker auto straddle on")
    play((ann, "fold"), (bob, "fold"))
    card_room.deal()
    assert "Bob straddles for 4." in ann.read()
    assert "may straddle" in ann.send("poker rules")


@pytest.mark.parametrize("line", ["next fold", "time", "auto topup", "auto straddle"])
def test_they_are_for_poker_between_players(card_room, line):
    (ann,) = card_room.seat("Ann", table=card_room.add_table("curved", PaiGowTable))
    assert ann.send(f"poker {line}") == "That is only for poker between players."


def test_a_choice_made_on_the_waiting_list_comes_to_the_seat(card_room):
    card_room.table.configure(seats=2)
    ann, _ = card_room.seat("Ann", "Bob")
    cyd = card_room.player("Cyd")
    cyd.send("poker wait")
    chosen = cyd.send("poker auto muck on")
    ann.send("stand")
    assert "You sit down" in cyd.read()
    assert chosen in cyd.send("poker auto")


def test_nobody_straddles_twice_because_a_neighbour_sat_out(card_room):
    card_room.table.configure(straddle="always")
    players = ann, _, _, dan, _ = card_room.seat("Ann", "Bob", "Cyd", "Dan", "Eve")
    dan.send("poker away")
    straddles = []
    for hand in range(3):
        card_room.deal()
        straddles.append(re.findall(r"(\w+) straddles? for", ann.read()))
        if not hand:
            dan.send("poker back")
        while ann.gmcp[-1]["turn"]:
            next(each for each in players if each.gmcp[-1]["actions"]).send("fold")
    assert straddles == [["Eve"], [], ["You"]]
