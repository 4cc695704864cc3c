"""Cards as people name them in a move.

>>> read_cards("K♦, 09h and aces")
(CardNamed(rank=11, card=45), CardNamed(rank=7, card=30), CardNamed(rank=12, card=None), \
CardNamed(rank=12, card=None))
"""

import re

from poker_plugin.engine.cards import JOKER, RANKS, SUIT_SYMBOLS, SUITS
from poker_plugin.engine.evaluator import ACE
from poker_plugin.engine.hand_names import RANK_NAMES
from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.requests import CardNamed

_RANK_WORDS = {"deuce": 0} | {name: rank for rank, name in enumerate(RANK_NAMES)}
_RANKS = _RANK_WORDS | {
    spelling: rank
    for rank, letter in enumerate(RANKS.lower())
    for spelling in (f"{rank + 2:02}", str(rank + 2), letter)
}
_SUIT_WORDS = "(?:club|diamond|heart|spade)s?"
_SUITS = {sign: place % 4 for place, sign in enumerate(SUITS + SUIT_SYMBOLS + "♧♢♡♤")}
_ANY_RANK = "|".join(sorted(_RANKS, key=len, reverse=True))
_CARD = re.compile(
    rf"(?P<joker>joker|jkr|jk)"
    rf"|(?:(?:a )?pair (?:of )?)?(?P<pair>{'|'.join(_RANK_WORDS)})e?s\b"
    rf"|(?P<rank>{_ANY_RANK})(?:(?: of)? (?P<word>{_SUIT_WORDS})|(?P<sign>[{''.join(_SUITS)}]))?"
)
_BETWEEN = re.compile(r"(?:[\s,&+/\ufe0f]|(?<=\w)-|\band\b)+")


def read_cards(text: str, refusal: str = "not_a_card") -> tuple[CardNamed, ...]:
    """The joker has the rank of an ace."""
    text = _BETWEEN.sub(" ", text.lower()).strip()
    named, at = [], 0
    while at < len(text):
        if not (found := _CARD.match(text, at)):
            start = text.rfind(" ", 0, at) + 1
            raise Refusal(refusal, typed=text[start:].partition(" ")[0])
        if found["joker"]:
            named.append(CardNamed(ACE, JOKER))
        elif found["pair"]:
            named += [CardNamed(_RANKS[found["pair"]])] * 2
        else:
            rank, suit = _RANKS[found["rank"]], found["word"] or found["sign"]
            named.append(CardNamed(rank, 4 * rank + _SUITS[suit[0]] if suit else None))
        at = found.end() + text.startswith(" ", found.end())
    return tuple(named)
