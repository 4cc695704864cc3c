"""Running a table."""

import re

from evennia.objects.models import ObjectDB

from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.finding import choose_table, matching
from poker_plugin.engine.protocol import Refusal
from poker_plugin.store import banks
from poker_plugin.table.step import Step
from poker_plugin.text.typed_settings import SETTINGS, format_setting, parse_setting, setting_named
from poker_plugin.text.wording import explain, plain, say
from poker_plugin.typeclasses import dealer, table_settings
from poker_plugin.typeclasses.bank import ChipBank
from poker_plugin.typeclasses.delivery import send
from poker_plugin.typeclasses.exporting import export
from poker_plugin.typeclasses.tables import HoldemTable
from poker_plugin.typeclasses.world import name_of

_NAMES = ", ".join(SETTINGS)


class CmdAdmin(PokerCommand):
    """
    See or change a poker table's settings, or export its hands.

    Usage:
      poker admin [table]
      poker admin set [table] <setting> <value>
      poker admin export [table]

    Settings:
      limit   no-limit, pot-limit or fixed-limit
      blinds  small and big, such as 5/10
      ante    paid by everyone in every hand; 0 for none
      buyin   the least and the most, such as 200-2000
      seats   2 to 10
      clock   seconds for a turn, 5 to 600
      raises  the most raises in a round of fixed-limit
      bots    computer players who join a person; 0 for none
      odds    on or off: whether players may use 'poker odds'
      bank    the chip bank's name, or 'default'

    A change applies from the next hand. To make a table private, lock it:
      lock oak table = sit:perm(Gambler);watch:perm(Gambler)

    'export' writes the table's recent hands to a PHH file on the server, with
    only the cards that were turned up.
    """

    key = "poker admin"
    locks = "cmd:perm(Builder)"

    def perform(self, text: str) -> None:
        first, _, rest = text.partition(" ")
        if first.lower() == "export":
            export(choose_table(self.caller, rest, "poker admin export {}"), self.caller)
        elif first.lower() != "set":
            if text and not matching(self.caller, text):
                raise Refusal("admin_usage", settings=_NAMES)
            self._list(choose_table(self.caller, text, "poker admin {}"))
        elif not rest or (matching(self.caller, rest) and not setting_named(rest)):
            self._list(choose_table(self.caller, rest, "poker admin {}"))
        else:
            self._set(*self._split(rest))

    def _split(self, text: str) -> tuple[str, str, str]:
        """A table's name, a setting and its value. The name may hold a word such as `limit`."""
        words = re.sub(r"(?i)\bbuy in\b", "buyin", text.replace("=", " ")).split()
        splits = [
            (" ".join(words[:at]), setting, " ".join(words[at + 1 :]))
            for at, word in enumerate(words)
            if (setting := setting_named(word))
        ]
        known = [each for each in splits if not each[0] or matching(self.caller, each[0])]
        if splits:
            return next((each for each in reversed(known) if each[2]), (known or splits)[0])
        named = [at for at in range(len(words)) if matching(self.caller, " ".join(words[:at]))]
        raise Refusal(
            "unknown_setting",
            typed=words[max(named, default=0)] if words else text,
            settings=_NAMES,
        )

    def _set(self, name: str, setting: str, typed: str) -> None:
        table = choose_table(self.caller, name, f"poker admin set {{}} {setting} ...")
        values = parse_setting(setting, typed.removeprefix("to "))
        if setting == "bank":
            values = {"bank": None if typed.lower() == "default" else self._bank(typed)}
        table.configure(**values)
        value = self._values(table)[setting]
        send(
            self.caller, say("setting_changed", table=name_of(table), setting=setting, value=value)
        )

        def announce(step: Step) -> None:
            for player in step.table.humans:
                if player.id != self.caller.id:
                    step.tell(player, "rules_changed", setting=setting, value=value)

        dealer.run(table, announce)

    def _list(self, table: HoldemTable) -> None:
        lines = [say("settings", table=name_of(table))]
        lines += [f"  {name:<7} {value}" for name, value in self._values(table).items()]
        try:
            table_settings.checked(table)
        except Refusal as refusal:
            lines.append(say("settings_ignored", reason=explain(refusal)))
        send(self.caller, "\n".join([*lines, say("how_to_set")]))

    def _values(self, table: HoldemTable) -> dict[str, str]:
        bank = table.bank
        values = table_settings.values(table) | {"bank": bank and f"{name_of(bank)} (#{bank.id})"}
        return {name: plain(format_setting(name, values)) for name in SETTINGS}

    def _bank(self, typed: str) -> ChipBank:
        candidates: list[ChipBank] = list(ObjectDB.objects.filter(id__in=banks.open_ids()))
        found = [
            bank for bank in candidates if typed.lower() in (name_of(bank).lower(), bank.dbref)
        ]
        if len(found) != 1:
            names = ", ".join(f"{name_of(bank)} ({bank.dbref})" for bank in candidates)
            raise Refusal("which_bank", typed=typed, banks=names)
        return found[0]
