"""What the picture says of a hand, a round or a match that is over."""

import pytest

from tests.commands.playing import RUN_OUT, check_down, play
from tests.releases.recording import TABLES
from tests.text.web_page import opened


def three_all_in(card_room):
    """The shortest stack has the best hand, and the longest the worst."""
    clients = [card_room.seat(f"P{chips}", chips=chips)[0] for chips in (130, 150, 200)]
    pages = [opened(client) for client in clients]
    card_room.stack_deck("Ks Kh", "Qs Qh", "As Ah", board="2c 7d 9h 4s Jc")
    card_room.deal()
    return pages


def test_each_pot_has_its_winner_and_each_seat_its_net_result(card_room):
    card_room.table.configure(rake=5)
    pages = three_all_in(card_room)
    for page in pages:
        page.send("allin")
    card_room.wait(RUN_OUT)
    assert pages[0].picture["result"] == [
        "P130 wins 390 from the main pot with a pair of aces, jack kicker.",
        "P150 wins 40 from the side pot with a pair of kings, jack kicker.",
        "The rake is 6.",
    ]
    seats = pages[0].scene["seats"]
    assert [seat["net"] for seat in seats] == ["+255", "-111", "-150"]
    assert [seat["stack"] for seat in seats] == ["385", "39", "50"]
    assert {"As", "Ah", "Ks", "Kh"} <= set(pages[0].scene["five"].split())
    assert "Qs" not in pages[0].scene["five"]


def test_the_pots_and_the_bets_add_up_to_the_total(card_room):
    ann, bob, cyd = map(opened, card_room.seat("Ann", chips=50) + card_room.seat("Bob", "Cyd"))
    card_room.deal()
    for page, line in ((ann, "allin"), (bob, "raise 100"), (cyd, "call"), (bob, "bet 30")):
        page.send(line)
    assert (ann.scene["pot"], ann.scene["aside"]) == ("Pot 280", "Main pot 150, side 100, bets 30")


def test_a_winning_hand_is_named_only_once_it_is_shown(card_room, players):
    ann, bob, cyd = players
    play((ann, "call"), (bob, "fold"), (cyd, "check"), *[(cyd, "check"), (ann, "check")] * 2)
    play((cyd, "bet 2"), (ann, "fold"))
    page = opened(bob)
    assert page.picture["result"] == ["Cyd wins 5."]
    cyd.send("show")
    assert page.picture["result"] == ["Cyd wins 5 with a pair of jacks, ace kicker."]


def test_a_split_pot_is_marked_as_even(card_room):
    ann, bob = card_room.seat("Ann", "Bob")
    page = opened(ann)
    card_room.stack_deck("2c 3d", "2d 3c", board="As Ks Qs Js Ts")
    card_room.deal()
    page.send("allin")
    bob.send("call")
    card_room.wait(RUN_OUT)
    assert [(seat["mark"], seat.get("net")) for seat in page.scene["seats"]] == [("even", None)] * 2


def test_the_last_hand_can_be_read_during_the_next_with_no_mucked_card(card_room, players):
    check_down(*players)
    page = opened(players[0])
    page.send("poker picture last")
    assert page.picture["sheet"] == {"last": ["This table has no earlier hand to tell."]}
    play((players[2], "muck"))
    card_room.deal()
    assert page.picture["hand"] == 2
    page.send("poker picture last")
    told = "\n".join(page.picture["sheet"]["last"])
    assert "You are dealt Kd Kh" in told
    assert "Bob shows Qs Qh" in told
    assert "Js" not in told


def test_in_a_match_the_last_hand_is_the_players_own(card_room):
    table = card_room.add_table("sf", TABLES + "StayOrFoldTable")
    ann, bob = map(opened, card_room.seat("Ann", "Bob", table=table))
    for page, line in ((ann, "deal"), (ann, "fold"), (bob, "deal"), (bob, "fold")):
        page.send(line)
    ann.send("poker picture last")
    assert ann.picture["sheet"]["last"][0].startswith("Hand 1 ")


@pytest.mark.parametrize(
    ("cards", "end"),
    [
        ("As 2h", ["Ann wins the match", "Paid 20 for a stake of 10"]),
        ("2s Ah", ["Dealer wins the match", "Paid 0 for a stake of 10"]),
    ],
)
def test_the_end_of_a_match_has_its_winner_and_what_was_paid(card_room, monkeypatch, cards, end):
    monkeypatch.setattr("poker_plugin.games.one_card.game.FIRST_ANTE", 2000)
    monkeypatch.setattr("poker_plugin.games.one_card.game.TOP_ANTE", 2000)
    table = card_room.add_table("oc", TABLES + "OneCardTable", stake=10)
    page = opened(card_room.seat("Ann", table=table)[0])
    card_room.stack_cards("7s 7h")
    page.click("Deal")
    assert page.scene["seats"][0]["mark"] == "push"
    assert "podium" not in page.scene
    card_room.stack_cards(cards)
    page.click("Deal")
    assert page.scene["podium"] == end


PAI_GOW_RESULTS = {
    "one hand of two pushes, though a side bet loses": ("As Ah Kd Kc 9c 5d 2h", "9c 5d", "push"),
    "a foul is named": ("As Ah Kd Kc 9c 5d 2h", "As Ah", "foul"),
    "a win needs no word": ("As Ah Kd Kc 9c 5d 2h", "Kd Kc", None),
}


@pytest.mark.parametrize(("held", "low", "mark"), PAI_GOW_RESULTS.values(), ids=PAI_GOW_RESULTS)
def test_a_pai_gow_seat_says_how_its_main_bet_did(card_room, held, low, mark):
    table = card_room.add_table("pg", TABLES + "PaiGowTable", foul="loses")
    page = opened(card_room.seat("Ann", table=table)[0])
    card_room.stack_cards(f"{held} 3c 3d 6h 8s Tc Jd Qh")
    page.send("bet 25 fortune 5")
    assert page.controls["split"]["ways"][low][2] == (mark == "foul")
    page.send(f"split {low}")
    seat = page.scene["seats"][0]
    assert (seat.get("mark"), seat["net"]) == (mark, {"push": "-5", "foul": "-30"}.get(mark, "+20"))
