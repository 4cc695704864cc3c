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
    times: Fraction | None = None  # the bet that is faced
    blinds: Fraction | None = None  # big ones

    def check_understood(self) -> None:
        """Call this last, since it is more use to hear that the move cannot be made at all."""
        if self.fault:
            raise self.fault

    def end_of(self, least: int, most: int) -> int | None:
        """The end of a range that the request names, if it does."""
        return {"min": least, "max": most, "all": most}.get(self.word)

    def multiple_of(self, faced: int, big_blind: int) -> int | None:
        """What `3x` or `4bb` comes to, rounded down. Either unit is 0 if there is none.

        >>> Request("raise", times=Fraction(5, 2)).multiple_of(faced=5, big_blind=2)
        12
        """
        if self.times:
            if not faced:
                raise Refusal("no_bet_to_multiply")
            return int(self.times * faced)
        if self.blinds:
            if not big_blind:
                raise Refusal("no_blinds")
            return int(self.blinds * big_blind)
        return None

    def cards_among(self, held: Cards) -> tuple[CardNamed, ...]:
        """`jk` is the joker, unless it is all that was typed by someone who has none."""
        if self.typed == "jk" and JOKER not in held:
            return tuple(map(CardNamed, _JACK_AND_KING))
        return self.cards
