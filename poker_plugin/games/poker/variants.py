"""The variants that a poker table can deal. No table asks for one by its name."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import SHORT_DECK
from poker_plugin.engine.rankings import AceToFive, Badugi, DeuceToSeven, High, ShortDeck
from poker_plugin.engine.variant import Forced, Opener, Street, Variant
from poker_plugin.table.cash.state import CashRules
from poker_plugin.table.poker.menu import Leg, Menu, Mix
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


_HORSE = tuple(
    Leg(each, Limit.FIXED_LIMIT) for each in (HOLDEM, OMAHA_HI_LO, RAZZ, STUD, STUD_HI_LO)
)
_EIGHT = Leg(TRIPLE_DRAW, Limit.FIXED_LIMIT), *_HORSE, *(Leg(v, v.limit) for v in (HOLDEM, OMAHA))
_NICKNAMES = {
    **dict.fromkeys(("omaha 8", "o8", "omaha high low", "omaha eight or better"), "omaha-hi-lo"),
    **dict.fromkeys(("stud 8", "stud high low", "7 card stud hi lo"), "stud-hi-lo"),
    **dict.fromkeys(("six plus", "6 plus"), "short-deck"),
    **dict.fromkeys(("8 game", "8 game mix"), "eight-game"),
    **dict.fromkeys(("dealer choice", "choice"), "dealers-choice"),
    **{"plo": "omaha", "7 card stud": "stud", "5 card draw": "five-card-draw"},
}


def menu_with(others: Sequence[Variant]) -> Menu:
    """Dealer's choice offers any of an owner's that seats as many as all of ours do."""
    variants, seats = [*VARIANTS.values(), *others], TRIPLE_DRAW.max_seats
    every = tuple(Leg(each, each.limit) for each in variants if each.max_seats >= seats)
    rotations = {
        "horse": Mix(_HORSE, "HORSE"),
        "eight-game": Mix(_EIGHT, "Eight-Game"),
        "dealers-choice": Mix(every, "Dealer's Choice", chosen=True),
    }
    return Menu(variants, rotations, _NICKNAMES)


def rules_with(games: Menu) -> tuple[type[CashRules], type[TournamentRules]]:
    @dataclass(frozen=True)
    class CashPoker(CashRules):
        name: ClassVar[str] = "holdem"  # `PokerTable.game` of every cash table, whatever it deals
        menu: ClassVar[Menu] = games

        variant: str = variant_setting(games)

    @dataclass(frozen=True)
    class TournamentPoker(TournamentRules):
        name: ClassVar[str] = "tournament"
        menu: ClassVar[Menu] = games

        variant: str = variant_setting(games)

    return CashPoker, TournamentPoker


MENU = menu_with(())
CashPoker, TournamentPoker = rules_with(MENU)
