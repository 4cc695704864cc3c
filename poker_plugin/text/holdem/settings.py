"""A Hold'em table's settings, by the names that an owner types.

>>> SETTINGS["blinds"].parse("5/10"), SETTINGS["limit"].parse("Pot Limit")
({'small_blind': 5, 'big_blind': 10}, {'limit': 'pot-limit'})
"""

import re

from poker_plugin.engine.betting import Limit
from poker_plugin.text.typed_settings import BANK, Setting, read_count, read_seconds, read_switch

_LIMITS = {
    **dict.fromkeys(("no", "nl", "none"), Limit.NO_LIMIT),
    **dict.fromkeys(("pot", "pl"), Limit.POT_LIMIT),
    **dict.fromkeys(("fixed", "fl", ""), Limit.FIXED_LIMIT),
}


def _read_limit(typed: str) -> str:
    limit = _LIMITS.get(re.sub(r"[ _-]*limit$", "", typed))
    return limit.value if limit else typed


def _read_straddle(typed: str) -> object:
    words = {True: "optional", "allowed": "optional", False: "off", "forced": "always"}
    return words.get(read_switch(typed), typed)


SETTINGS = {
    each.name: each
    for each in (
        Setting("limit", ("limit",), "pot-limit", _read_limit),
        Setting("blinds", ("small_blind", "big_blind"), "5/10", joiner="/"),
        Setting("ante", ("ante",), "1"),
        Setting("straddle", ("straddle",), "optional", _read_straddle),
        Setting("buyin", ("min_buy_in", "max_buy_in"), "200-2000", joiner="-"),
        Setting("seats", ("seats",), "6"),
        Setting("clock", ("clock",), "45", read_seconds),
        Setting("timebank", ("time_bank",), "90", read_seconds),
        Setting("raises", ("max_raises",), "3"),
        Setting("bots", ("bots",), "2"),
        Setting("hints", ("hints",), "on", read_switch),
        Setting("odds", ("odds",), "on", read_switch),
        Setting("rake", ("rake",), "5", lambda typed: read_count(typed.rstrip("% "))),
        Setting("rakecap", ("rake_cap",), "6"),
        BANK,
    )
}
