"""The game's own money, for POKER_CURRENCY. These names are public."""

from abc import ABC, abstractmethod
from decimal import Decimal
from fractions import Fraction
from math import isfinite
from typing import Any

from poker_plugin.engine.protocol import MAX_CHIPS

__all__ = ["AttributeCurrency", "Currency", "CurrencyError"]


class CurrencyError(Exception):
    """Raise this to refuse an exchange. The player is shown its text."""


class Currency(ABC):
    """How to count and change a character's money. `rate` is the chips that one coin buys."""

    def __init__(self, name: str = "gold", rate: float | str = 1) -> None:
        self.name = name
        self.rate = Fraction(str(rate))
        if self.rate <= 0 or max(self.rate.as_integer_ratio()) > MAX_CHIPS:
            raise ValueError(f"the rate is a number or a fraction above zero, not {rate!r}")

    @abstractmethod
    def balance(self, character: Any) -> Any:
        """How many coins the character has."""

    @abstractmethod
    def add(self, character: Any, coins: int) -> None:
        """Give coins or, below zero, take them.

        It is called last in the transaction that moves the chips. So if it writes only to the
        game's database, both changes are stored or neither is.
        """

    def forget(self, character: Any) -> None:  # noqa: B027
        """Drop any copy of the balance that is held in memory, which a rollback would not undo."""


class AttributeCurrency(Currency):
    """Money that is a number in an Attribute of the character, such as `db.gold`."""

    def __init__(
        self,
        attribute: str = "gold",
        category: str | None = None,
        name: str = "",
        rate: float | str = 1,
    ) -> None:
        if not isinstance(attribute, str) or not attribute:
            raise ValueError(f"the attribute is a name, not {attribute!r}")
        super().__init__(name or attribute, rate)
        self.attribute, self.category = attribute, category

    def balance(self, character: Any) -> Any:
        coins = character.attributes.get(self.attribute, category=self.category) or 0
        if type(coins) not in (int, float, Decimal) or (
            type(coins) is not int and not isfinite(coins)
        ):
            raise CurrencyError(f"Your {self.name} is not kept as a number. Please tell staff.")
        return coins

    def add(self, character: Any, coins: int) -> None:
        total = self.balance(character) + coins
        held = self._held(character)
        if held:
            held.value = total  # which, unlike adding it again, keeps its locks
        else:
            character.attributes.add(self.attribute, total, category=self.category)

    def forget(self, character: Any) -> None:
        try:
            if held := self._held(character):
                held.flush_from_cache(force=True)
        finally:
            character.attributes.reset_cache()

    def _held(self, character: Any) -> Any:
        return character.attributes.get(self.attribute, category=self.category, return_obj=True)
