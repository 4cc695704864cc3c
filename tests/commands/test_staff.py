import re

import pytest
from django.conf import settings as django_settings
from evennia.objects.models import ObjectDB
from evennia.utils.create import create_object

from poker_plugin.commands.admin import _FOR_BANKERS, _FOR_STAFF
from poker_plugin.store import tables
from poker_plugin.store.models import Account, Posting, TableRow
from poker_plugin.typeclasses.furniture import PokerPluginObject
from poker_plugin.typeclasses.tables import OneCardTable, PaiGowTable, StayOrFoldTable
from tests.commands.playing import (
    another_character,
    finished,
    play,
    purse,
    restart,
    rich,
    stacks,
)
from tests.commands.test_pai_gow import DEALER, PAIRS


def test_a_pause_stops_moves_and_clocks_until_it_is_lifted(card_room, players, builder):
    ann, bob, cyd = players
    card_room.wait(25)
    assert builder.send("poker admin pause").startswith("oak table is paused.")
    assert "Bea has paused the game." in ann.read()
    assert ann.send("call").startswith("Staff have paused this table.")
    assert (ann.gmcp[-1]["paused"], ann.gmcp[-1]["actions"]) == (True, [])
    assert "paused" in builder.send("sit")
    assert "already paused" in builder.send("poker admin pause")
    restart(card_room)
    card_room.wait(5000)
    assert ann.send("table").endswith("The game is paused.")
    play((cyd, "stand"))
    builder.send("poker admin resume")
    assert "Your turn (30 s). You hold Kd Kh" in ann.read()
    play((ann, "call"), (bob, "call"))


def test_all_tables_can_be_listed_paused_and_resumed_from_anywhere(card_room, players, builder):
    far = card_room.add_table("far", PaiGowTable)
    far.location = create_object(django_settings.BASE_ROOM_TYPECLASS, "attic")
    assert builder.send(f"poker admin pause {far.dbref}").startswith("far is paused.")
    assert "set to 10-50" in builder.send(f"poker admin set {far.dbref} bets 10-50")
    assert re.sub(r"#\d+", "#", finished(card_room, builder, "poker admin list")).splitlines() == [
        "Poker tables in the game: 2.",
        "  # oak table, in card room: no-limit Hold'em, blinds 1/2.",
        "    Hands: 1. Chips: 600. Seated: Ann, Bob, Cyd.",
        "  # far, in attic: Face-up Pai Gow, bets 5 to 100. Paused.",
        "    Hands: 0. Chips: 0. Seated: nobody.",
    ]
    assert finished(card_room, builder, "poker admin pause all") == "Tables paused: 1."
    assert finished(card_room, builder, "poker admin resume all") == "Tables resumed: 2."


def test_a_void_hand_is_refunded_and_the_next_is_dealt(card_room, players, builder):
    ann, bob, cyd = players
    play((ann, "raise 50"), (bob, "call"), (bob, "stand"))
    builder.send("poker admin void")
    assert "Bea has called off the play.\nThis hand is void. All bets go back." in cyd.read()
    assert (stacks(ann), card_room.bank.balance(bob.character)) == ({"Ann": 200, "Cyd": 200}, 1000)
    assert builder.send("poker admin void") == "No hand is being played there."
    card_room.deal()
    assert "Hand 2." in ann.read()


@pytest.mark.parametrize(
    ("typeclass", "line"),
    [(OneCardTable, "deal"), (StayOrFoldTable, "deal"), (PaiGowTable, "bet 50 fortune 5")],
)
def test_so_is_one_against_the_house(card_room, builder, typeclass, line):
    start = purse(card_room)
    stake = {} if typeclass is PaiGowTable else {"stake": 100}
    (ann,) = card_room.seat("Ann", table=card_room.add_table("pine", typeclass, **stake))
    card_room.stack_cards(f"{PAIRS} {DEALER}")
    ann.send(line)
    builder.send("poker admin void pine")
    ann.send("stand")
    assert (card_room.bank.balance(ann.character), purse(card_room)) == (1000, start)


def test_a_kicked_player_keeps_their_chips(card_room, players, builder):
    assert builder.send("poker admin kick cyd") == "Cyd is removed from oak table."
    assert "Staff have removed you from oak table. You leave with 198 chips." in players[2].read()
    assert builder.send("poker admin kick cyd") == "Cyd is not at a table."


@pytest.mark.parametrize("how", ["character", "account", "logged out"])
def test_a_ban_covers_the_account(card_room, players, admin, how):
    ann = players[0]
    name = ann.account.key if how == "account" else "Ann"
    if how == "logged out":
        ann.character.locks.add(f"puppet:pid({ann.account.id})")
        card_room.disconnect(ann)
    assert "is banned" in admin.send(f"poker admin ban {name} = collusion")
    assert card_room.bank.balance(ann.character) == 1000
    assert re.search(
        rf"{name}, by Ada \(#\d+, account \w+\): collusion", admin.send("poker admin ban")
    )
    if how == "logged out":
        card_room.connect(ann)
    another_character(card_room, ann, "Alt")
    assert ann.send("sit").startswith("Staff have banned you")
    admin.send(f"poker admin unban {name}")
    play((ann, "sit"))
    assert admin.send("poker admin ban") == "Nobody is banned."


@pytest.mark.parametrize(
    "order", ["Sir Bob 500 = a prize", "sir bob $500 a prize", "500 chips to Sir Bob = a prize",
              "Sir Bob 500 at chip = a prize"]
)  # fmt: skip
def test_a_grant_is_on_record_with_who_and_why(card_room, admin, order):
    bob = card_room.player("Sir Bob")
    assert admin.send(f"poker admin grant {order}") == "Sir Bob is granted 500 chips, and has 500."
    assert bob.read().endswith("\nAda grants you 500 chips: a prize")
    admin.send("poker admin take Sir Bob 200 = |rtoo much")
    log = admin.send("poker admin log sir bob")
    assert re.search(r"\+500, granted by Ada \(#\d+, account \w+\): a prize\. That left 500", log)
    assert re.search(r"-200, taken by Ada .*: rtoo much\. That left 300", bob.send("chips log"))


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("grant Ann 5", "Give a reason"),
        ("grant Ann 5 at chip bank", "Give a reason"),
        ("grant Ann = why", "Type it like this"),
        ("grant Zed 5 = why", "There is no character called 'Zed'."),
        ("grant #99999999999999999999 5 = why", "There is no character called"),
        ("grant Ann -5 = why", "The amount cannot be negative."),
        ("grant Ann 9999999999999 = why", "That is more chips"),
        ("take Ann 801 = why", "Ann has only 800 chips off the table."),
        ("fund", "Type it like this"),
        ("drain 11m", "The purse holds only 10,000,000 chips."),
        ("report 0 days", "Type it like this"),
        ("bank refill -1", "The amount cannot be negative."),
        ("bank colour red", "There is no setting 'colour'."),
        ("close", "This voids every hand"),
        ("dance", "Type poker admin [table]"),
    ],
)
def test_a_bad_order_moves_no_chip(players, admin, line, answer):
    postings = Posting.objects.count()
    assert admin.send(f"poker admin {line}").startswith(answer)
    assert Posting.objects.count() == postings


def test_money_is_behind_its_own_lock(card_room, builder, admin, settings):
    for task in _FOR_BANKERS:
        assert builder.send(f"poker admin {task}").startswith("Only those who run the game's money")
    settings.POKER_BANKER_LOCK = "perm(Teller)"
    assert admin.send("poker admin fund 5").startswith("Only those")
    assert "10,000,005" in card_room.player("Tess", "Teller").send("poker admin fund 5")
    settings.POKER_STAFF_LOCK = "nonsense()"
    assert builder.send("poker admin list") == "Only staff may use poker admin."


def test_no_staff_command_shows_a_live_card(card_room, players, settings, tmp_path):
    settings.GAME_DIR = tmp_path
    staff = card_room.player("Dev", "Developer")
    staff.send("poker watch")
    lines = [
        f"poker admin {task} {name}" for task in ("log", "ban", "unban") for name in ("", "Dev")
    ]
    lines += ["examine oak", "examine Ann", "poker history 1", "table", "poker admin"]
    for line in [*lines, *(f"poker admin {task}" for task in (*_FOR_BANKERS, *_FOR_STAFF))]:
        finished(card_room, staff, line)
    assert "void" in str(staff.markup)
    assert not re.search(r"[KQJ][dhs]\b", str(staff.markup + staff.gmcp))


def test_the_report_says_where_chips_came_from_and_went(card_room, gold, admin):
    ann = rich(card_room, "Ann")
    ann.send("chips buy 600")
    card_room.add_table("curved", PaiGowTable)
    card_room.stack_cards(f"{PAIRS} {DEALER}")
    play((ann, "sit curved"), (ann, "bet 50"), (ann, "split best"))
    ann.send("chips sell 100")
    for line in ("fund 1000", "drain 400", "grant Ann 7 = a prize"):
        admin.send(f"poker admin {line}")
    admin.read()
    assert finished(card_room, admin, "poker admin report").splitlines() == [
        "chip bank, backed by the game's currency, since it opened.",
        "Chips that came into the game, less those that left it: 10,001,107",
        "  Bought: 600",
        "  Sold: -100",
        "  Granted by staff: 7",
        "  The opening purse: 10,000,000",
        "  Put into the purse by staff: 1,000",
        "  Taken from the purse by staff: -400",
        "What the house gained from players, less what it lost: -50",
        "  Pai Gow: -50",
        "Chips in the game now: 10,001,107",
        "  In wallets: 307",
        "  On tables: 250",
        "  In the purse: 10,000,550",
    ]
    Posting.objects.exclude(kind="grant").update(time="2001-01-01T00:00Z")
    assert "left it: 7\n" in finished(card_room, admin, "poker admin report 7 days")


def test_the_audit_in_the_game_names_a_fault(card_room, builder):
    card_room.seat("Ann")
    builder.read()
    assert finished(card_room, builder, "poker admin audit") == "The books balance."
    Account.objects.filter(kind="wallet").update(balance=801)
    assert "says 801, but its postings" in finished(card_room, builder, "poker admin audit")


def seated_for_gold(card_room):
    players = [rich(card_room, name) for name in ("Ann", "Bob")]
    for player in players:
        player.send("chips buy 500")
        player.send("sit")
    card_room.deal()
    play((players[0], "fold"))
    card_room.deal()
    play((players[1], "raise 50"))
    return players


def test_closing_down_pays_everyone_and_leaves_nothing_of_ours(card_room, gold, admin):
    ann, bob = seated_for_gold(card_room)
    create_object("tests.commands.test_home_games.OwnDeck", "deck", bob.character)
    card_room.disconnect(bob)
    answer = finished(card_room, admin, "poker admin close for good")
    assert "Wallets paid out: 2. Tables removed: 1." in answer
    assert "It pays you 50 gold for 499 chips." in ann.read()
    assert (ann.character.db.gold, bob.character.db.gold) == (100, 101)
    assert not any(isinstance(obj, PokerPluginObject) for obj in ObjectDB.objects.all())
    assert "not available" in ann.send("fold")


def test_closing_down_deletes_nothing_until_everyone_is_paid(card_room, gold, admin):
    ann, bob = seated_for_gold(card_room)
    bob.character.db.gold = "a hoard"
    assert "could not be paid: 1." in finished(card_room, admin, "poker admin close for good")
    assert (ann.character.db.gold, gold.balance(bob.character)) == (100, 501)
    assert "paused" in bob.send("sit")
    bob.character.db.gold = 0
    assert "Wallets paid out: 1." in finished(card_room, admin, "poker admin close for good")


def test_a_broken_table_harms_no_other_and_can_be_refunded(card_room, players, builder):
    pine = card_room.add_table("pine")
    dee, eve = card_room.seat("Dee", "Eve", table=pine)
    TableRow.objects.filter(pk=card_room.table.id).update(state="{}")
    assert players[0].send("call").startswith("Something has gone wrong")
    restart(card_room)
    card_room.deal()
    play((dee, "call"), (eve, "check"))
    assert "oak table: out of order.\n  pine: no-limit" in dee.send("poker")
    assert "it cannot be read" in finished(card_room, builder, "poker admin list")
    builder.send("poker admin void oak")
    assert [card_room.bank.balance(each.character) for each in players] == [1000] * 3
    assert tables.table_of(players[0].character.id) is None
    play((players[0], "sit oak"))
