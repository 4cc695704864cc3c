"""A bank's settings: its own Attributes where it has them, and else the game-wide ones."""

from contextlib import suppress
from dataclasses import dataclass, fields, replace

from poker_plugin.engine.protocol import Refusal
from poker_plugin.games.settings import check_settings, setting
from poker_plugin.store.banks import CURRENCY, PLAY
from poker_plugin.typeclasses import conf
from poker_plugin.typeclasses.world import find


@dataclass(frozen=True)
class BankRules:
    money: str = setting(PLAY, "fixed once a chip has moved", words=(PLAY, CURRENCY))
    purse: int = setting(0, "what the purse starts with, and is refilled up to")
    refill: int = setting(0, "the most that is added to the purse in a day")
    win_limit: int = setting(0, "what an account may win from the house in a day; 0 for no limit")

    def __post_init__(self) -> None:
        check_settings(self)


NAMES = tuple(field.name for field in fields(BankRules))


def rules(bank_id: int) -> BankRules:
    """An Attribute that `set` has made nonsense of is passed over."""
    counts = map(conf.count, ("HOUSE_PURSE", "PURSE_REFILL", "DAILY_WIN_LIMIT"))
    found, bank = BankRules(CURRENCY if conf.has_currency() else PLAY, *counts), find(bank_id)
    for name in NAMES:
        if bank and (value := bank.attributes.get(name)) is not None:
            with suppress(Refusal):
                found = replace(found, **{name: value})
    return found
