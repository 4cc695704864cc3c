"""Every message, by section: as it was written, and as this game has it."""

from collections.abc import Mapping

from poker_plugin.text.bank_messages import BANK_MESSAGES, BANK_REFUSALS
from poker_plugin.text.bot_messages import BOT_MESSAGES, BOT_REFUSALS
from poker_plugin.text.holdem.rule_messages import RULE_MESSAGES
from poker_plugin.text.house.messages import HOUSE_MESSAGES
from poker_plugin.text.house.one_card_messages import ONE_CARD_MESSAGES
from poker_plugin.text.house.pai_gow_messages import PAI_GOW_MESSAGES
from poker_plugin.text.house.stay_or_fold_messages import STAY_OR_FOLD_MESSAGES
from poker_plugin.text.messages import MESSAGES
from poker_plugin.text.refusals import REFUSALS
from poker_plugin.text.seat_messages import SEAT_MESSAGES, SEAT_REFUSALS
from poker_plugin.text.staff_messages import STAFF_MESSAGES, STAFF_REFUSALS
from poker_plugin.text.stats_messages import STATS_MESSAGES, STATS_REFUSALS
from poker_plugin.text.style_messages import STYLE_MESSAGES, STYLE_REFUSALS
from poker_plugin.text.terms import TERMS
from poker_plugin.text.tournament.messages import TOURNAMENT_MESSAGES, TOURNAMENT_REFUSALS
from poker_plugin.text.web_messages import WEB_MESSAGES, WEB_REFUSALS

COMMON = ""  # the section whose keys have no prefix
ORIGINALS: Mapping[str, Mapping[str, str]] = {
    COMMON: (
        MESSAGES
        | RULE_MESSAGES
        | SEAT_MESSAGES
        | TOURNAMENT_MESSAGES
        | BANK_MESSAGES
        | STAFF_MESSAGES
        | BOT_MESSAGES
        | WEB_MESSAGES
        | STATS_MESSAGES
        | STYLE_MESSAGES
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
    ),
    "house": HOUSE_MESSAGES,
    "one-card": ONE_CARD_MESSAGES,
    "stay-or-fold": STAY_OR_FOLD_MESSAGES,
    "pai-gow": PAI_GOW_MESSAGES,
    "term": TERMS,
}
# `rewording` changes these in place, so whoever holds one has the owner's words.
IN_USE = {section: dict(messages) for section, messages in ORIGINALS.items()}
