"""The chip bank."""

from typing import Any

from evennia.objects.objects import DefaultObject
from evennia.utils import logger

from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.settings import schemas
from poker_plugin.runtime import admission, cashier, conf, exchange, mistakes
from poker_plugin.runtime.delivery import send
from poker_plugin.store import banks, ledger
from poker_plugin.store.objects import IsBank, can_see, name_of
from poker_plugin.text.amounts import checked_chips
from poker_plugin.text.catalogue import say
from poker_plugin.typeclasses.furniture import PokerFurniture, check_names, explained


class ChipBank(PokerFurniture, IsBank):
    """Keeps the players' chips and the house's purse. The game's first bank is its default one.

    The chips are in the plugin's ledger, so a copy of a bank is a new bank. A method that refuses
    raises `Refusal` and changes nothing.
    """

    default_description = "A cashier's cage. Type |wchips|n to count yours."

    def balance(self, character: DefaultObject) -> int:
        """The chips that a character has here, apart from those on a table."""
        return ledger.balance(self.id, ledger.wallet(character.id))

    @explained()
    def buy(self, character: DefaultObject, chips: int) -> int:
        """Have a character buy chips with the game's money. Returns what they paid."""
        return exchange.buy(self.id, character, checked_chips(chips))[1]

    @explained()
    def sell(self, character: DefaultObject, chips: int) -> int:
        """Have a character sell chips for the game's money. Returns what they got."""
        return exchange.sell(self.id, character, checked_chips(chips))[1]

    @explained()
    def grant(self, character: DefaultObject, chips: int, reason: str, by: str = "") -> None:
        """Give a character new chips, on record."""
        if not admission.may_hold_chips(character):
            raise Refusal("guest_granted", name=name_of(character))
        cashier.issue(
            self.id, "grant", ledger.wallet(character.id), checked_chips(chips), reason, by
        )

    @explained()
    def take(self, character: DefaultObject, chips: int, reason: str, by: str = "") -> None:
        """Take chips out of a character's wallet, and out of the game, on record."""
        if checked_chips(chips) > (has := self.balance(character)):
            raise Refusal("too_few_to_take", name=name_of(character), wallet=has)
        cashier.issue(self.id, "take", ledger.wallet(character.id), -chips, reason, by)

    @explained()
    def configure(self, **settings: Any) -> None:
        """Check and change settings, named as their Attributes are."""
        check_names(settings, list(schemas(cashier.BankSettings)), "a bank")
        cashier.BankSettings(**settings)
        if "money" in settings and banks.money(self.id) not in ("", settings["money"]):
            raise Refusal("money_fixed")
        if settings.get("money") == banks.CURRENCY and not conf.has_currency():
            raise Refusal("no_currency")
        self._keep_settings(settings, cashier.BankSettings)

    def at_object_creation(self) -> None:
        super().at_object_creation()
        banks.open_bank(self.id)

    def basetype_posthook_setup(self) -> None:
        super().basetype_posthook_setup()
        mistakes.report(self, mistakes.of_bank(self))

    def at_object_delete(self) -> bool:
        return bool(super().at_object_delete()) and self._close_books()

    def swap_typeclass(self, new_typeclass: Any, *args: Any, **kwargs: Any) -> None:
        old = type(self)
        super().swap_typeclass(new_typeclass, *args, **kwargs)
        # Evennia alone knows what the new name stands for, so a wrong change is undone.
        if not isinstance(self, ChipBank) and not ChipBank._close_books(self):
            self.swap_typeclass(old)

    def _close_books(self) -> bool:
        if banks.close_bank(self.id):
            return True
        reason = say("bank_in_use", bank=name_of(self))
        logger.log_warn(reason)
        for obj in self.location.contents if self.location else ():
            if can_see(obj, self):
                send(obj, reason)
        return False
