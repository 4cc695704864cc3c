"""What the PHH format calls each variant, and where we go beyond its eleven codes.

A code's first letter is its limit. Any other limit is named in `_betting_structure`.
"""

from dataclasses import replace

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.variant import Variant
from poker_plugin.games.poker import variants

CODES = {
    "NT": variants.HOLDEM,
    "FT": variants.HOLDEM,
    "NS": variants.SHORT_DECK_HOLDEM,
    "PO": variants.OMAHA,
    "FO/8": variants.OMAHA_HI_LO,
    "F7S": variants.STUD,
    "F7S/8": variants.STUD_HI_LO,
    "FR": variants.RAZZ,
    "N2L1D": variants.SINGLE_DRAW,
    "F2L3D": variants.TRIPLE_DRAW,
    "FB": variants.BADUGI,
}
RERANKED = {("N2L1D", "high"): variants.FIVE_CARD_DRAW}  # by its code and its `_ranking`
_LIMITS = {"N": Limit.NO_LIMIT, "P": Limit.POT_LIMIT, "F": Limit.FIXED_LIMIT}


def limit_of(code: str) -> Limit:
    return _LIMITS[code[0]]


def code_for(variant: Variant, limit: Limit) -> tuple[str, str] | None:
    """The code and any `_ranking`. An owner's variant has them if it is played like one of ours."""
    known = {(code, ""): each for code, each in CODES.items()} | RERANKED
    fitting = [key for key, each in known.items() if _plays_like(variant, each, limit)]
    # Of Hold'em's two codes, pot-limit takes the first.
    return min(fitting, key=lambda key: limit_of(key[0]) is not limit, default=None)


def _plays_like(variant: Variant, ours: Variant, limit: Limit) -> bool:
    def outline(each: Variant) -> object:
        return each.rankings, each.cards, each.has_button, len(each.streets)

    if outline(variant) != outline(ours):
        return False
    for street, usual in zip(variant.streets, ours.streets, strict=True):
        if limit is not Limit.FIXED_LIMIT:
            street = replace(street, big_bet=usual.big_bet, open_pair=False)
        # A hand that had no big bet on an open pair is also a hand of a game that allows one.
        if street not in (usual, replace(usual, open_pair=False)):
            return False
    return True
