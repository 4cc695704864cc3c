"""What follows a move, from a translation's or a theme's words back into ours."""

import re
from collections.abc import Mapping

from poker_plugin.engine.hand_names import RANK_NAMES, RANK_PLURALS
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.messages.words import AFTER_MOVES, LETTERS, SUIT_NAMES, SYMBOLS

_WITH_CARDS = ("draw", "split")


def in_our_words(verb: str, typed: str, words: Catalogue) -> str:
    """Ours are left as they are, so either may be typed. `typed` is in lower case."""
    if not typed or (typed.isdecimal() and verb not in _WITH_CARDS):
        return typed
    if verb not in _WITH_CARDS and not words.is_reworded:
        return typed
    theirs = {words.word(word).lower(): word for word in AFTER_MOVES}
    if verb in _WITH_CARDS:
        names = (*RANK_NAMES, *RANK_PLURALS, *SUIT_NAMES)
        theirs |= {words.term(name).lower(): name for name in names}
        theirs[words.letters["joker"].lower()] = "jk"
    ours = {*theirs.values()}
    if theirs := {word: meant for word, meant in theirs.items() if word and word not in ours}:
        typed = re.sub(rf"(?<!\w)(?:{_any(theirs)})(?!\w)", lambda found: theirs[found[0]], typed)
    return _marks(typed, words) if verb in _WITH_CARDS else typed


def _marks(typed: str, words: Catalogue) -> str:
    """In each word that is nothing but cards."""
    if (words.letters, words.symbols) == (LETTERS, SYMBOLS):
        return typed
    every = {"ten": "10"}, LETTERS, SYMBOLS, words.letters, words.symbols
    shown = [(mark, name) for marks in every for name, mark in marks.items()]
    ranks, suits = (
        {mark.lower(): LETTERS[name].lower() for mark, name in shown if name in names}
        for names in (RANK_NAMES, SUIT_NAMES)
    )
    card = re.compile(f"({_any(ranks)})({_any(suits)})?")

    def ours(word: re.Match[str]) -> str:
        if card.sub("", word[0]):
            return word[0]
        return card.sub(lambda found: ranks[found[1]] + suits.get(found[2], ""), word[0])

    return re.sub(r"[^\s,&+/]+", ours, typed)


def _any(words: Mapping[str, str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
