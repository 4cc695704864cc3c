"""What a player has chosen, what their client can do, and a message made to suit both."""

from typing import NamedTuple

from poker_plugin.text import links
from poker_plugin.text.card_styles import Style
from poker_plugin.text.layout import fit
from poker_plugin.text.speech import spoken

AUTOMATIC = "automatic"
CARD_CHOICES = ("letters", "symbols", "colours", "large", "words", AUTOMATIC)
_CHOSEN = {"letters": Style.LETTERS, "symbols": Style.SYMBOLS, "large": Style.LARGE}


class Choice(NamedTuple):
    cards: str = AUTOMATIC
    brief: bool = False
    full: bool = False  # was asked for, so that even a screen reader is told everything


UNCHOSEN = Choice()


class Display(NamedTuple):
    style: Style = Style.LETTERS
    width: int = 0  # 0 if the client has not said
    links: bool = False
    page_width: int = 0  # for paragraphs, which a terminal would break in the middle of a word

    def render(self, text: str) -> str:
        text = links.added(text) if self.links else links.removed(text)
        return fit(spoken(text) if self.style.spoken and text else text, self.width)

    def render_page(self, text: str, commands: bool = False) -> str:
        """Paragraphs, such as rules. With `commands` they are about what to type."""
        text = spoken(text, commands) if self.style.spoken else text
        return fit(text, self.page_width, prose=True)


def style_for(cards: str, screen_reader: bool, unicode: bool) -> Style:
    """A choice outranks the client's flags, but no art or symbols go to a screen reader."""
    if screen_reader or cards == "words":
        return Style.SPOKEN_LETTERS if cards == "letters" else Style.WORDS
    if cards == "colours":
        return Style.FOUR_COLOUR_SYMBOLS if unicode else Style.FOUR_COLOUR_LETTERS
    return _CHOSEN.get(cards, Style.SYMBOLS if unicode else Style.LETTERS)
