"""Games that no table deals yet. They show that one hand plays more than the variants we ship."""

from dataclasses import replace

from poker_plugin.engine.rankings import AceToFive, High
from poker_plugin.engine.variant import Street
from poker_plugin.games.poker.variants import OMAHA, RAZZ, TRIPLE_DRAW

OMAHA_HI_LO = replace(
    OMAHA, name="omaha-hi-lo", rankings=(High(from_hole=2), AceToFive(from_hole=2, qualifier=8))
)
STUD = replace(RAZZ, name="stud", rankings=(High(),))
STUD_HI_LO = replace(RAZZ, name="stud-hi-lo", rankings=(High(), AceToFive(qualifier=8)))
SINGLE_DRAW = replace(
    TRIPLE_DRAW,
    name="single-draw",
    streets=(Street(down=5), Street(draw=True, big_bet=True)),
    max_seats=7,
)
FIVE_CARD_DRAW = replace(SINGLE_DRAW, name="five-card-draw", rankings=(High(),))
