"""The variants that a poker table can deal. No table asks for one by its name."""

from dataclasses import dataclass
from typing import ClassVar

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import SHORT_DECK
from poker_plugin.engine.rankings import AceToFive, Badugi, DeuceToSeven, High, ShortDeck
from poker_plugin.engine.variant import Forced, Opener, Street, Variant
from poker_plugin.table.cash.state import CashRules
from poker_plugin.table.poker.rules import variant_setting
from poker_plugin.table.tournament.rules import TournamentRules

_FLOP_TURN_RIVER = Street(board=3), Street(board=1, big_bet=True), Street(board=1, big_bet=True)
_THREE_DRAWS = Street(draw=True), *[Street(draw=True, big_bet=True)] * 2
_ONE_DRAW = Street(down=5), Street(draw=True, big_bet=True)


def _seven_cards(open_pair: bool = False) -> tuple[Street, ...]:
    return (
        Street(down=2, up=1),
        Street(up=1, opener=Opener.BEST_BOARD, open_pair=open_pair),
        *[Street(up=1, big_bet=True, opener=Opener.BEST_BOARD)] * 2,
        Street(down=1, big_bet=True, opener=Opener.BEST_BOARD),
    )


HOLDEM = Variant(
    "holdem",
    "Hold'em",
    full_title="Texas Hold'em",
    streets=(Street(down=2), *_FLOP_TURN_RIVER),
)

OMAHA = Variant(
    "omaha",
    "Omaha",
    streets=(Street(down=4), *_FLOP_TURN_RIVER),
    rankings=(High(from_hole=2),),
    limit=Limit.POT_LIMIT,
)

OMAHA_HI_LO = Variant(
    "omaha-hi-lo",
    "Omaha Hi-Lo",
    streets=OMAHA.streets,
    rankings=(High(from_hole=2), AceToFive(from_hole=2, qualifier=8)),
    limit=Limit.FIXED_LIMIT,
)

SHORT_DECK_HOLDEM = Variant(
    "short-deck",
    "Short Deck",
    full_title="Short Deck Hold'em",
    streets=HOLDEM.streets,
    rankings=(ShortDeck(),),
    forced=Forced.BUTTON_BLIND,
    max_seats=9,
    deck=SHORT_DECK,
)

STUD = Variant(
    "stud",
    "Stud",
    full_title="Seven-Card Stud",
    streets=_seven_cards(open_pair=True),
    forced=Forced.BRING_IN,
    limit=Limit.FIXED_LIMIT,
    max_seats=8,
)

STUD_HI_LO = Variant(
    "stud-hi-lo",
    "Stud Hi-Lo",
    full_title="Seven-Card Stud Hi-Lo",
    streets=_seven_cards(),
    rankings=(High(), AceToFive(qualifier=8)),
    forced=Forced.BRING_IN,
    limit=Limit.FIXED_LIMIT,
    max_seats=8,
)

RAZZ = Variant(
    "razz",
    "Razz",
    streets=_seven_cards(),
    rankings=(AceToFive(),),
    forced=Forced.BRING_IN,
    limit=Limit.FIXED_LIMIT,
    max_seats=8,
)

FIVE_CARD_DRAW = Variant("five-card-draw", "Five-Card Draw", streets=_ONE_DRAW, max_seats=7)

SINGLE_DRAW = Variant(
    "single-draw",
    "2-7 Single Draw",
    streets=_ONE_DRAW,
    rankings=(DeuceToSeven(),),
    max_seats=7,
)

TRIPLE_DRAW = Variant(
    "triple-draw",
    "2-7 Triple Draw",
    streets=(Street(down=5), *_THREE_DRAWS),
    rankings=(DeuceToSeven(),),
    limit=Limit.FIXED_LIMIT,
    max_seats=6,
)

BADUGI = Variant(
    "badugi",
    "Badugi",
    streets=(Street(down=4), *_THREE_DRAWS),
    rankings=(Badugi(),),
    limit=Limit.FIXED_LIMIT,
    max_seats=8,
)

VARIANTS = {
    variant.name: variant
    for variant in (
        *(HOLDEM, OMAHA, OMAHA_HI_LO, SHORT_DECK_HOLDEM, STUD, STUD_HI_LO, RAZZ),
        *(FIVE_CARD_DRAW, SINGLE_DRAW, TRIPLE_DRAW, BADUGI),
    )
}


@dataclass(frozen=True)
class CashPoker(CashRules):
    name: ClassVar[str] = "holdem"  # `PokerTable.game` of every cash table, whatever it deals
    variants: ClassVar[dict[str, Variant]] = VARIANTS

    variant: str = variant_setting(VARIANTS)


@dataclass(frozen=True)
class TournamentPoker(TournamentRules):
    name: ClassVar[str] = "tournament"
    variants: ClassVar[dict[str, Variant]] = VARIANTS

    variant: str = variant_setting(VARIANTS)
