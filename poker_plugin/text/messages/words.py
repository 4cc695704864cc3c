"""Single words and whole names: what players type, the marks on cards, and the names of hands."""

from collections.abc import Sequence
from itertools import combinations, permutations

from poker_plugin.engine.cards import RANKS, SUIT_SYMBOLS, SUITS
from poker_plugin.engine.evaluator import ACE, FIVE
from poker_plugin.engine.hand_names import RANK_NAMES, HandName

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
TIME_UNITS = ("second", "minute", "hour", "day")

ROOM_VERBS = ("sit", "chips")  # typed by themselves near any table
WATCHER_VERBS = ("table", "stand")
MOVES = (
    *("bet", "raise", "call", "check", "fold", "allin", "show", "muck", "bring", "draw"),
    *("deal", "flop", "turn", "river", "split"),
)
GATHERING_VERBS = ("list", "news", "who", "say", "invite", "host")  # ours in any room
LONG_VERBS = (  # typed only after `poker`
    *("tables", "rebuy", "away", "back", "watch", "break", "rules", "history", "odds", "hint"),
    *("admin", "wait", "next", "time", "auto", "style", "stats", "picture", "hands", "help"),
    *("choose", *GATHERING_VERBS),
)
VERBS = (*ROOM_VERBS, *MOVES, *WATCHER_VERBS, *LONG_VERBS)
# What regulars type, each with a verb that is on offer whenever it is. No prompt shows them.
SHORT_FORMS = {
    **{"c": "call", "f": "fold", "x": "check", "r": "raise", "b": "bet"},
    **dict.fromkeys(("shove", "jam"), "allin"),
    **dict.fromkeys(("leave", "sitout", "sitin"), "stand"),
    "buyin": "sit",
}
AFTER_MOVES = ("none", "best", "house", "fortune", "acehigh", "progressive")  # as prompts offer
TYPED = {word: word for word in (*VERBS, *AFTER_MOVES)}

LETTERS = {
    **dict(zip(RANK_NAMES, RANKS, strict=True)),
    **dict(zip(SUIT_NAMES, SUITS, strict=True)),
    "joker": "JK",
}
SYMBOLS = dict(zip(SUIT_NAMES, SUIT_SYMBOLS, strict=True))

_EACH_RANK = [(rank,) for rank in range(ACE + 1)]
_NAMES: dict[str, Sequence[tuple[int, ...]]] = {
    **dict.fromkeys(("high_card", "pair", "three_of_a_kind", "four_of_a_kind"), _EACH_RANK),
    "two_pair": [*combinations(range(ACE, -1, -1), 2)],
    "straight": _EACH_RANK[FIVE:],
    "flush": _EACH_RANK[FIVE + 2 :],
    "full_house": [*permutations(range(ACE + 1), 2)],
    "straight_flush": _EACH_RANK[FIVE:ACE],
}
# By their own words, since few languages can make "a pair of aces" of "a pair of" and "aces".
HANDS = {
    name.spelt(): name
    for name in (HandName(form, ranks) for form, every in _NAMES.items() for ranks in every)
}
KICKERS = {f"{name} kicker": rank for rank, name in enumerate(RANK_NAMES)}
PHRASES = {name: name for name in HANDS} | {name: f"{{hand}}, {name}" for name in KICKERS}
