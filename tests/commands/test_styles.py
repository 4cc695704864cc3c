import re

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext
from evennia.utils.ansi import parse_ansi

from poker_plugin.typeclasses.tables import OneCardTable, PaiGowTable, StayOrFoldTable
from tests.commands.playing import RUN_OUT, another_character, play

WORDS = "king of diamonds and king of hearts"
READER, UTF_8 = {"SCREENREADER": True}, {"UTF-8": True}
CHOICES = [
    ("letters", UTF_8, "Kd Kh"),
    ("Symbols", {}, "K♦ K♥"),
    ("four colors", {}, "Kd Kh"),
    ("4-colour", UTF_8, "K♦ K♥"),
    ("words", UTF_8, WORDS),
    ("letters", READER, "Kd Kh"),
    ("symbols", READER, WORDS),
    ("large", READER, WORDS),
]


def links(client):
    """The commands in the last message, by the words that show."""
    return {
        words: command
        for command, words in re.findall(r"\|lc(.*?)\|lt(.*?)\|le", client.markup[-1])
    }


def style_lookups(queries):
    return sum("poker_style" in query["sql"].replace("\\", "") for query in queries)


def test_a_choice_outranks_the_flags_but_no_art_goes_to_a_screen_reader(players):
    ann = players[0]
    for typed, flags, cards in CHOICES:
        ann.session.protocol_flags.update({"SCREENREADER": False, "UTF-8": False} | flags)
        ann.send(f"poker style {typed}")
        assert ann.send("show") == f"You hold {cards}, a pair of kings."
    assert "While your screen reader option is on" in ann.send("poker style")
    ann.session.protocol_flags.update({"SCREENREADER": False} | UTF_8)
    assert ann.send("poker style auto").startswith("Your cards are shown as symbols, to suit your")


def test_four_colours_are_four(card_room):
    dee = card_room.player("Dee")
    dee.send("poker style colours")
    assert "|wAs|n |rKh|n |cQd|n |gTc|n" in dee.markup[-1]


def test_large_cards_are_drawn_under_their_line(players):
    ann, bob, cyd = players
    ann.send("poker style large")
    play((ann, "call"), (bob, "call"), (cyd, "check"))
    assert ann.read().splitlines()[-6:] == [
        "Flop: As 7d 2c   Pot 6",
        ".-----. .-----. .-----.",
        "|A    | |7    | |2    |",
        "|  s  | |  d  | |  c  |",
        "|    A| |    7| |    2|",
        "'-----' '-----' '-----'",
    ]
    assert "|K    | |K    |" in ann.send("show")


def test_with_no_argument_it_shows_the_choice_and_a_sample_of_each(card_room):
    shown = card_room.player("Dee").send("poker style")
    assert shown.startswith(
        "Your cards are shown as letters, to suit your client. Narration is full."
    )
    for sample in (
        "As Kh Qd Tc",
        "A♠ K♥ Q♦ 10♣",
        "|A    | |K    |",
        "ace of spades",
        "style brief",
    ):
        assert sample in shown


def test_a_bad_choice_changes_nothing(card_room):
    dee = card_room.player("Dee")
    assert dee.send("poker style brief huge") == (
        "There is no style 'huge'. Choose letters, symbols, colours, large, words, automatic, "
        "brief, or full."
    )
    assert dee.send("poker style large words") == "Choose only one of large and words."
    assert "There is no style 'cards'" in dee.send("poker style cards")
    assert "as letters, to suit your client. Narration is full." in dee.send("poker style")


def test_the_choice_is_stored_for_the_account_and_read_once(card_room):
    dee = card_room.player("Dee")
    dee.send("poker style brief")
    dee.send("poker style words")
    del dee.account._poker_style  # as after a reload
    dee.account.attributes.reset_cache()
    another_character(card_room, dee, "Eve")
    assert "in words. Narration is brief." in dee.send("poker style")
    dee.account.attributes.reset_cache()
    with CaptureQueriesContext(connection) as queries:
        dee.send("poker style")
    assert style_lookups(queries) == 0


def test_the_furniture_is_not_asked_for_its_style(card_room):
    card_room.add_table("pine")
    with CaptureQueriesContext(connection) as queries:
        card_room.seat("Ann")
    assert style_lookups(queries) == 1


def test_a_choice_that_cannot_be_read_silences_nothing(card_room, monkeypatch):
    def fail(*_):
        raise OperationalError

    dee = card_room.player("Dee")
    monkeypatch.setattr(dee.account.attributes, "get", fail)
    assert "You have 1,000 chips." in dee.send("chips")


def test_each_session_of_a_character_has_its_own_width_and_flags(card_room, players, monkeypatch):
    ann, twin = players[0], card_room.player("Twin")
    monkeypatch.setattr(ann.character.sessions, "all", lambda: [ann.session, twin.session])
    twin.session.protocol_flags.update(READER)
    ann.session.protocol_flags.update(SCREENWIDTH={0: 24})
    twin.read()
    assert ann.send("show") == "You hold Kd Kh,\na pair of kings."
    assert twin.read() == f"You hold {WORDS}, a pair of kings."


@pytest.mark.parametrize(
    ("flags", "prompt_lines", "widest_rule"),
    [
        ({"SCREENWIDTH": {0: 78}, "AUTORESIZE": False}, 1, range(70, 79)),
        ({"SCREENWIDTH": {0: 78}, "AUTORESIZE": True}, 2, range(70, 79)),
        ({"SCREENWIDTH": {0: 0}, "AUTORESIZE": True}, 1, range(79, 999)),
    ],
    ids=["Evennia's guess", "reported", "reported as unknown"],
)
def test_only_pages_are_broken_at_a_width_that_is_a_guess(
    card_room, flags, prompt_lines, widest_rule
):
    card_room.add_table("pine", OneCardTable)
    dee = card_room.player("Dee")
    dee.session.protocol_flags.update(flags)
    dee.send("chips")
    assert dee.send("sit pine").split("to leave.")[0].count("\n") == prompt_lines - 1
    assert max(map(len, dee.send("poker rules").splitlines())) in widest_rule


def test_brief_narration_keeps_bets_cards_and_results(card_room):
    ann, bob, cyd = card_room.seat("Ann", "Bob", "Cyd")
    card_room.stack_deck("Qs Qh", "Js Jh", "Kd Kh", board="As 7d 2c 9h 4s")
    ann.send("poker style brief")
    start = len(ann.markup)
    card_room.deal()
    play(
        (ann, "call"), (bob, "fold"), (cyd, "check"), (cyd, "check"), (ann, "bet 9"), (cyd, "fold")
    )
    assert "\n".join(
        parse_ansi(each, strip_ansi=True) for each in ann.markup[start:]
    ).splitlines() == [
        "Hand 1. You have the button.",
        "You are dealt Kd Kh.",
        "Your turn (30 s), pot 3: call 2, raise 4-200, or fold",
        "You call 2.",
        "Flop: As 7d 2c   Pot 5",
        "Your turn (30 s), pot 5: check, bet 2-198, or fold",
        "You bet 9.",
        "You win the pot of 5.",
    ]
    assert "Cyd folds." in bob.read()


def test_brief_narration_tells_of_a_blind_that_is_all_in(card_room):
    card_room.table.configure(min_buy_in=2)
    ann, _ = *card_room.seat("Ann"), *card_room.seat("Bob", chips=2)
    ann.send("poker style brief")
    card_room.deal()
    card_room.wait(RUN_OUT)
    assert "Bob posts the big blind, 2, and is all-in." in ann.read()


def test_a_screen_reader_is_not_given_a_pai_gow_deal_twice(card_room):
    [ann] = card_room.seat("Ann", table=card_room.add_table("elm", PaiGowTable))
    ann.session.protocol_flags.update(READER)
    card_room.stack_cards("As Ah Ks Kh Qs Qh Js Jh Ts Th 9s 9h 8s 8h")
    heard = ann.send("bet 5")
    assert heard.count("ace of spades") == heard.count("eight of hearts") == 1
    assert heard.endswith("split best, or split house. 30 seconds left.")


def test_with_mxp_each_action_is_a_link_that_acts_once(players):
    ann, bob, cyd = players
    ann.send("table")
    assert links(ann) == {}
    ann.session.protocol_flags["MXP"] = True
    ann.send("table")
    offered = links(ann)
    assert list(offered) == ["call 2", "raise 4", "200", "fold"]
    assert offered["200"].endswith(" raise 200")
    assert ann.send(offered["call 2"]) == "You call 2."
    play((bob, "raise 4"), (cyd, "call"))
    before = len(ann.gmcp)
    ann.send(offered["call 2"])
    assert len(ann.gmcp) == before
    ann.send("raise 5")
    assert list(links(ann)) == ["call 2", "fold"]
    assert ann.send(links(ann)["fold"]).startswith("You fold.")


def test_the_house_games_have_links_too(card_room):
    card_room.add_table("pine", StayOrFoldTable)
    card_room.add_table("elm", PaiGowTable)
    dee = card_room.player("Dee")
    dee.session.protocol_flags["MXP"] = True
    play((dee, "sit elm"), (dee, "stand"))  # a first seat ends with the pointer to the hands
    dee.send("sit pine")
    assert set(links(dee)) == {"|wpoker rules|n", "|wdeal|n"}, "stand could lose a later hand"
    assert "You are dealt" in dee.send(links(dee)["|wdeal|n"])
    assert "Flop:" in dee.send(links(dee)["call 2"])
    dee.send("stand")
    dee.send("sit elm")
    card_room.stack_cards("As Ah Ks Kh Qs Qh Js Jh Ts Th 9s 9h 8s 8h")
    assert "You bet 5." in dee.send(links(dee)["bet 5"])
    dee.send("poker hint")
    assert "You split into" in dee.send(links(dee)["|wsplit best|n"])
