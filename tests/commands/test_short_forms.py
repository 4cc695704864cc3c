"""What regulars type, and when it is the game's instead."""

from unittest.mock import patch

import evennia
import pytest

from poker_plugin.commands.short_forms import COMMANDS
from poker_plugin.runtime import verbs
from poker_plugin.text.messages.words import SHORT_FORMS
from poker_plugin.typeclasses.tables import (
    CashTable,
    OneCardTable,
    PaiGowTable,
    StayOrFoldTable,
    TournamentTable,
    table_of,
)
from tests.commands.own_game import channel, exit_called, give
from tests.commands.playing import play, rich, stacks
from tests.runtime.checks import mistakes

NOT_OURS = "is not available"


def test_each_short_form_has_its_command_and_that_commands_help(players):
    assert COMMANDS.keys() == SHORT_FORMS.keys()
    for form in SHORT_FORMS:
        usage = players[0].send(f"poker help {form}").replace("sit ", "sit").split("Usage:")[1]
        assert form in usage.replace(",", "").split()


@pytest.mark.parametrize("start", ["", "poker "])
def test_a_hand_is_played_in_short_forms(players, start):
    ann, bob, cyd = players
    moves = [
        (ann, "r20", "You raise to 20."),
        (bob, "R 40", "You raise to 40."),
        (cyd, "f", "You fold."),
        (ann, "x", "You cannot check, as there is a bet to call."),
        (ann, "c 5", "The call is 20."),
        (ann, "c", "You call 20."),
        (bob, "c 5", "There is no bet to call."),
        (bob, "c", "You check."),
        (ann, "x", "You check."),
        (bob, "b 10", "You bet 10."),
        (ann, "jam", "You raise to 160, and are all-in."),
        (bob, "shove", "You call 150, and are all-in."),
    ]
    for client, line, answer in moves:
        assert client.send(start + line).startswith(answer)


def test_the_game_is_asked_about_the_move_that_c_comes_to(players, monkeypatch):
    ann, bob, cyd = players
    asked = []
    monkeypatch.setattr(CashTable, "at_pre_poker", lambda _t, _who, action: asked.append(action))
    play((ann, "c"), (bob, "c"), (cyd, "c"))
    assert asked == ["call", "call", "check"]


def test_short_forms_against_the_house(card_room):
    kinds = {"ash": OneCardTable, "elm": StayOrFoldTable, "fir": PaiGowTable}
    ann, bob, cyd = (card_room.seat(n, table=card_room.add_table(n, kinds[n]))[0] for n in kinds)
    ann.send("deal")
    assert ann.send("b 2bb").startswith("This game has no blinds")
    assert ann.send("b 2x").startswith("There is no bet yet to multiply.")
    assert NOT_OURS in ann.send("r 2")
    assert ann.send("b 75%").startswith("You bet 1.50.")
    bob.send("deal")
    assert "Flop:" in bob.send("c")
    assert "fold" in bob.send("f")
    assert cyd.send("bet 5bb").startswith("This game has no blinds")
    assert cyd.send("poker f").startswith("There is no 'fold' in this game.")
    assert cyd.send("b10").startswith("You bet 10")
    for client in (ann, bob, cyd):
        client.send("leave")
        assert table_of(client.character) is None


def test_multiples_and_shares_are_rounded_down(card_room):
    card_room.table.configure(small_blind=2, big_blind=5)
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.deal()
    moves = [
        (ann, "raise 2.5x", "You raise to 12."),
        (bob, "raise by 4bb", "You raise to 32."),
        (ann, "raise 50%", "You raise to 64."),
        (bob, "c", "You call 32."),
        (bob, "bet 3x", "There is no bet yet to multiply."),
        (bob, "bet 2.5bb", "You bet 12."),
        (ann, "c", "You call 12."),
        (bob, "bet 33% pot", "You bet 50."),
        (ann, "r 900%", "You raise to 324, and are all-in."),
    ]
    for client, line, answer in moves:
        assert client.send(line).startswith(answer)


def test_a_multiple_out_of_range_is_refused_with_the_range_and_a_share_is_not(players):
    ann = players[0]
    assert ann.send("raise 1.5x").startswith("That comes to 3, and the range is 4 to 200.")
    assert ann.send("r 101bb").startswith("That comes to 202, and the range is 4 to 200.")
    assert ann.send("r 0.1bb").startswith("That comes to 0, and the range is 4 to 200.")
    assert ann.send("r 0x").startswith("The amount must be more than zero.")
    assert ann.send("r 2o").startswith("'2o' is not an amount")
    assert ann.send("r 1%").startswith("You raise to 4.")


def test_with_no_blinds_a_big_blind_is_the_small_bet(card_room):
    card_room.table.configure(variant="razz")
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.deal()
    opener = ann if ann.gmcp[-1]["actions"] else bob
    assert opener.send("b 2bb").startswith("That comes to 4, and the only amount allowed is 2.")
    play((opener, "b 1bb"))
    assert max(seat["bet"] for seat in ann.gmcp[-1]["seats"]) == 2


def test_short_forms_in_advance(players):
    ann, bob, cyd = players
    for line, answer in {
        "f": "you will fold.",
        "x/f": "check if you can",
        "c/f": "check if you can",
        "c": "call up to 1.",
        "c 20": "call up to 20.",
        "call 4bb": "call up to 8.",
        "x": "You cannot check",
        "r 20": "Type poker next and then",
    }.items():
        assert answer in bob.send(f"poker next {line}")
    assert "you will check, unless" in cyd.send("poker next c")
    assert "topped up to 300" in ann.send("poker auto topup 150bb")


BUY_INS = {
    **dict.fromkeys(("sit max", "sit oak MAX", "sit with maximum", "poker wait max"), 400),
    **dict.fromkeys(("sit min", "sit oak table min", "buyin min", "sit 20.4bb"), 40),
    **dict.fromkeys(("sit 50bb", "sit oak 50 bb", "poker wait 50bb", "buyin 100"), 100),
    **dict.fromkeys(("buy in 100", "buy-in for 100", "poker buyin oak 50bb"), 100),
    **dict.fromkeys(("buyin", "sit in", "poker sitin"), 200),
}


def test_buy_ins(card_room):
    for number, (line, chips) in enumerate(BUY_INS.items()):
        client = card_room.player(f"P{number}")
        assert f"with {chips} chips" in client.send(line), line
        client.send("leave")


def test_the_most_is_what_the_wallet_holds_and_the_ends_follow_a_departure(card_room, settings):
    settings.POKER_STARTING_CHIPS = 300
    ann = card_room.player("Ann")
    assert "The buy-in here is 40 to 400" in ann.send("sit 500bb")
    assert "with 300 chips" in ann.send("sit max")
    ann.send("leave the table")
    assert "with 300 chips" in ann.send("sit min")
    card_room.table.configure(min_buy_in=350)
    assert "You need at least 350 chips, and you have 300." in card_room.player("Bob").send(
        "sit max"
    )


def test_the_most_counts_the_money_that_a_bank_would_exchange(card_room, gold):
    gold.configure(auto_exchange=True)
    ann = rich(card_room, "Ann", gold=27)
    assert "with 270 chips" in ann.send("sit max")
    assert ann.character.db.gold == 0


def test_someone_who_waits_is_seated_with_the_most(card_room):
    card_room.table.configure(seats=2)
    ann, _ = card_room.seat("Ann", "Bob")
    cyd = card_room.player("Cyd")
    assert "number 1 on the waiting list" in cyd.send("poker wait max")
    ann.send("leave")
    assert stacks(cyd)["Cyd"] == 400


def test_a_seated_player_adds_chips(card_room):
    [ann] = card_room.seat("Ann", chips=50)
    lines = ("buyin 100", "poker rebuy 10bb", "poker rebuy min", "buy in max")
    assert [ann.send(line) for line in lines] == [
        f"You add {chips}." for chips in ("100 chips", "20 chips", "1 chip", "229 chips")
    ]
    assert "cannot add chips" in ann.send("poker rebuy max")
    assert card_room.audit() == []


@pytest.mark.parametrize(
    ("typeclass", "seated"),
    [(TournamentTable, "You enter"), (OneCardTable, "You sit"), (PaiGowTable, "with 1,000 chips")],
)
def test_other_tables_have_a_most_but_no_big_blinds(card_room, typeclass, seated):
    card_room.add_table("elm", typeclass)
    ann = card_room.player("Ann")
    assert "Only a cash table's buy-in" in ann.send("sit elm 50bb")
    assert seated in ann.send("sit elm max")


def test_sitting_out_and_in(card_room):
    ann, dee = card_room.seat("Ann")[0], card_room.player("Dee")
    for out, back in (("sit out", "sit in"), ("sitout", "sitin"), ("poker sitout", "poker sit in")):
        ann.send(out)
        assert ann.gmcp[-1]["seats"][0]["status"] == "away"
        ann.send(back)
        assert not ann.gmcp[-1]["seats"][0]["status"]
    assert "You are not away" in ann.send("sit in")
    assert "You are not seated" in dee.send("sit out")


@pytest.mark.parametrize("name", ["out", "Max"])
def test_a_table_may_have_such_a_name(card_room, name):
    table, ann = card_room.add_table(name), card_room.player("Ann")
    assert "with 200 chips" in ann.send(f"sit {name.lower()}")
    assert table_of(ann.character) == table
    assert "with 400 chips" in card_room.player("Bob").send(f"sit {name} max")
    ann.send("sit out")
    assert ann.gmcp[-1]["seats"][0]["status"] == "away"


def test_the_start_of_a_tables_name_is_an_amount_first(card_room):
    card_room.table.key = "mining table"
    assert "with 40 chips" in card_room.player("Ann").send("sit min")


def test_any_command_alias_or_exit_of_the_games_has_the_word(card_room, players):
    ann = players[0]
    give(ann.character, "examine thing", "x", priority=-5)
    give(ann.account, "@r", priority=-10)
    give(ann.character, "leave party")
    give(ann.character, "buy")
    give(ann.character, "f").commands[0].lockhandler.add("cmd:false()")
    exit_called(card_room, "b")
    assert ann.send("x") == "The game's examine thing:"
    assert ann.send("r 20") == "The game's @r: 20"
    assert ann.send("buy in 100") == "The game's buy: in 100"
    assert [line for line in ("r20", "leave", "f", "b 10") if NOT_OURS not in ann.send(line)] == []
    assert ann.send("poker r 20").startswith("You raise to 20.")
    assert "You leave" in ann.send("poker leave")


def test_so_has_a_nick_a_channel_a_menu_or_a_state(players):
    ann = players[0]
    ann.send("nick r $1 = say $1")
    channel("chat", ann, aliases=["c"])
    assert 'You say, "20"' in ann.send("r 20")
    assert NOT_OURS in ann.send("r20")
    assert "[chat]" in ann.send("c 2")
    menu = {"start": lambda caller: ("Pick.", [{"key": "f", "goto": "start"}])}
    evennia.EvMenu(ann.character, menu, cmdset_mergetype="Union")
    assert "Pick." in ann.send("f")
    ann.character.ndb._evmenu.close_menu()
    give(ann.character, "look", mergetype="Replace")
    assert NOT_OURS in ann.send("shove")
    assert ann.send("poker c").startswith("You call 2.")


def test_a_line_that_the_game_has_a_command_for_is_not_read_for_one(players):
    with patch.object(verbs, "split_short", wraps=verbs.split_short) as reading:
        for line in ("look", "say c", "inventory", "call"):
            players[0].send(line)
        assert not reading.called
        players[1].send("c")
        assert reading.called


def test_no_other_line_is_swallowed(players):
    lines = ["cast", "c.", "f-16", "f 16", "x sword", "c u later", "r2d2", "b4 you go", "c4", "@f"]
    lines += ["shove Bob", "leave me alone", "buy in bulk", "jamboree", "r hello"]
    assert [line for line in lines if NOT_OURS not in players[0].send(line)] == []


def test_a_bystander_has_none_but_buyin_and_is_shown_none(card_room, players):
    dee = card_room.player("Dee")
    for form in SHORT_FORMS.keys() - {"buyin"}:
        assert NOT_OURS in dee.send(form)
    for client in (dee, players[0]):
        assert not {"shove", "sitout", "buyin"} & {*client.send("help").split()}
        assert '"shove"' not in client.send("shoove")
    dee.send("poker watch")
    assert NOT_OURS in dee.send("f")
    assert "You stop watching" in dee.send("leave")
    card_room.table.location = None
    assert NOT_OURS in dee.send("buyin 100")


def test_with_no_bare_verbs_they_follow_poker(players, settings):
    settings.POKER_BARE_VERBS = False
    assert all(NOT_OURS in players[0].send(line) for line in ("c", "leave", "buyin 10"))
    assert players[0].send("poker c").startswith("You call 2.")


def test_the_owners_words_come_first_and_are_no_mistake(players, settings):
    settings.POKER_ALIASES = {"fold": ["c"], "away": ["leave"]}
    settings.POKER_MESSAGES = {"typed.call": "x"}
    ann, bob, cyd = players
    assert not mistakes()
    assert "you will fold" in cyd.send("poker next c")
    assert ann.send("x").startswith("You call 2.")
    assert bob.send("c").startswith("You fold.")
    assert NOT_OURS in bob.send("leave")


def test_chat_on_a_channel_called_poker_stays_chat(card_room, players):
    ann, dee = players[0], card_room.player("Dee")
    channel("poker", ann, dee)
    dee.read()
    for words in ("c u later", "leave me alone", "b 10 mins", "buy in bulk", "jam tomorrow"):
        ann.send(f"poker {words}")
        assert dee.read() == f"[poker] {ann.account.key}: {words}"
    assert "[poker]" in dee.send("poker f")
    assert ann.send("poker r 3x").startswith("You raise to 6.")
    assert dee.read() == ""
    assert "You sit down" in dee.send("poker buyin 100")
