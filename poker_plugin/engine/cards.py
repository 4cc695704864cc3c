"""Cards as small integers, and their two-letter notation.

A card is four times its rank plus its suit: 2c is 0, 2d is 1 and As is 51. The joker is 52.

    >>> parse_cards("2c, 10h K♦ AsJK")
    (0, 34, 45, 51, 52)
    >>> format_cards([0, 34, HIDDEN])
    '2c Th ??'
"""

import re
from collections.abc import Iterable
from operator import index

Card = int
Cards = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
DECK: Cards = tuple(range(52))
SHORT_DECK: Cards = DECK[16:]  # from the sixes up
JOKER = 52
HIDDEN = 53  # a card lying face down

_NAMES = dict(enumerate([*(rank + suit for rank in RANKS for suit in SUITS), "JK", "??"]))
_SPELLINGS = {"jk": JOKER, "joker": JOKER} | {
    rank + suit: 4 * RANKS.index(letter) + place % 4
    for rank, letter in [("10", "T"), *zip(RANKS.lower(), RANKS, strict=True)]
    for place, suit in enumerate(SUITS + SUIT_SYMBOLS + "♧♢♡♤")
}
# U+FE0F follows a suit symbol that was typed as an emoji.
_WORD = re.compile(r"joker|(?:10|[^\s,\ufe0f])[^\s,\ufe0f]?", re.IGNORECASE)


def parse_cards(text: str) -> Cards:
    """Read cards such as `As Td JK`, in any case, with or without spaces or commas."""
    words = _WORD.findall(text)
    try:
        return tuple([_SPELLINGS[word.lower()] for word in words])
    except KeyError:
        wrong = next(word for word in words if word.lower() not in _SPELLINGS)
        raise ValueError(
            f"{wrong!r} is not a card: write a rank (2-9, T, J, Q, K or A) and a suit "
            "(c, d, h or s), such as As or Td"
        ) from None


def format_cards(cards: Iterable[Card]) -> str:
    """Write cards in the notation that `parse_cards` reads."""
    try:
        return " ".join([_NAMES[card] for card in cards])
    except KeyError as error:
        raise ValueError(f"{error.args[0]!r} is not a card") from None


def checked(cards: Iterable[Card]) -> Cards:
    """The cards as a tuple, if all are different cards of the 52-card deck."""
    seen: list[Card] = []
    for card in cards:
        if not hasattr(card, "__index__") or card not in _NAMES:
            raise ValueError(f"{card!r} is not a card: parse_cards turns text into cards")
        if card >= JOKER:
            raise ValueError(f"{_NAMES[card]} is not a card of the 52-card deck")
        if card in seen:
            raise ValueError(f"{_NAMES[card]} appears twice")
        seen.append(index(card))
    return tuple(seen)
