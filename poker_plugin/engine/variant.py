"""A poker game as data. One hand, `engine.hand`, plays them all.

>>> stud = Variant(
...     "five-card-stud",
...     "Five-card stud",
...     streets=(Street(down=1, up=1), *[Street(up=1, opener=Opener.BEST_BOARD)] * 3),
...     forced=Forced.BRING_IN,
... )
>>> stud.own_cards, stud.board_cards, stud.draws
(5, 0, 0)
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate
from zlib import crc32

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import DECK, SHORT_DECK, Card, Cards
from poker_plugin.engine.rankings import High, Ranking, ShortDeck

MAX_SEATS = 10
_MOST_CARDS = 12  # of a player's own and the shared ones, so that ranking them stays quick
_MOST_STREETS = 10
_LONGEST_TITLE = 60


class Forced(Enum):
    BLINDS = auto()  # and a button
    BRING_IN = auto()  # antes, and a small bet from the worst up card
    BUTTON_BLIND = auto()  # antes, and one more as a blind from the button


class Opener(Enum):
    LEFT_OF_BUTTON = auto()
    BEST_BOARD = auto()  # of up cards, by the first ranking


@dataclass(frozen=True)
class Street:
    """Cards, then any draw, then a round of betting."""

    down: int = 0  # for each player
    up: int = 0
    board: int = 0  # for all to share
    draw: bool = False
    big_bet: bool = False  # in fixed-limit
    opener: Opener = Opener.LEFT_OF_BUTTON  # on the first street the forced bets decide
    open_pair: bool = False  # in fixed-limit, a pair among anyone's up cards allows the big bet

    def __post_init__(self) -> None:
        if not all(type(n) is int and n >= 0 for n in (self.down, self.up, self.board)):
            raise ValueError("a street's down, up and board are whole numbers of cards")
        if not all(type(each) is bool for each in (self.draw, self.big_bet, self.open_pair)):
            raise ValueError("a street's draw, big_bet and open_pair are True or False")
        if self.big_bet and self.open_pair:
            raise ValueError("an open pair allows the big bet, so its street has the small one")
        if not (self.down or self.up or self.board or self.draw):
            raise ValueError("a street needs some cards, or a draw")
        if not isinstance(self.opener, Opener):
            raise ValueError("a street's opener is Opener.LEFT_OF_BUTTON or Opener.BEST_BOARD")


@dataclass(frozen=True)
class Variant:
    """One that no table could deal fairly raises a ValueError with the cause."""

    name: str  # as it is typed and stored
    title: str  # as players read it
    streets: tuple[Street, ...]
    rankings: tuple[Ranking, ...] = (High(),)  # two split each pot, the odd chip to the first
    forced: Forced = Forced.BLINDS
    limit: Limit = Limit.NO_LIMIT  # the usual one
    max_seats: int = 0  # by default, as many as the deck can serve
    deck: Cards = DECK
    full_title: str = ""  # for the rule sheet, if it is longer

    def __post_init__(self) -> None:
        for name in ("streets", "rankings", "deck"):
            value = getattr(self, name)
            object.__setattr__(
                self, name, (*value,) if isinstance(value, list | tuple) else (value,)
            )
        if fault := next(_faults(self), ""):
            raise ValueError(f"the variant {self.name!r} cannot be dealt: {fault}")
        object.__setattr__(self, "limit", Limit(self.limit))
        object.__setattr__(self, "max_seats", self.max_seats or _seats_served(self))

    @cached_property
    def cards(self) -> frozenset[Card]:
        return frozenset(self.deck)

    @cached_property
    def mark(self) -> str:
        """It differs for any rules under which stored moves could play out differently.

        Stored hands have it, so a new rule may add to it only where that rule is used.
        """
        streets = [
            (s.down, s.up, s.board, bool(s.draw), bool(s.big_bet), s.opener.name, bool(s.open_pair))
            for s in self.streets
        ]
        rankings = [(r.key, r.from_hole, r.qualifier) for r in self.rankings]
        rules = streets, rankings, self.forced.name, sorted(self.deck)
        return f"{crc32(repr(rules).encode()):x}"

    @cached_property
    def own_cards(self) -> int:
        return sum(street.down + street.up for street in self.streets)

    @cached_property
    def board_cards(self) -> int:
        return sum(street.board for street in self.streets)

    @cached_property
    def draws(self) -> int:
        return sum(street.draw for street in self.streets)

    @cached_property
    def draws_by_street(self) -> tuple[int, ...]:
        """How many there have been, up to and with each street."""
        return tuple(accumulate([int(street.draw) for street in self.streets]))

    @cached_property
    def board_by_street(self) -> tuple[int, ...]:
        """The same for the cards of the board."""
        return tuple(accumulate([street.board for street in self.streets]))

    @cached_property
    def own_by_street(self) -> tuple[int, ...]:
        """And for a player's own."""
        return tuple(accumulate([street.down + street.up for street in self.streets]))

    @cached_property
    def has_up_cards(self) -> bool:
        return any(street.up for street in self.streets)

    @cached_property
    def has_button(self) -> bool:
        return self.forced is not Forced.BRING_IN

    @cached_property
    def has_blinds(self) -> bool:
        """A small one and a big one. Any other game has antes."""
        return self.forced is Forced.BLINDS

    @cached_property
    def two_and_five(self) -> bool:
        """Whether it is the best five of two down cards, a flop, turn and river, with blinds."""
        cards = [(street.down, street.up, street.board, street.draw) for street in self.streets]
        streets = cards == [(2, 0, 0, False), (0, 0, 3, False), *[(0, 0, 1, False)] * 2]
        return streets and self.has_blinds and (self.rankings, self.deck) == ((High(),), DECK)


def _faults(variant: Variant) -> Iterator[str]:
    """Each may take it that there was none before it."""
    name, streets, rankings = variant.name, variant.streets, variant.rankings
    if not isinstance(name, str) or not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name) or name[40:]:
        yield "its name is up to 40 small letters, digits and hyphens, such as five-card-omaha"
    title, full_title = variant.title, variant.full_title
    if not _is_title(title) or not (full_title == "" or _is_title(full_title)):
        yield f"its title is one line of up to {_LONGEST_TITLE} characters, with no |, {{ or }}"
    if not 0 < len(streets) <= _MOST_STREETS or not all(isinstance(s, Street) for s in streets):
        yield f"its streets are a list of 1 to {_MOST_STREETS} of Street(...)"
    if not 0 < len(rankings) <= 2 or not all(isinstance(each, Ranking) for each in rankings):
        yield "its rankings are a list of one or two, such as [High()]"
    if not isinstance(variant.forced, Forced):
        yield "forced is Forced.BLINDS, Forced.BRING_IN or Forced.BUTTON_BLIND"
    if variant.limit not in tuple(Limit):
        yield "its limit is no-limit, pot-limit or fixed-limit"
    if not all(type(card) is int and card in DECK for card in variant.deck):
        yield "its deck is made of the 52 cards, as parse_cards gives them, with no joker"
    if len(variant.cards) < len(variant.deck):
        yield "its deck has a card twice"
    yield from _faults_of_streets(variant)
    for ranking in rankings:
        yield from _faults_of_ranking(variant, ranking)
    if len(rankings) == 2 and (rankings[0].low or not rankings[1].low):
        yield "of two rankings, the first is a high one and the second a low one"
    if rankings[0].qualifier:
        yield "a low that must qualify can only be the second ranking, or nobody might win"
    if (served := _seats_served(variant)) < 2:
        yield f"a deck of {len(variant.deck)} is too few cards for two players"
    if type(variant.max_seats) is not int or variant.max_seats not in (0, *range(2, served + 1)):
        yield f"max_seats is from 2 to {served}, the most that a table and this deck can serve"


def _is_title(text: object) -> bool:
    if not isinstance(text, str) or not text.isprintable() or set(text) & set("|{}"):
        return False
    return bool(text.strip()) and len(text) <= _LONGEST_TITLE


def _faults_of_streets(variant: Variant) -> Iterator[str]:
    first, *later = variant.streets
    if not (first.down or first.up) or first.draw:
        yield "its first street must deal each player a card, and have no draw"
    if first.big_bet or first.open_pair:
        yield "the forced bets size its first street, which cannot have big_bet or open_pair"
    if variant.own_cards + variant.board_cards > _MOST_CARDS:
        yield f"a player's own cards and the shared ones come to more than {_MOST_CARDS}"
    if variant.draws and (variant.has_up_cards or any(street.down for street in later)):
        yield "with a draw, each player gets all their cards face down on the first street"
    if not variant.has_button and not first.up:
        yield "a bring-in needs an up card on the first street"
    for at, street in enumerate(variant.streets, 1):
        showing = sum(each.up for each in variant.streets[:at])
        if street.opener is Opener.BEST_BOARD and not showing:
            yield f"street {at} is opened by the best up cards, but nobody has any"
        if street.opener is Opener.LEFT_OF_BUTTON and at > 1 and not variant.has_button:
            yield f"a game with a bring-in has no button: give street {at} opener=Opener.BEST_BOARD"
        if street.open_pair and showing < 2:
            yield f"street {at} has a rule for an open pair, but nobody has two up cards"
        if showing > variant.rankings[0].size:
            yield "a player has more up cards than make a hand"


def _faults_of_ranking(variant: Variant, ranking: Ranking) -> Iterator[str]:
    own, shared = variant.own_cards, variant.board_cards
    hole, size = ranking.from_hole, ranking.size
    if own + shared < size:
        yield f"a hand has {size} cards, and a player gets only {own + shared}"
    if hole is not None and not (type(hole) is int and 0 < hole <= min(own, size)):
        yield f"from_hole is from 1 to {min(own, size)}, since a player has {own} cards"
    if hole and shared < size - hole:
        yield f"with {hole} of a player's own cards, a hand needs {size - hole} shared ones"
    if isinstance(ranking, ShortDeck) and not variant.cards <= set(SHORT_DECK):
        yield "ShortDeck() ranks hands from deck=SHORT_DECK"
    if (top := ranking.qualifier) is not None:
        if type(top) is not int or not 5 <= top <= 10:
            yield "a qualifier is from 5 to 10"
        if len({rank for card in variant.deck if (rank := ranking.height(card) >> 2) < top}) < size:
            yield f"its deck has too few ranks of {top} or under for any low to qualify"


def _seats_served(variant: Variant) -> int:
    """Burnt cards go back when they are needed, and in stud the last card can be shared."""
    *earlier, last = variant.streets
    own, spare = variant.own_cards, len(variant.deck) - variant.board_cards
    # A common card cannot stand in for one that must be a player's own, or says who opens.
    opens = last.opener is Opener.BEST_BOARD and not any(street.up for street in earlier)
    if variant.draws:
        spare -= own  # so that one player can change every card
    elif earlier and not opens and not any(each.from_hole for each in variant.rankings):
        own, spare = own - last.down - last.up, spare - last.down - last.up
    return min(MAX_SEATS, spare // own)
