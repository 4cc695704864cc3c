"""The guards of the economy."""

import pytest
from evennia.utils.create import create_object

from poker_plugin.bots.poker.players import NOVICE_LOSES
from poker_plugin.runtime import cashier, clocks
from poker_plugin.store import banks, patrons
from poker_plugin.store.objects import as_player
from poker_plugin.typeclasses.bank import ChipBank
from poker_plugin.typeclasses.tables import PaiGowTable, StayOrFoldTable
from tests.commands.playing import (
    RUN_OUT,
    another_character,
    check_down,
    leave_in_purse,
    play,
    purse,
    rich,
    stacks,
)
from tests.commands.test_pai_gow import DEALER, PAIRS, QUADS
from tests.commands.test_stay_or_fold import WIN, stay

DAY = 86_400


def raked_hand(card_room, holes=("Qs Qh", "Js Jh", "Kd Kh"), **settings):
    card_room.table.configure(**{"rake": 5, "rake_cap": 6} | settings)
    players = card_room.seat("Ann", "Bob", "Cyd")
    card_room.stack_deck(*holes, board="As 7d 2c 9h 4s")
    card_room.deal()
    return players


@pytest.mark.parametrize(("bet", "rake"), [(6, 0), (20, 3), (33, 4), (100, 6)])
def test_the_rake_is_a_share_of_the_pot_rounded_down_and_capped(card_room, bet, rake):
    ann, *others = raked_hand(card_room)
    start = purse(card_room)
    play((ann, f"raise {bet}"))
    check_down(ann, *others)
    play(*[(each, "muck") for each in others if each.gmcp[-1]["turn"] and each.gmcp[-1]["actions"]])
    assert (stacks(ann)["Ann"], purse(card_room)) == (200 + 2 * bet - rake, start + rake)
    assert (f"You pay {rake} in rake." in ann.send("poker history last")) == bool(rake)
    assert f"You won {2 * bet - rake}." in ann.send("poker history")
    assert card_room.audit() == []


def test_no_flop_no_drop_and_a_bet_that_is_not_called_is_not_raked(card_room):
    ann, bob, cyd = raked_hand(card_room, rake=10, rake_cap=100)
    start = purse(card_room)
    play((ann, "raise 30"), (bob, "raise 60"), (cyd, "fold"), (ann, "fold"))
    assert purse(card_room) == start
    card_room.deal()
    play((bob, "raise 10"), (cyd, "call"), (ann, "fold"), (cyd, "bet 100"), (bob, "fold"))
    assert purse(card_room) == start + 2


def test_winners_share_the_rake_as_they_share_the_pot(card_room):
    ann, bob, cyd = raked_hand(card_room, ("Ks Kc", "Js Jh", "Kd Kh"), rake_cap=7)
    play((ann, "allin"), (bob, "call"), (cyd, "call"))
    card_room.wait(RUN_OUT)
    assert stacks(ann) == {"Ann": 297, "Bob": 296, "Cyd": 0}


def test_players_can_see_the_rake(card_room, builder):
    builder.send("poker admin set rake 5%")
    builder.send("poker admin set rake cap 10")
    assert "blinds 1/2, rake 5% up to 10, buy-in" in builder.send("poker")
    assert "takes 5% of the pot" in builder.send("poker rules")
    assert "from 0 to 20" in builder.send("poker admin set rake 21")


def test_the_purse_is_refilled_once_a_day_and_never_past_its_cap(card_room):
    card_room.bank.configure(purse=1000, refill=300)
    leave_in_purse(card_room, 500)
    seen = []
    for days in (0.9, 0.1, 0.5, 30, 1):
        card_room.wait(days * DAY)
        seen.append(purse(card_room))
    assert seen == [500, 800, 800, 1000, 1000]


def test_chips_that_the_house_has_at_tables_count_towards_the_cap(card_room):
    card_room.bank.configure(purse=1000, refill=300)
    table = card_room.add_table("green", StayOrFoldTable, stake=100)
    (ann,) = card_room.seat("Ann", table=table)
    card_room.player("Bea", "Builder").send("poker admin pause green")
    card_room.wait(DAY)
    purse(card_room)
    ann.send("stand")
    assert purse(card_room) == 1000


def test_the_daily_limit_cuts_no_win_and_stops_the_accounts_next_bets(card_room):
    card_room.bank.configure(win_limit=100)
    curved = card_room.add_table("curved", PaiGowTable)
    card_room.add_table("green", StayOrFoldTable, stake=10)
    card_room.add_table("free", StayOrFoldTable)
    card_room.add_table("bots", bots=1)
    (ann,) = card_room.seat("Ann", table=curved)
    card_room.stack_cards(f"{QUADS} {DEALER}")
    ann.send("bet 5 fortune 25")
    assert "You win 625 on Fortune" in ann.send("split best")
    assert ann.send("bet 5").startswith("You have won today's limit")
    ann.send("stand")
    another_character(card_room, ann, "Alt")
    card_room.bank.grant(ann.character, 500, "a test")
    assert "today's limit" in ann.send("sit green")
    assert "today's limit" in ann.send("sit bots")
    play((ann, "sit free"), (ann, "stand"), (ann, "sit oak"), (ann, "stand"))
    card_room.wait(DAY - clocks.now() % DAY)
    play((ann, "sit green"))


def test_losses_count_against_the_days_winnings(card_room):
    (ann,) = card_room.seat("Ann", table=card_room.add_table("curved", PaiGowTable))
    for cards, line in ((f"{PAIRS} {DEALER}", "bet 50"), (f"{DEALER} {PAIRS}", "bet 20")):
        card_room.stack_cards(cards)
        play((ann, line), (ann, "split best"))
    assert patrons.won_today(card_room.bank.id, as_player(ann.character), clocks.now()) == 30


def test_a_match_that_has_begun_is_played_out_and_paid_in_full(card_room):
    card_room.bank.configure(win_limit=1)
    (ann,) = card_room.seat("Ann", table=card_room.add_table("green", StayOrFoldTable, stake=100))
    for _ in range(7):
        told = stay(card_room, ann, WIN)
    assert "The match pays you 205 chips" in told
    assert ann.send("deal").startswith("You have won today's limit")


def test_what_is_won_from_computer_players_is_won_from_the_house(card_room):
    card_room.bank.configure(win_limit=1)
    card_room.table.configure(bots=1)
    (ann,) = card_room.seat("Ann")
    card_room.stack_deck("7c 2d", "As Ah", board="Ad Kc 9h 4s Jc")
    card_room.deal()
    ann.send("allin")
    card_room.wait(20)
    assert "You have won today's limit from the house" in ann.read()
    assert card_room.bank.balance(ann.character) > 1000
    assert card_room.audit() == []


def test_an_account_has_one_seat_at_a_table(card_room):
    (ann,) = card_room.seat("Ann")
    card_room.add_table("pine")
    another_character(card_room, ann, "Alt")
    assert ann.send("sit oak").endswith("Your account already has a seat at this table, as Ann.")
    play((ann, "sit pine"))


def test_a_break_needs_confirming_and_then_nobody_can_end_it(card_room, gold, admin):
    ann = rich(card_room, "Ann")
    ann.send("chips buy 500")
    ann.send("sit")
    assert ann.send("poker break 1 week").endswith("type: poker break 1 week confirm")
    assert "You leave oak table with 200 chips." in ann.send("poker break 1 week confirm")
    assert "is not banned" in admin.send("poker admin unban Ann")
    assert "You sell 100 chips" in ann.send("chips sell 100")
    another_character(card_room, ann, "Alt")
    ann.character.db.gold = 50
    for line in ("sit", "chips buy 100", "poker break 1 hour confirm", "poker break off"):
        assert ann.send(line).startswith("You are on a break from the tables for another 7 days.")
    card_room.wait(7 * DAY)
    ann.send("chips buy 100")
    play((ann, "sit"))


@pytest.mark.parametrize("length", ["", "7", "0 days confirm", "11 years confirm", "-1 days"])
def test_a_bad_break_is_no_break(card_room, length):
    ann = card_room.player("Ann")
    assert ann.send(f"poker break {length}").startswith(("Say how long", "A break lasts"))
    play((ann, "sit"))


def test_a_new_bank_for_gold_limits_a_days_winnings_unless_it_is_told_otherwise(gold, settings):
    assert cashier.settings(gold.id).win_limit == 1000
    cashier.purse(gold.id)
    assert cashier.settings(gold.id).win_limit == 1000
    for limit in (0, 5000):
        settings.POKER_DAILY_WIN_LIMIT = limit
        assert cashier.settings(gold.id).win_limit == limit
    del settings.POKER_DAILY_WIN_LIMIT
    gold.configure(win_limit=0)
    assert cashier.settings(gold.id).win_limit == 0


def test_a_play_bank_and_one_that_was_already_in_use_have_no_such_limit(card_room, gold):
    toy = create_object(ChipBank, "toy bank", attributes=[("money", "play")])
    banks.establish(gold.id, banks.CURRENCY, 5000, 0)  # as an earlier version opened its books
    assert [cashier.settings(each.id).win_limit for each in (toy, gold)] == [0, 0]


def test_staff_who_seat_a_bot_for_gold_are_told_what_it_could_cost(card_room, gold, builder):
    told = builder.send("poker admin set bots 1")
    assert "the purse, which has 10,000,000 chips (1,000,000 gold)" in told
    assert "stopped for the day once it has won 1,000 chips (100 gold)" in told
    assert "novice" not in told
    gold.configure(win_limit=0)
    card_room.table.configure(small_blind=5, big_blind=10)
    told = builder.send("poker admin bot add novice")
    assert "nothing limits what one player can win" in told
    assert f"about {10 * NOVICE_LOSES:,} chips ({NOVICE_LOSES:,} gold) an hour" in told
    assert "purse" not in builder.send("poker admin set clock 20")


def test_at_a_play_bank_there_is_no_cost_to_tell(builder):
    assert "purse" not in builder.send("poker admin bot add novice")
