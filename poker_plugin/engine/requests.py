"""A move as a player asked for it. Its game resolves it, since that depends on the hand."""

from fractions import Fraction
from typing import NamedTuple

from poker_plugin.engine.cards import JOKER, RANKS, Card, Cards
from poker_plugin.engine.protocol import Refusal

_JACK_AND_KING = RANKS.index("J"), RANKS.index("K")


class CardNamed(NamedTuple):
    rank: int
    card: Card | None = None  # where more than the rank was given


class Request(NamedTuple):
    verb: str
    typed: str = ""  # what followed the verb, for a refusal to quote
    chips: int | None = None
    by: bool = False  # the chips are on top of the bet that stands
    share: Fraction | None = None  # of the pot
    word: str = ""  # min, max or all; or one of a game's own, such as best
    cards: tuple[CardNamed, ...] = ()
    stakes: tuple[int, ...] = ()  # on each of several bets
    fault: Refusal | None = None  # why the words made no sense

    def check_understood(self) -> None:
        """Call this last, since it is more use to hear that the move cannot be made at all."""
        if self.fault:
            raise self.fault

    def end_of(self, least: int, most: int) -> int | None:
        """The end of a range that the request names, if it does."""
        return {"min": least, "max": most, "all": most}.get(self.word)

    def cards_among(self, held: Cards) -> tuple[CardNamed, ...]:
        """`jk` is the joker, unless it is all that was typed by someone who has none."""
        if self.typed == "jk" and JOKER not in held:
            return tuple(map(CardNamed, _JACK_AND_KING))
        return self.cards
