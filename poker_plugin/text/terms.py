"""Single words, from which the names of cards, hands and times are put together."""

from poker_plugin.engine.hand_names import RANK_NAMES, RANK_PLURALS

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
OF_HANDS = (
    *RANK_NAMES,
    *RANK_PLURALS,
    *("high", "a pair of", "two pair", "three of a kind", "a straight", "a flush", "a full house"),
    *("full of", "four of a kind", "a straight flush", "a royal flush", "five aces", "kicker"),
    *("and", "to"),
)
_TIMES = (unit + ending for unit in ("second", "minute", "hour", "day") for ending in ("", "s"))
TERMS = {word: word for word in (*OF_HANDS, *SUIT_NAMES, *_TIMES, "or", "flop", "turn", "river")}
