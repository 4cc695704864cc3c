"""Which buttons the picture offers: none that would be refused, and each with its price."""

import re
from random import Random

import pytest
from django.db import connection
from django.db.transaction import atomic, set_rollback
from django.test.utils import CaptureQueriesContext

from poker_plugin.commands.base import MoveCommand, PokerCommand
from poker_plugin.store import ledger
from poker_plugin.typeclasses.tables import table_of
from tests.commands.playing import check_down, leave_in_purse, play
from tests.releases.recording import TABLES, seeded_chance
from tests.text.web_page import Page, opened

# Each game, with what a walk through it must come across. Everyone is poor, and seats are few.
GAMES = {
    "Holdem": ({"seats": 3}, "fold check call raise time next away back wait sit rebuy post"),
    "Cash": ({"seats": 2, "variant": "razz"}, "bring bet call time next wait"),
    "Tournament": ({"seats": 2, "variant": "triple-draw", "entry": 40, "stack": 60}, "draw wait"),
    "OneCard": ({"seats": 2, "stake": 40}, "deal bet away wait"),
    "StayOrFold": ({"seats": 2, "stake": 40}, "deal call fold sit"),
    "PaiGow": ({"seats": 2}, "bet split back wait"),
}
INTERRUPTIONS = {
    14: "poker admin pause own",
    15: "poker admin resume own",
    22: "poker away",
    30: "stand",
}
SEED = 3


def commands_in(controls):
    """Of an amount, the least, the most and the one that it starts with."""
    found = [each["command"] for each in controls.get("buttons", [])]
    places = {("on" in each, each.get("slot")) for each in controls.get("buttons", [])}
    assert len(places) == len(found), "one button hides another"
    if wager := controls.get("wager"):
        (_, least), (_, most) = wager["sizes"][0], wager["sizes"][-1]
        sides = wager.get("sides", [])
        bets = [(least, ""), (most, "")]
        bets += [(least, f"{name} {low}") for _, name, _, low, *_ in sides]
        bets += [(wager.get("start", least), " ".join(f"{s[1]} {s[4]}" for s in sides if s[4]))]
        unit = 10 ** wager.get("places", 0)
        found += [f"{wager['command']} {chips / unit:g} {more}".strip() for chips, more in bets]
    if draw := controls.get("draw"):
        found.append(f"{draw['command']} none")
    if split := controls.get("split"):
        lows = [low for _, low in split["advised"]]
        lows += [low for low, (_, _, foul) in split["ways"].items() if not foul][:2]
        found += [f"{controls['pick']} {low}" for low in lows]
    return list(dict.fromkeys(found))


def verb_of(command):
    return "post" if "post" in command else re.match(r"poker (?:click \w+ )?(\w+)", command)[1]


def offered(page, with_menu):
    """Someone who has left goes on to watch, unless their seat is still in a tournament."""
    if not table_of(page.client.character):
        page.client.send("poker watch own")
    if not table_of(page.client.character):
        return []
    if with_menu:
        page.client.send("poker picture menu")
    return commands_in(page.controls) + commands_in(page.picture.get("sheet", {}).get("menu", {}))


@pytest.mark.parametrize("game", GAMES)
def test_no_button_is_offered_that_would_be_refused(card_room, settings, monkeypatch, game):
    """Each is pressed in a transaction that is rolled back, and then one for good."""
    settings.POKER_STARTING_CHIPS, settings.POKER_DAILY_TOP_UP = 70, 0
    refused, pressed, rng, (rules, verbs) = [], set(), Random(SEED), GAMES[game]
    for command in (PokerCommand, MoveCommand):
        monkeypatch.setattr(command, "refuse", lambda _, refusal: refused.append(refusal.key))
    card_room.add_table("own", f"{TABLES}{game}Table", **rules)
    pages = [Page(card_room.player(f"P{at}", "Admin")) for at in range(rules["seats"] + 1)]
    with seeded_chance() as seed:
        seed(f"{game} {SEED}")
        for page in pages[1:]:
            page.client.send("sit own 40" if game in ("Holdem", "Cash") else "sit own")
        for step in range(80 if game == "Holdem" else 40):
            for page in pages[1:] if step in INTERRUPTIONS else ():
                page.client.send(INTERRUPTIONS[step])
            offers = [
                (page, command)
                for at, page in enumerate(pages)
                for command in offered(page, with_menu=step % len(pages) == at)
            ]
            for page, command in offers:
                refused.clear()
                with atomic():
                    page.client.send(command)
                    set_rollback(True)
                assert not refused, (step, command)
                pressed.add(verb_of(command))
            plays = [each for each in offers if "click" in each[1] and "next" not in each[1]]
            if offers:
                page, command = rng.choice(plays if plays and rng.random() < 0.7 else offers)
                page.client.send(command)
            card_room.wait(rng.choice([0, 0, 0, 0, 1, 35]) if plays else 5)
    assert set(verbs.split()) <= pressed
    assert card_room.audit() == []


def test_the_time_bank_is_not_offered_at_the_showdown(players):
    check_down(*players)
    assert [*opened(players[2]).buttons] == ["Muck", "Show"]


def test_someone_who_goes_away_in_their_turn_keeps_the_time_bank(players):
    page = opened(players[0])
    page.send("poker away")
    assert [*page.buttons] == ["Fold", "Call 2", "+60 s"]


def test_a_move_costs_no_more_queries_when_the_table_is_drawn(card_room, players):
    ann, bob, cyd = players
    wes = card_room.player("Wes")
    wes.send("poker watch")
    play((ann, "raise 4"), (bob, "raise 6"), (cyd, "raise 8"))
    with CaptureQueriesContext(connection) as undrawn:
        ann.send("raise 10")
    pages = [opened(client) for client in (*players, wes)]
    with CaptureQueriesContext(connection) as drawn:
        bob.send("raise 12")
    assert (pages[-1].scene["pot"], [*pages[-1].buttons]) == ("Pot 30", ["Sit"])
    assert len(drawn) == len(undrawn)


def test_a_look_at_the_table_uses_up_no_free_chips(card_room):
    wes = card_room.player("Wes")
    page = Page(wes)
    assert "gives you" not in wes.send("poker watch")
    assert ledger.worth(card_room.bank.id, wes.character.id) == 0
    assert "gives you 1,000" in wes.send(page.buttons["Sit"]["command"])


def test_someone_who_cannot_pay_is_told_so_until_they_can(card_room, gold):
    wes = card_room.player("Wes")
    page = Page(wes)
    wes.send("poker watch")
    assert (page.buttons, "40" in page.controls["why"]) == ({}, True)
    wes.character.db.gold = 10
    wes.send("chips buy 100")
    page.send("table")
    page.click("Sit")


def test_a_bet_that_the_house_could_not_pay_is_not_offered(card_room, settings):
    settings.POKER_PURSE_REFILL = 0
    (ann,) = card_room.seat("Ann", table=card_room.add_table("pg", TABLES + "PaiGowTable"))
    leave_in_purse(card_room, 6000)
    page = opened(ann)
    assert [side[1] for side in page.controls["wager"]["sides"]] == ["fortune", "ace_high"]
    leave_in_purse(card_room, 0)
    page.send("table")
    assert "wager" not in page.controls
    assert "The house could not pay" in page.controls["why"]


def test_the_waiting_list_can_be_joined_and_left(card_room):
    card_room.table.configure(seats=2)
    card_room.seat("Ann", "Bob")
    page = Page(wes := card_room.player("Wes"))
    wes.send("poker watch")
    page.click("Wait for a seat")
    assert page.picture["notes"] == ["Waiting for a seat: Wes"]
    page.click("Stop waiting")
    assert "notes" not in page.picture


def test_the_menu_sits_out_and_adds_chips_and_the_blinds_can_be_posted(card_room, players):
    ann, bob, cyd = players
    page = opened(ann)
    page.click("Fold")
    page.send("poker picture menu")
    menu = page.picture["sheet"]["menu"]
    assert menu["wager"]["sizes"] == [["Min", 1], ["Max", 200]]
    assert "You add 50" in ann.send(f"{menu['wager']['command']} 50")
    (away,) = menu["buttons"]
    page.send(away["command"])
    assert [*page.buttons] == ["I am back"]  # though their seat says only that they have folded

    def next_hand():
        for client in (bob, cyd):
            client.send("fold")
        card_room.deal()

    next_hand()
    next_hand()
    page.click("Post 3 to play now")
    assert page.buttons == {}
    next_hand()
    assert "You post" in ann.read()


def test_a_button_that_takes_the_last_chip_says_so(card_room):
    card_room.table.configure(min_buy_in=4, limit="fixed-limit")
    stacks = {"Ann": 6, "Bob": 4, "Cyd": 4}
    ann, bob, cyd = (opened(card_room.seat(name, chips=n)[0]) for name, n in stacks.items())
    card_room.deal()
    ann.click("Call 2")
    assert "Call 1" in bob.buttons
    bob.click("Raise to 4, all-in")
    assert "Call 2 in turn" in ann.buttons
    cyd.click("Call 2, all-in")


def test_so_does_a_call_in_advance(players):
    play((players[0], "allin"))
    assert "Call 198 in turn, all-in" in opened(players[2]).buttons


def test_pai_gows_controls_have_the_wager_that_was_typed(card_room):
    table = card_room.add_table("pg", TABLES + "PaiGowTable")
    ann, bob = card_room.seat("Ann", "Bob", chips=40, table=table)
    card_room.stack_cards("2c 3d 5h 7s 9c Jd Qh 2d 3h 5s 7c 9d Jh Qs As Ah Kd Kc 8c 6d 4h")
    ann.send("bet 20 fortune 3")
    page = opened(ann)
    wager = page.controls["wager"]
    assert (wager["label"], wager["start"]) == ("Change to", 20)
    assert [side[4] for side in wager["sides"]] == [3, 0, 0]
    play((bob, "bet 5"), (bob, "split best"))
    page.send("split best")
    wager = page.controls["wager"]  # the last is now more than Ann has
    assert (wager["label"], wager["start"]) == ("Bet", 17)
    assert [side[4] for side in wager["sides"]] == [0, 0, 0]
