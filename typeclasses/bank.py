"""The chip bank."""

from evennia.objects.objects import DefaultObject
from evennia.utils import logger
from evennia.utils.create import create_object

from poker_plugin.store import banks, ledger
from poker_plugin.text.wording import say
from poker_plugin.typeclasses import conf
from poker_plugin.typeclasses.delivery import send
from poker_plugin.typeclasses.furniture import PokerFurniture
from poker_plugin.typeclasses.world import name_of


class ChipBank(PokerFurniture):
    """Keeps the players' chips and the house's purse. The game's first bank is its default one.

    The chips are in the plugin's ledger, so a copy of a bank is a new bank.
    """

    default_description = "A cashier's cage. Type |wchips|n to count yours."

    def balance(self, character: DefaultObject) -> int:
        """The chips that a character has here, apart from those on a table."""
        return ledger.balance(self.id, ledger.wallet(character.id))

    def at_object_creation(self) -> None:
        super().at_object_creation()
        banks.open_bank(self.id, conf.count("HOUSE_PURSE"))

    def at_object_delete(self) -> bool:
        if not super().at_object_delete():
            return False
        if banks.close_bank(self.id):
            return True
        reason = say("bank_in_use", bank=name_of(self))
        logger.log_warn(reason)
        for obj in self.location.contents if self.location else ():
            send(obj, reason)
        return False


def default_bank() -> int:
    """The id of the game's default bank, which is made if there is none."""
    ids = banks.open_ids() or [create_object(ChipBank, key="chip bank", nohome=True).id]
    return ids[0]
