"""The page of `poker hands`: hands with an example of each, and then a game's words."""

from collections.abc import Iterable, Sequence
from inspect import cleandoc
from typing import NamedTuple

from poker_plugin.engine.cards import DECK, Cards
from poker_plugin.engine.hand_names import RANK_NAMES, HandName
from poker_plugin.engine.house import MatchGame
from poker_plugin.text.card_art import with_drawing
from poker_plugin.text.card_styles import Style, rank_face, show_cards
from poker_plugin.text.catalogue import Catalogue, usual
from poker_plugin.text.layout import unwrapped
from poker_plugin.text.markup import columns
from poker_plugin.text.messages.words import SUIT_NAMES

# The words that a table has for these, in any hand's name.
_TERMS = {
    "five_aces": "five aces",
    "royal_flush": "a royal flush",
    "straight_flush": "a straight flush",
    "four_of_a_kind": "four of a kind",
    "full_house": "a full house",
    "flush": "a flush",
    "straight": "a straight",
    "three_of_a_kind": "three of a kind",
    "two_pair": "two pair",
}


class Example(NamedTuple):
    cards: Cards
    about: str  # its message is `lesson_about_` and this
    name: HandName | None = None  # if it goes by its own ranks, and not as a kind of hand


class Page(NamedTuple):
    """Puts a lesson into one reader's words and style. Its keys follow `lesson_`."""

    words: Catalogue
    style: Style

    def say(self, key: str, /, **facts: object) -> str:
        """A theme may have its own name for the ace."""
        return self.words.say(f"lesson_{key}", you=False, ace=self.words.term("ace"), **facts)

    def cards(self, cards: Cards) -> str:
        return show_cards(cards, self.style, self.words)

    def hands(self, examples: Sequence[Example]) -> list[str]:
        """In columns, or for the ear in sentences."""
        rows = [
            (self._name(each), self.cards(each.cards), self.say(f"about_{each.about}"))
            for each in examples
        ]
        if self.style.spoken:
            return [self.say("hand", hand=name, cards=cards, about=to) for name, cards, to in rows]
        widths = [max(columns(row[at]) for row in rows) for at in (0, 1)]
        lines = [
            f"  {_padded(name, widths[0])}  {_padded(cards, widths[1])}  {about}"
            for name, cards, about in rows
        ]
        return [
            with_drawing(line, self.style, self.words, each.cards)
            for line, each in zip(lines, examples, strict=True)
        ]

    def ranks(self, ace_low: bool = False, deck: Cards = DECK) -> str:
        """Their order, with a key to the marks on the cards."""
        order = sorted({card >> 2 for card in deck}, key=lambda rank: -((rank + ace_low) % 13))
        names = [RANK_NAMES[rank] for rank in order]
        if self.style is Style.WORDS:
            return self.say("ranks", ranks=", ".join(map(self.words.term, names)))
        if self.style in (Style.SYMBOLS, Style.FOUR_COLOUR_SYMBOLS):
            marks, suits = [rank_face(rank, self.words) for rank in order], self.words.symbols
        else:
            marks, suits = [self.words.letters[name] for name in names], self.words.letters
        ranks = self.say("ranks", ranks=", ".join(map(self._key, names, marks)))
        key = ", ".join(self._key(name, suits[name]) for name in SUIT_NAMES)
        return f"{ranks}\n{self.words.say('legend_suits', cards=key)}"

    def whole(self, lines: Iterable[str], glossary: Iterable[object]) -> str:
        """Anything false in the glossary stands for no word."""
        meanings = filter(None, (self.say(f"word_{word}") for word in glossary if word))
        entries = [f"  {meaning}" for meaning in meanings]
        return "\n".join([*filter(None, lines), "", self.say("words"), *entries])

    def _key(self, name: str, mark: str) -> str:
        """A number speaks for itself, unless a theme has renamed it."""
        term = self.words.term(name)
        return mark if mark.isdecimal() and term == usual().term(name) else f"{term} ({mark})"

    def _name(self, example: Example) -> str:
        if example.name:
            name = self.words.hand(example.name)
        elif example.about in _TERMS:
            name = self.words.term(_TERMS[example.about])
        else:
            name = self.say(f"name_{example.about}")
        return name[:1].upper() + name[1:]


def added_game_lesson(game: MatchGame, page: Page) -> str:
    """Only its author knows what wins, and has said so in its docstring."""
    rules = unwrapped(cleandoc(game.__doc__ or ""))
    moves = [verb for verb in ("check", "bet", "call", "raise", "fold") if verb in game.verbs]
    lines = page.say("own_game", game=game.title or game.name), rules
    return page.whole(lines, ("match", "pot", *moves))


def _padded(text: str, width: int) -> str:
    return text + " " * (width - columns(text))
