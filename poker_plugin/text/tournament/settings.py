"""A tournament table's settings, by the names that an owner types.

>>> SETTINGS["payouts"].parse("50% / 30% / 20%"), SETTINGS["payouts"].parse("usual")
({'payouts': (50, 30, 20)}, {'payouts': ()})
"""

from collections.abc import Mapping

from poker_plugin.text.holdem import settings as cash
from poker_plugin.text.typed_settings import Setting, read_counts, read_seconds

_CASH_ONLY = ("ante", "straddle", "buyin", "rake", "rakecap")


class _Payouts(Setting):
    def show(self, values: Mapping[str, object]) -> str:
        return super().show(values) or "usual"


def _read_payouts(typed: str) -> tuple[int, ...]:
    return () if typed in ("usual", "default", "auto") else read_counts(typed.replace("%", ""))


_OWN = (
    Setting("entry", ("entry",), "50"),
    Setting("stack", ("stack",), "3000"),
    Setting("levels", ("level_time",), "10 minutes", read_seconds),
    Setting("antelevel", ("ante_level",), "3"),
    _Payouts("payouts", ("payouts",), "50 30 20", _read_payouts),
    Setting("players", ("min_players",), "4"),
    Setting("countdown", ("countdown",), "30", read_seconds),
    Setting("wait", ("wait",), "30 minutes", read_seconds),
)
SETTINGS = {each.name: each for each in _OWN} | {
    name: each for name, each in cash.SETTINGS.items() if name not in _CASH_ONLY
}
