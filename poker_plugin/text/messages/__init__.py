"""The messages that belong to no one game, by section. Each game's are in its own folder."""

from collections.abc import Mapping

from poker_plugin.engine.hand_names import FORMS, TERMS
from poker_plugin.text.messages import words
from poker_plugin.text.messages.bank import BANK_MESSAGES, BANK_REFUSALS
from poker_plugin.text.messages.bots import BOT_MESSAGES, BOT_REFUSALS
from poker_plugin.text.messages.gathering import GATHERING_MESSAGES, GATHERING_REFUSALS
from poker_plugin.text.messages.house import HOUSE_MESSAGES
from poker_plugin.text.messages.lessons import LESSON_MESSAGES, LESSON_REFUSALS
from poker_plugin.text.messages.news import NEWS_MESSAGES, NEWS_REFUSALS
from poker_plugin.text.messages.refusals import REFUSALS
from poker_plugin.text.messages.seats import SEAT_MESSAGES, SEAT_REFUSALS
from poker_plugin.text.messages.staff import STAFF_MESSAGES, STAFF_REFUSALS
from poker_plugin.text.messages.stats import STATS_MESSAGES, STATS_REFUSALS
from poker_plugin.text.messages.styles import STYLE_MESSAGES, STYLE_REFUSALS
from poker_plugin.text.messages.table import MESSAGES
from poker_plugin.text.messages.tournament import TOURNAMENT_MESSAGES, TOURNAMENT_REFUSALS
from poker_plugin.text.messages.web import WEB_MESSAGES, WEB_REFUSALS

Sections = Mapping[str, Mapping[str, str]]
COMMON = ""  # the section whose keys have no prefix
_TIMES = (unit + ending for unit in words.TIME_UNITS for ending in ("", "s"))
_OTHER_TERMS = (*words.SUIT_NAMES, *_TIMES, "or", "flop", "turn", "river", "card room")

SECTIONS: Sections = {
    COMMON: (
        MESSAGES
        | SEAT_MESSAGES
        | TOURNAMENT_MESSAGES
        | BANK_MESSAGES
        | STAFF_MESSAGES
        | BOT_MESSAGES
        | WEB_MESSAGES
        | STATS_MESSAGES
        | STYLE_MESSAGES
        | LESSON_MESSAGES
        | NEWS_MESSAGES
        | GATHERING_MESSAGES
    ),
    "refusal": (
        REFUSALS
        | BANK_REFUSALS
        | STAFF_REFUSALS
        | BOT_REFUSALS
        | SEAT_REFUSALS
        | TOURNAMENT_REFUSALS
        | WEB_REFUSALS
        | STATS_REFUSALS
        | STYLE_REFUSALS
        | LESSON_REFUSALS
        | NEWS_REFUSALS
        | GATHERING_REFUSALS
    ),
    "house": HOUSE_MESSAGES,
    "hand": FORMS,
    # Single words, from which the names of cards, hands and times are put together.
    "term": TERMS | {word: word for word in _OTHER_TERMS},
    "phrase": words.PHRASES,
    "typed": words.TYPED,
    "letter": words.LETTERS,
    "symbol": words.SYMBOLS,
}
