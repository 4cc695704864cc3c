"""Whole sessions at 40 columns, in every style, with checks on all that anybody was sent."""

import re

import pytest
from evennia.utils.ansi import strip_ansi
from evennia.utils.utils import display_len

from poker_plugin.commands.moves import MOVES
from poker_plugin.commands.poker import LONG_VERBS, ROOM_VERBS, WATCHER_VERBS, CmdPoker
from poker_plugin.games.kinds import MESSAGES
from poker_plugin.text.rewording import by_key
from poker_plugin.text.speech import spoken
from tests.commands.sweep import GAMES, PLAYERS, WATCHERS, WIDTH, narrow, session

LETTERS = re.compile(r"\b[2-9TJQKA][cdhs]\b")
SYMBOLS = re.compile("[♠♥♦♣]")
WORDS = re.compile(r"\sof\s(clubs|diamonds|hearts|spades)")
ART = ".-----."
UNSPOKEN = re.compile(r"[^\w\s.,:'!-]|_|--|\d-\d|(?<!\w)-| {2}|[,:][,:.]|^[,.]")
LONGEST_SENTENCE = 36  # words, enough for a long name and seven cards


def text_of(client):
    return "\n".join(strip_ansi(message) for message in client.markup)


def check_width(text):
    assert [line for line in text.splitlines() if display_len(line) > WIDTH] == []


def check_speech(messages):
    for message in map(strip_ansi, messages):
        assert [line for line in message.splitlines() if UNSPOKEN.search(line)] == []
        assert message.endswith((".", "!", ":"))
        sentences = re.split(r"[.!:]\s", message)
        assert [each for each in sentences if len(each.split()) > LONGEST_SENTENCE] == []


@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_game_says_suits_every_reader(card_room, monkeypatch, game):
    everyone = session(card_room, monkeypatch, game)
    texts = {name: text_of(client) for name, client in everyone.items()}
    for name, text in texts.items():
        check_width(text)
        assert "gone wrong" not in text
        assert not re.search(r"[{}]|None", text)
        links = any("|lcpoker click" in message for message in everyone[name].markup)
        assert links == ("MXP" in (PLAYERS | WATCHERS)[name][1])
    letters, symbols, colours, large, words, reader = (texts[name] for name in PLAYERS)
    assert len(LETTERS.findall(letters)) > 8
    assert not SYMBOLS.search(letters)
    for text in (symbols, colours):
        assert len(SYMBOLS.findall(text)) > 8
        assert not LETTERS.search(text)
    drawn = [name for name, text in texts.items() if text.count(ART) > 8]
    no_shared_cards = game in ("razz", "triple-draw")  # which are most of what a watcher is drawn
    assert drawn == ["Lars of the Long Road", "Dee"][: 1 if no_shared_cards else 2]
    assert not WORDS.search(re.sub(r"ace of spades", "", large))
    for text in (words, reader):
        assert len(WORDS.findall(text)) > 8
        assert not LETTERS.search(re.sub(r"split\sKd\s9c|draw\sKd\s9s", "", text))  # to be typed
    for name in ("Wanda", "Rita", "Bram"):
        check_speech(everyone[name].markup)


def test_all_help_suits_a_narrow_screen_and_a_screen_reader(card_room):
    ann, rita = narrow(card_room, "Ann", "Rita")
    for verb in (CmdPoker, *ROOM_VERBS, *WATCHER_VERBS, *MOVES, *LONG_VERBS):
        for client in (ann, rita):
            check_width(client.send(f"poker help {verb.key}"))
        # A lock has to be typed as it is written.
        check_speech([re.sub(r"sit:perm\S*\s?\S*", "a lock.", rita.markup[-1])])


def test_no_message_has_a_symbol_that_a_screen_reader_would_be_given():
    drawn_only = ("stay-or-fold.bankroll", "pai-gow.choice_split", "choice_draw")
    drawn_only += tuple(f"symbol.{suit}" for suit in MESSAGES["symbol"])
    typed = ("command_with_table",)  # it is shown only as a command
    for_owners = ("not_installed", "unknown_game", "broken_game", "no_currency", "bad_roster")
    unspoken = {
        key: said
        for key, text in by_key(MESSAGES).items()
        if key not in (*drawn_only, *(f"refusal.{each}" for each in for_owners))
        and re.search(
            r"[^\w\s.,:'!?-]",
            said := strip_ansi(spoken(re.sub(r"\{.*?\}", "7", text), key in typed)),
        )
    }
    assert unspoken == {}


def test_evennias_own_help_is_fitted_too(card_room):
    [ann] = narrow(card_room, "Ann")
    ann.send("help poker rebuy")
    assert "usual buy-in. Chips that you\nadd during" in strip_ansi(ann.markup[-1])
