"""The player's card is a spade, and the dealer's a heart."""

import re

import pytest

from poker_plugin.typeclasses.tables import HoldemTable, OneCardTable
from tests.commands.playing import leave_in_purse, purse, restart


@pytest.fixture
def table(card_room):
    yield card_room.add_table("narrow table", OneCardTable, dealer="classic")
    assert card_room.audit() == []


def dealt(card_room, table, cards, name="Ann"):
    (player,) = card_room.seat(name, table=table)
    card_room.stack_cards(cards)
    player.send("deal")
    return player


def test_the_prompt_has_the_dealers_card_and_amounts_in_hundredths(card_room, table):
    ann = dealt(card_room, table, "Ks 3h")
    assert ann.send("table").splitlines()[-2:] == [
        "Your turn (30 s). The dealer's card is 3h. You cannot see your own. "
        "Pot 2.00, your stack 19.00.",
        "  check or bet 0.01-19.00",
    ]
    assert ann.gmcp[-1]["actions"] == [{"verb": "check"}, {"verb": "bet", "min": 0.01, "max": 19}]
    assert ann.send("bet 2.5") == "You bet 2.50."


def test_neither_the_player_nor_a_watcher_gets_the_players_card_before_the_end(card_room, table):
    watcher = card_room.player("Wes")
    watcher.send("poker watch narrow")
    ann = dealt(card_room, table, "Ks 3h")
    for line in ("table", "show", "poker history", "poker hint", "look narrow"):
        ann.send(line)
        watcher.send(line)
    assert all("Ks" not in str(each.markup + each.gmcp) for each in (ann, watcher))
    assert "Your card was Ks." in ann.send("check")
    assert "Ann's card was Ks." in watcher.read()


def test_a_bluff_is_told_and_then_the_ante_rises_and_the_dealer_opens(card_room, table):
    ann = dealt(card_room, table, "Js Ah")
    ann.send("bet 5")
    card_room.stack_cards("2s 9h")
    card_room.wait(1)
    assert "The dealer folds.\nYour card was Js.\nYour bluff worked!" in ann.read()
    card_room.wait(5)
    told = ann.read()
    assert "You and the dealer ante 1.15 each." in told
    assert "The dealer bets 12.90." in told
    assert told.endswith("call 12.90 or fold")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("bet 19.01", "The largest bet is 19.00. You can check or bet 0.01-19.00."),
        ("bet -1", "The amount cannot be negative."),
        ("bet 0.005", "An amount has at most 2 decimal places."),
        ("bet lots", "'lots' is not an amount"),
        ("fold", "There is no bet to fold to."),
        ("call", "There is no bet to call."),
        ("deal", "This hand is not over."),
        ("poker raise 5", "There is no 'raise' in this game."),
        ("poker rebuy 5", "Chips cannot be added to a match."),
    ],
)
def test_bad_input_changes_nothing(card_room, table, line, answer):
    ann = dealt(card_room, table, "Ks 3h")
    states = len(ann.gmcp)
    assert ann.send(line).startswith(answer)
    assert len(ann.gmcp) == states


def test_a_table_lends_only_its_own_verbs(card_room, table):
    ann = dealt(card_room, table, "Ks 3h")
    assert "not available" in ann.send("raise 5")


@pytest.mark.parametrize(
    ("cards", "ending", "wallet"),
    [("6s 2h", "You win the match!", 1100), ("2s 6h", "The dealer wins the match.", 900)],
)
def test_a_match_for_a_stake_ends_and_pays(card_room, table, cards, ending, wallet):
    table.configure(stake=100)
    start = purse(card_room)
    (ann,) = card_room.seat("Ann", table=table)
    told = ""
    while "the match" not in told:
        verbs = [action["verb"] for action in ann.gmcp[-1]["actions"]]
        if verbs == ["deal"]:
            card_room.stack_cards(cards)
        told = ann.send("deal" if verbs == ["deal"] else "allin")
        card_room.wait(1)
        told += ann.read()
    assert ending in told
    assert (card_room.bank.balance(ann.character), purse(card_room)) == (
        wallet,
        start + 1000 - wallet,
    )
    assert "You pay 100 chips for a match" in ann.send("deal")


def test_leaving_pays_what_the_match_chips_are_worth_rounded_down(card_room, table):
    table.configure(stake=30)
    ann = dealt(card_room, table, "2s Ah")
    assert "The match pays you 28 chips" in ann.send("stand")  # 19.00 of 20.00


def test_several_people_have_their_own_matches_and_hear_only_those(card_room, table):
    ann, bob = dealt(card_room, table, "Ks 3h"), dealt(card_room, table, "4s Qh", "Bob")
    ann.read()
    assert "The dealer wins" in bob.send("check")
    assert ann.read() == ""
    assert "You win" in ann.send("check")


def test_a_stalling_player_is_checked_for_and_in_the_end_paid_out(card_room, table):
    table.configure(stake=100)
    ann = dealt(card_room, table, "Ks 3h")
    card_room.wait(3600)
    told = ann.read()
    assert "seconds left" in told
    assert len(re.findall("You are out of time", told)) == 2
    assert told.endswith("so you leave narrow table.")


def test_the_house_takes_no_match_that_it_could_not_pay(card_room, table):
    table.configure(stake=100)
    leave_in_purse(card_room, 199)
    card_room.seat("Ann", table=table)
    assert card_room.player("Bob").send("sit narrow").splitlines()[-1] == (
        "The house could not pay if you won a match, so it cannot start one now."
    )


def test_a_reload_keeps_the_hand(card_room, table):
    ann = dealt(card_room, table, "Ks 3h")
    restart(card_room)
    assert "Your turn (30 s). The dealer's card is 3h." in ann.read()
    assert "Your card was Ks." in ann.send("check")


@pytest.mark.parametrize("change", ["delete", "retype"])
def test_a_table_that_goes_gives_the_stake_back(card_room, table, change):
    table.configure(stake=100)
    start = purse(card_room)
    (ann,) = card_room.seat("Ann", table=table)
    ann.send("deal")
    table.delete() if change == "delete" else table.swap_typeclass(HoldemTable)
    assert (card_room.bank.balance(ann.character), purse(card_room)) == (1000, start)


def test_the_owner_is_warned_of_the_classic_dealer_for_stakes(table, builder):
    assert "will win chips from the house" in builder.send("poker admin set narrow stake 10")
    assert "Warning" not in builder.send("poker admin set narrow dealer shark")
    assert "classic or shark" in builder.send("poker admin set narrow dealer fish")


@pytest.mark.parametrize(
    ("typed", "amount"),
    [("half pot", "1.00"), ("3/4 of the pot", "1.50"), ("to 5", "5.00"), ("minimum", "0.01")],
)
def test_a_bet_is_read_as_in_holdem(card_room, table, typed, amount):
    assert dealt(card_room, table, "Ks 3h").send(f"bet {typed}") == f"You bet {amount}."
