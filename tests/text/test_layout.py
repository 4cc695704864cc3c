from random import Random

import pytest

from poker_plugin.text.layout import fit, unwrapped
from poker_plugin.text.markup import LINK, columns, without_markup
from poker_plugin.text.speech import spoken

BREAKS = {
    "colour takes no room": ("|rKd|n |500Kh|n |[=aQs|n |#ff0000Js|n", 11, None),
    "a run of cards stays whole": ("You hold |rKd|n |rKh|n", 12, "You hold\n|rKd|n |rKh|n"),
    "so does a command": ("Now type |wpoker back|n", 15, "Now type\n|wpoker back|n"),
    "a wide letter takes two columns": ("王小明 wins", 10, "王小明\nwins"),
    "a word that is too long is cut": ("abcdefghijkl", 5, "abcde\nfghij\nkl"),
    "a list is stacked as a whole": (
        "Usage:\n  sit          sit\n  poker watch  follow the game",
        24,
        "Usage:\n  sit\n      sit\n  poker watch\n      follow the game",
    ),
}
PIECES = (
    "a",
    "word,",
    "end.",
    "|wpoker back post|n",
    "|lcx y|ltcall 2|le",
    "||",
    "王小明",
    "(an aside)",
)
SPEECH = {
    "blinds 1/2, raise 20-1,980.": "blinds 1 and 2, raise 20 to 1,980.",
    "  3 days ago: +5, -7": "3 days ago: plus 5, minus 7.",
    "Settings of bank (#3):": "Settings of bank, number 3:",
    "You win with a flush (As, Ks, and Qs).": "You win with a flush. As, Ks, and Qs.",
    "  win_limit  0  (none; or more)": "win limit: 0, none. Or more.",
    "Type |wpoker next check/fold|n or |wvoid #12|n.": (
        "Type |wpoker next check slash fold|n or |wvoid hash 12|n."
    ),
    "It is Cog (bot)'s turn.": "It is Cog bot's turn.",
    "Type |wsit <table> [chips]|n.": "Type |wsit some table optional chips|n.",
    "Your turn; |lcfold|ltfold|le": "Your turn. |lcfold|ltfold|le.",
    "R2-2 and [GM] <Ann> wrote /tmp/1/2-3.phhs.": "R2-2 and [GM] <Ann> wrote /tmp/1/2-3.phhs.",
}


@pytest.mark.parametrize(("text", "width", "broken"), BREAKS.values(), ids=BREAKS)
def test_where_lines_break(text, width, broken):
    assert fit(text, width) == (broken or text)


def test_any_text_fits_and_loses_nothing():
    rng = Random(1)
    for _ in range(300):
        parts = [rng.choice((*PIECES, "x" * rng.randint(1, 70))) for _ in range(rng.randint(1, 25))]
        text = "".join(" " * rng.choice((1, 1, 1, 2, 9, 45)) + part for part in parts)
        width = rng.randint(20, 80)
        fitted = fit(text, width, prose=rng.random() < 0.5)
        assert max(map(columns, fitted.splitlines())) <= width
        assert "".join(without_markup(fitted).split()) == "".join(without_markup(text).split())
        assert LINK.findall(fitted) == LINK.findall(text)


def test_paragraphs_are_joined_and_lists_are_not():
    assert unwrapped("One\ntwo:\n  a\n  b\n\nThree\nfour.") == "One two:\n  a\n  b\n\nThree four."


@pytest.mark.parametrize(("text", "said"), SPEECH.items())
def test_what_a_screen_reader_is_given(text, said):
    assert spoken(text) == said
