"""The low hand as a player types it.

>>> from poker_plugin.engine import format_cards, parse_cards
>>> held = parse_cards("Kd Kh 9h 9c 7h 4h 2h")
>>> [format_cards(parse_low(text, held)) for text in ("kh, 09h", "13 9", "kings")]
['Kh 9h', 'Kd 9c', 'Kh Kd']

The refusals, and their facts:

    split_unknown   typed: the first word that is no card or rank
    split_count     count: so many cards were named, not two
    split_twice     cards: the one card that was named twice
    split_not_held  cards: those that the player does not hold
    split_no_rank   rank: its name, such as `king`; held: 0, or 1 when two were asked for
"""

import re
from typing import NamedTuple

from poker_plugin.engine.cards import JOKER, RANKS, SUIT_SYMBOLS, SUITS, Card, Cards
from poker_plugin.engine.hand_names import RANK_NAMES
from poker_plugin.engine.protocol import Refusal
from poker_plugin.games.pai_gow.ranking import RANK
from poker_plugin.games.pai_gow.splits import take, ways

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


class _Named(NamedTuple):
    rank: int
    card: Card | None = None  # where more than the rank was given

    def fits(self, card: Card) -> bool:
        return RANK[card] == self.rank and self.card in (None, card)


def parse_low(text: str, held: Cards, wheel_lowest: bool = False) -> Cards:
    """Two of the seven held cards. Where several fit, those that leave the best high hand.

    The joker fits an ace that is named by its rank alone. Fouls are not looked for.
    """
    text = _BETWEEN.sub(" ", text.lower()).strip()
    # `jk` is the joker, unless it is all that was typed by someone who has none.
    named = _read("j k" if text == "jk" and JOKER not in held else text)
    if len(named) != 2:
        raise Refusal("split_count", count=len(named))
    one, other = named
    if one.card is not None and one == other:
        raise Refusal("split_twice", cards=(one.card,))
    if lacking := [card for _rank, card in named if card is not None and card not in held]:
        raise Refusal("split_not_held", cards=tuple(lacking))
    for rank, _card in named:
        count = sum(RANK[card] == rank for card in held)
        if count < 1 + (one.rank == other.rank):
            raise Refusal("split_no_rank", rank=RANK_NAMES[rank], held=count)
    fitting = [
        way
        for way in ways(held, wheel_lowest)
        if (one.fits(-way[2]) and other.fits(-way[3]))
        or (one.fits(-way[3]) and other.fits(-way[2]))
    ]
    return take(held, max(fitting)).low


def _read(text: str) -> list[_Named]:
    named, place = [], 0
    while place < len(text):
        if not (found := _CARD.match(text, place)):
            start = text.rfind(" ", 0, place) + 1
            raise Refusal("split_unknown", typed=text[start:].partition(" ")[0])
        if found["joker"]:
            named.append(_Named(RANK[JOKER], JOKER))
        elif found["pair"]:
            named += [_Named(_RANKS[found["pair"]])] * 2
        else:
            rank, suit = _RANKS[found["rank"]], found["word"] or found["sign"]
            named.append(_Named(rank, 4 * rank + _SUITS[suit[0]] if suit else None))
        place = found.end() + text.startswith(" ", found.end())
    return named
