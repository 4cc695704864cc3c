"""`poker admin`: running the card room. No part of it shows a card that is not face up."""

from collections.abc import Callable
from typing import Any

from evennia.objects.objects import DefaultObject

from poker_plugin import __version__
from poker_plugin.commands.admin import bans, books, bots, floor, settings, staff
from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.finding import matching
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import admission, mistakes
from poker_plugin.runtime.delivery import send
from poker_plugin.text.catalogue import say

_Task = Callable[[DefaultObject, str], None]
_FOR_STAFF: dict[str, _Task] = {
    "set": settings.set_table,
    "bot": bots.manage,
    "bots": bots.manage,
    "export": floor.export_hands,
    "list": floor.list_tables,
    "pause": floor.pause,
    "resume": floor.resume,
    "void": floor.void,
    "refund": floor.void,
    "kick": floor.kick,
    "audit": books.check_books,
}
_FOR_BANKERS: dict[str, _Task] = {
    "ban": bans.ban,
    "unban": bans.unban,
    "bank": settings.set_bank,
    "grant": books.grant,
    "take": books.take,
    "fund": books.fund,
    "drain": books.drain,
    "log": books.log,
    "report": books.report,
    "flows": books.flows,
    "close": books.close,
}


class CmdAdmin(PokerCommand):
    """
    Run the poker tables and the chip banks.

    Usage:
      poker admin [table]                         a table's settings
      poker admin set [table] <setting> <value>   from the next hand or match
      poker admin bot [table]                     its computer players
      poker admin bot add [table] [novice, regular or shark] [named <name>]
      poker admin bot add [table] [level] as <NPC>
      poker admin bot remove [table] <name>       or 'all'
      poker admin list                            every table in the game
      poker admin pause [table], resume [table]   stop all clocks; or 'all'
      poker admin void [table]                    call a hand off, and refund it
      poker admin kick <character>                with their chips
      poker admin export [table]                  its hands, to a file
      poker admin audit                           check every chip

    For Admins:
      poker admin ban [<name> [= <reason>]], unban <name>
      poker admin grant <character> <chips> [at <bank>] = <reason>
      poker admin take <character> <chips> [at <bank>] = <reason>
      poker admin fund <chips> [at <bank>]        add to the purse; or 'drain'
      poker admin bank [bank] [<setting> <value>] a bank's settings
      poker admin log <character> [at <bank>]     their last chip movements
      poker admin report [<days> days] [at <bank>]  where chips came and went
      poker admin flows [<days> days] [at <bank>]   who has lost most to whom
      poker admin close                           pay everyone, to uninstall

    A table in another room is named by its number, such as #12. The settings of
    a cash table:
      variant  holdem, omaha, razz or triple-draw; it resets limit and seats
      limit    no-limit, pot-limit or fixed-limit
      blinds   small and big, such as 5/10
      ante     paid by everyone in every hand; 0 for none
      bringin  in razz; 0 for the small blind. Its bets are the big blind.
      buyin    the least and the most, such as 200-2000
      seats    2 to 10
      clock    seconds for a turn, 5 to 600
      timebank extra seconds that a player may call on; 0 for none
      straddle off, optional or always: a third blind, of two big ones
      raises   the most raises in a round of fixed-limit
      bots     computer players of the level regular; 0 for none
      hints    on or off: whether players may use 'poker hint'
      odds     on or off: whether players may use 'poker odds'
      rake     the house's percentage of a pot; 0 for none
      rakecap  the most rake in a hand
      jackpot  the percentage of the rake that feeds the jackpots; 0 for none
      listed   on or off: whether 'poker list' and the news tell of it
      bank     the chip bank's name, or 'default'

    A tournament also has entry, stack, levels, antelevel, payouts, added,
    players, max players, starts, schedule, late, reentries, countdown and wait.
    Voiding one refunds every entry.

    To make a table private, lock it:
      lock oak table = sit:perm(Gambler);watch:perm(Gambler)
    """

    key = "poker admin"

    def access(self, srcobj: Any, access_type: str = "cmd", *args: Any, **kwargs: Any) -> bool:
        if access_type == "cmd" and not admission.is_staff(srcobj):
            return False
        return bool(super().access(srcobj, access_type, *args, **kwargs))

    def perform(self, text: str) -> None:
        first, _, rest = text.partition(" ")
        word = first.lower()
        if not text:
            lines = say("version", version=__version__), mistakes.in_words()
            send(self.caller, "\n".join(filter(None, lines)))
        if word in _FOR_BANKERS and not admission.passes(self.caller, "BANKER_LOCK"):
            raise Refusal("not_banker", typed=word)
        if task := _FOR_STAFF.get(word) or _FOR_BANKERS.get(word):
            task(self.caller, rest)
        elif not text or matching(self.caller, text) or text.startswith("#"):
            settings.list_table(self.caller, staff.table_named(self.caller, text))
        else:
            raise Refusal("admin_usage", tasks=", ".join([*_FOR_STAFF, *_FOR_BANKERS]))
