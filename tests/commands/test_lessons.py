"""`poker hands`, and what a beginner is told once."""

import re
from dataclasses import replace
from itertools import combinations
from unittest.mock import patch

import pytest
from django.db import OperationalError

from poker_plugin.engine import parse_cards
from poker_plugin.engine.evaluator import Category
from poker_plugin.engine.house import MatchGame, Setup
from poker_plugin.engine.protocol import Action
from poker_plugin.engine.rankings import AceToFive, DeuceToSeven, High
from poker_plugin.games.kinds import MESSAGES, kind_of
from poker_plugin.games.one_card import lessons as one_card
from poker_plugin.games.one_card.game import OneCard
from poker_plugin.games.pai_gow import lessons as pai_gow
from poker_plugin.games.pai_gow.names import name_of
from poker_plugin.games.pai_gow.ranking import value
from poker_plugin.games.poker.lessons import examples, hands_of
from poker_plugin.games.poker.variants import OMAHA_HI_LO, STUD
from poker_plugin.text.card_styles import Style
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.lessons import Page
from poker_plugin.text.markup import without_markup
from poker_plugin.typeclasses.tables import OneCardTable, PaiGowTable
from tests.commands import sweep
from tests.commands.own_game import npc
from tests.commands.playing import another_character, play
from tests.text.test_every_screen import ART, LETTERS, SYMBOLS, WORDS, check_speech, check_width

POINTER = "If you are new to this, poker hands shows what beats what."
WARNING = "Checking was free, and would have kept you in the hand."


def descending(values):
    return values == sorted(set(values), reverse=True)


def shown(text, start):
    """The cards in the line that starts so."""
    line = next(line for line in text.splitlines() if line.strip().startswith(start))
    return parse_cards(" ".join(re.findall(r"\b(?:[2-9TJQKA][cdhs]|JK)\b", line)))


@pytest.mark.parametrize("ranking", [High(), High(from_hole=2)], ids=repr)
def test_each_high_hand_is_what_it_is_called_and_beats_the_next(ranking):
    made = [ranking.best(each.cards[:2], each.cards[2:]) for each in examples(ranking)]
    assert [hand.name().form for hand in made] == [each.about for each in examples(ranking)]
    assert {hand.category for hand in made} == {*Category}
    assert descending([hand.value for hand in made])


@pytest.mark.parametrize("ranking", [AceToFive(), DeuceToSeven()], ids=repr)
def test_the_lows_are_in_the_order_in_which_their_words_were_written(ranking):
    listed = examples(ranking)
    values = [ranking.value(each.cards) for each in listed]
    assert descending(values)
    order = [key.removeprefix("lesson_about_") for key in MESSAGES[""]]
    assert descending([-order.index(each.about) for each in listed])
    assert [each.name for each in listed] == [
        ranking.best(each.cards, ()).name(in_full=False) for each in listed
    ]
    every_set_of_ranks = (
        tuple(4 * rank + (at == 0) for at, rank in enumerate(ranks))
        for ranks in combinations(range(13), 5)
    )
    unpaired = sorted(map(ranking.value, every_set_of_ranks), reverse=True)
    assert values[:2] == unpaired[:2]
    for each, worth in zip(listed, values, strict=True):
        assert each.about != "worst_low" or worth == unpaired[-1]


@pytest.mark.parametrize("wheel_lowest", [False, True])
def test_so_are_pai_gows(wheel_lowest):
    for hands in (pai_gow.HIGH_HANDS, pai_gow.LOW_HANDS):
        assert [name_of(each.cards, wheel_lowest).form for each in hands] == [
            each.about for each in hands
        ]
        assert descending([value(each.cards, wheel_lowest) for each in hands])


def test_each_card_of_one_card_poker_beats_as_many_as_it_is_said_to():
    def result(own, dealers):
        deck = (own, *(c for c in OneCard.packs[0] if c != own), dealers)
        hand, _ = OneCard().deal(Setup((2000, 2000), deck, {"ante": 100, "opener": 0}))
        return hand.apply(0, Action("check"))[0].payoffs()[0]

    wins = [sum(result(e.cards[0], c) > 0 for c in OneCard.packs[1]) for e in one_card.EXAMPLES]
    assert wins == [12, 6, 0]


def test_a_variant_is_taught_by_its_rankings_and_not_its_name():
    def taught(variant):
        page = Page(Catalogue(MESSAGES), Style.LETTERS)
        return without_markup("\n".join(hands_of(replace(variant, name="razz"), "Mine", page)))

    assert "A royal flush" in taught(STUD)
    assert "best five of your 7" in taught(STUD)
    both = taught(OMAHA_HI_LO)
    assert all(words in both for words in ("A royal flush", "Eight-seven low", "half of the pot"))
    assert "King-queen low" not in both


def test_holdems_lesson(players):
    text = players[0].send("poker hands")
    assert text.splitlines()[:2] == [
        "Hands in Texas Hold'em, best first:",
        "  A royal flush     As Ks Qs Js Ts  the top five cards of one suit",
    ]
    wins, loses, wheel = (
        High().best(shown(text, start), ())
        for start in ("This pair wins", "This pair l", "The ace")
    )
    assert wins.value > loses.value
    assert wins.name(in_full=False) == loses.name(in_full=False)
    assert wheel.name().spelt() == "a straight, five high"
    assert all(key in text for key in ("ten (T)", "9, 8", "spades (s)"))
    assert "poker hands [table]" in players[0].send("help poker")


TAUGHT = {  # by game: what its lesson has, and what it has not
    "holdem": (["Kicker:", "Blind:", "Button:", "Flop,", "Ante:", "Side pot:"], ["Bring-in:"]),
    "tournament": (["A full house", "Blind:", "Ante:"], ["Rake:"]),
    "omaha": (["exactly 2 of your own", "have a pair of kings", "Pot-limit:"], ["Ante:"]),
    "razz": (["Five-four low", "2, ace (A).", "Bring-in:", "Ante:"], ["Blind:", "Flop", "royal"]),
    "triple-draw": (["Seven-five low", "Draw:", "Stand pat:", "Blind:"], ["Board:", "Kicker:"]),
    "one-card": (["the higher card wins", "Ante:"], ["flush", "Raise:"]),
    "stay-or-fold": (["A full house", "Flop,", "Bankroll:"], ["Blind:", "Raise:"]),
    "pai-gow": (["Five aces", "The joker", "Low hands", "second best", "Foul:"], ["Pot:"]),
}


@pytest.mark.parametrize("game", sweep.GAMES)
def test_each_game_has_its_own_lesson_which_suits_every_reader(card_room, game):
    typeclass, rules = sweep.GAMES[game]
    card_room.add_table("elm", typeclass, **rules)
    text, (has, lacks) = card_room.player("Eve").send("poker hands elm"), TAUGHT[game]
    assert [words for words in (*has, *lacks) if words in text] == has
    assert max(map(len, text.splitlines())) <= 78
    readers = sweep.narrow(card_room, *sweep.PLAYERS)
    letters, symbols, _, large, words, _ = pages = [r.send("poker hands elm") for r in readers]
    for page in pages:
        check_width(page)
    assert LETTERS.search(letters)
    assert SYMBOLS.search(symbols)
    assert ART in large
    assert WORDS.search(words)
    assert not LETTERS.search(symbols + words)
    check_speech([reader.markup[-1] for reader in readers[-2:]])


def test_pai_gows_wheel_is_where_the_table_has_it(card_room):
    card_room.add_table("fir", PaiGowTable, wheel="lowest")
    text = card_room.player("Ann").send("poker hands fir")
    wheel, six_high = shown(text, "The ace can also be low, in the lowest"), "6s 5d 4c 3h 2s"
    assert value(wheel, True) < value(parse_cards(six_high), True)
    assert (
        value(parse_cards("As Kd Qc Jh Ts")) > value(wheel) > value(parse_cards("Kd Qc Jh Ts 9s"))
    )


def test_a_lesson_is_in_the_tables_theme(card_room, settings):
    own = {"ranks": {"king": ("elf", "E"), "ace": "dragon"}, "suits": {"spades": ("thorns", "t")}}
    settings.POKER_THEMES = {"elven": own | {"messages": {"term.a royal flush": "a coronation"}}}
    card_room.table.configure(theme="elven")
    text = card_room.player("Ann").send("poker hands")
    for words in ("A coronation", "At Et Qt Jt Tt", "dragon (A), elf (E)", "thorns (t)"):
        assert words in text
    assert "The dragon can also be low" in text


def test_the_lesson_is_of_the_hand_that_is_being_played(card_room, players):
    card_room.table.configure(variant="omaha")
    assert "Hold'em" in players[0].send("poker hands")
    play((players[0], "fold"), (players[1], "fold"))
    assert "Omaha" in players[0].send("poker hands")


def test_among_several_tables(card_room):
    ann = card_room.player("Ann")
    pine = card_room.add_table("pine", big_blind=4)
    assert ann.send("poker hands").startswith("Hands in Texas Hold'em")
    pine.configure(variant="razz")
    text = ann.send("poker hands")
    assert text.startswith("Hands in Texas Hold'em")
    assert text.endswith("name its table, as in poker hands oak table.")
    assert ann.send("poker hands ash").startswith("There is no table called 'ash'")
    ann.send("poker watch pine")
    assert ann.send("poker hands").startswith("Low hands in Razz")


def test_beside_a_bank_alone(card_room):
    card_room.table.location, card_room.bank.location = None, card_room.room
    text = card_room.player("Ann").send("poker hands")
    assert text.startswith("Hands in Texas Hold'em")
    assert "name its table" not in text


def test_an_added_game_is_taught_in_its_authors_words():
    class Dare(MatchGame):
        """The higher rank
        wins."""

        name, title, verbs = "dare", "Dare", ("dare", "fold")
        deal = may_see = None

    text = kind_of(Dare).lesson(Dare(), Page(Catalogue(MESSAGES), Style.LETTERS))
    assert without_markup(text).startswith("What wins in Dare:\nThe higher rank wins.\n\nWords:")
    assert ("Fold" in text, "Raise" in text) == (True, False)


def forget(account):
    """As a restart does."""
    del account._poker_told
    account.attributes.reset_cache()


def test_an_account_is_pointed_to_the_hands_once(card_room):
    card_room.add_table("ash", OneCardTable)
    ann = card_room.player("Ann")
    assert POINTER not in ann.send("poker watch oak") + ann.send("sit oak 5")
    assert ann.send("sit oak").count(POINTER) == 1
    ann.send("stand")
    forget(ann.account)
    another_character(card_room, ann, "Annie")
    assert POINTER not in ann.send("sit ash")


def test_so_is_someone_who_has_waited_but_no_npc(card_room):
    card_room.table.configure(seats=2)
    tom, heard = npc(card_room, "Tom", chips=200), []
    tom.msg = lambda text=None, **_: heard.append(str(text))
    card_room.table.sit(tom)
    [ann], bob = card_room.seat("Ann"), card_room.player("Bob")
    assert POINTER not in bob.send("poker wait")
    ann.send("stand")
    assert POINTER in bob.read()
    assert heard
    assert "poker hands" not in "".join(heard)


def test_the_first_fold_of_a_free_check_is_made_and_gets_a_warning(card_room, players):
    ann, bob, cyd = players
    assert WARNING not in ann.send("fold") + bob.send("call") + bob.send("fold")
    said = cyd.send("fold")
    assert said.startswith("You fold.")
    assert said.count(WARNING) == 1
    assert WARNING not in bob.read()
    forget(cyd.account)
    card_room.deal()
    play((bob, "call"), (cyd, "call"), (ann, "check"))
    assert cyd.send("fold") == "You fold."
    assert WARNING in ann.send("f")


def test_so_does_such_a_fold_in_advance(players):
    ann, bob, cyd = players
    assert "check/fold" not in bob.send("poker next fold")
    assert "Checking is free so far." in cyd.send("poker next fold")
    assert "Checking is free" not in cyd.send("poker next fold")
    cyd.send("poker next off")
    ann.send("call")
    assert WARNING in cyd.send("poker next fold")


def test_a_fold_stands_if_the_warning_cannot_be_noted(players):
    ann, bob, cyd = players
    play((ann, "call"), (bob, "call"))
    with patch.object(cyd.account.attributes, "add", side_effect=OperationalError):
        said = cyd.send("fold")
    assert said.startswith("You fold.")
    assert "nothing was done" not in said
