"""The variants that a poker table can deal. No table asks for one by its name."""

from dataclasses import dataclass
from typing import ClassVar

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.rankings import AceToFive, DeuceToSeven, High
from poker_plugin.engine.variant import Forced, Opener, Street, Variant
from poker_plugin.table.cash.state import CashRules
from poker_plugin.table.poker.rules import variant_setting
from poker_plugin.table.tournament.rules import TournamentRules

_FLOP_TURN_RIVER = Street(board=3), Street(board=1, big_bet=True), Street(board=1, big_bet=True)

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

RAZZ = Variant(
    "razz",
    "Razz",
    streets=(
        Street(down=2, up=1),
        Street(up=1, opener=Opener.BEST_BOARD),
        *[Street(up=1, big_bet=True, opener=Opener.BEST_BOARD)] * 2,
        Street(down=1, big_bet=True, opener=Opener.BEST_BOARD),
    ),
    rankings=(AceToFive(),),
    forced=Forced.BRING_IN,
    limit=Limit.FIXED_LIMIT,
    max_seats=8,
)

TRIPLE_DRAW = Variant(
    "triple-draw",
    "2-7 Triple Draw",
    streets=(Street(down=5), Street(draw=True), *[Street(draw=True, big_bet=True)] * 2),
    rankings=(DeuceToSeven(),),
    limit=Limit.FIXED_LIMIT,
    max_seats=6,
)

VARIANTS = {variant.name: variant for variant in (HOLDEM, OMAHA, RAZZ, TRIPLE_DRAW)}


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
