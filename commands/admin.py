"""Running a table."""

from evennia.objects.models import ObjectDB

from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.finding import choose_table, matching, tables_near
from poker_plugin.engine.protocol import Refusal
from poker_plugin.games.house import MatchGame
from poker_plugin.store import banks
from poker_plugin.table.step import AnyStep
from poker_plugin.text.typed_settings import setting_named
from poker_plugin.text.wording import explain, plain, say
from poker_plugin.typeclasses import dealer, table_settings
from poker_plugin.typeclasses.bank import ChipBank
from poker_plugin.typeclasses.delivery import send
from poker_plugin.typeclasses.exporting import export
from poker_plugin.typeclasses.poker_table import PokerTable
from poker_plugin.typeclasses.world import name_of


class CmdAdmin(PokerCommand):
    """
    See or change a poker table's settings, or export its hands.

    Usage:
      poker admin [table]
      poker admin set [table] <setting> <value>
      poker admin export [table]

    'poker admin' lists the settings of a table's own game. Those of Hold'em:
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

    A change applies from the next hand, or the next match. To make a table
    private, lock it:
      lock oak table = sit:perm(Gambler);watch:perm(Gambler)

    'export' writes the table's recent hands to a file on the server: Hold'em as
    PHH, with only the cards that were turned up, and Pai Gow as a Session in CSV.
    """

    key = "poker admin"
    locks = "cmd:perm(Builder)"

    def perform(self, text: str) -> None:
        first, _, rest = text.partition(" ")
        if first.lower() == "export":
            export(choose_table(self.caller, rest, "poker admin export {}"), self.caller)
        elif first.lower() != "set":
            if text and not matching(self.caller, text):
                raise Refusal("admin_usage")
            self._list(choose_table(self.caller, text, "poker admin {}"))
        elif not rest or (matching(self.caller, rest) and not setting_named(rest, self._names())):
            self._list(choose_table(self.caller, rest, "poker admin {}"))
        else:
            self._set(*self._split(rest))

    def _names(self) -> list[str]:
        """The settings of all the tables here."""
        return [name for table in tables_near(self.caller) for name in table._voice.settings]

    def _split(self, text: str) -> tuple[str, str, str]:
        """A table's name, a setting and its value. The name may hold a word such as `limit`."""
        words, names = text.replace("=", " ").split(), self._names()
        spans = [(at, at + size) for size in (1, 2, 3) for at in range(len(words) - size + 1)]
        splits = [
            (" ".join(words[:start]), setting, " ".join(words[end:]))
            for start, end in sorted(spans)
            if (setting := setting_named(" ".join(words[start:end]), names))
        ]
        known = [each for each in splits if not each[0] or matching(self.caller, each[0])]
        if splits:
            return next((each for each in reversed(known) if each[2]), (known or splits)[0])
        named = [at for at in range(len(words)) if matching(self.caller, " ".join(words[:at]))]
        at = max(named, default=0)
        return " ".join(words[:at]), words[at] if words else text, ""

    def _set(self, name: str, word: str, typed: str) -> None:
        table = choose_table(self.caller, name, "poker admin set {} <setting> <value>")
        settings = table._voice.settings
        if not (setting := setting_named(word, settings)):
            raise Refusal("unknown_setting", typed=word, settings=", ".join(settings))
        values = settings[setting].parse(typed.removeprefix("to "))
        if setting == "bank":
            values = {"bank": None if typed.lower() == "default" else self._bank(typed)}
        table.configure(**values)
        when = "match" if isinstance(table._rules(), MatchGame) else "hand"
        facts = {"setting": setting, "value": self._values(table)[setting], "when": when}
        changed = say("setting_changed", you=False, table=name_of(table), **facts)
        send(self.caller, f"{changed}\n{table_settings.warning(table._rules())}".strip())

        def announce(step: AnyStep) -> None:
            for player in step.table.humans:
                if player.id != self.caller.id:
                    step.tell(player, "rules_changed", **facts)

        dealer.run(table, announce)

    def _list(self, table: PokerTable) -> None:
        values, settings = self._values(table), table._voice.settings
        width = max(map(len, values)) + 1
        lines = [say("settings", table=name_of(table))]
        for name, value in values.items():
            about = settings[name].about
            lines.append(f"  {name:<{width}} {value}{f'  ({about})' if about else ''}")
        try:
            lines.append(table_settings.warning(table_settings.checked(table)))
        except Refusal as refusal:
            lines.append(say("settings_ignored", reason=explain(refusal)))
        send(self.caller, "\n".join(filter(None, [*lines, say("how_to_set")])))

    def _values(self, table: PokerTable) -> dict[str, str]:
        bank = table.bank
        values = table_settings.values(table) | {"bank": bank and f"{name_of(bank)} (#{bank.id})"}
        return {name: plain(each.show(values)) for name, each in table._voice.settings.items()}

    def _bank(self, typed: str) -> ChipBank:
        candidates: list[ChipBank] = list(ObjectDB.objects.filter(id__in=banks.open_ids()))
        found = [
            bank for bank in candidates if typed.lower() in (name_of(bank).lower(), bank.dbref)
        ]
        if len(found) != 1:
            names = ", ".join(f"{name_of(bank)} ({bank.dbref})" for bank in candidates)
            raise Refusal("which_bank", typed=typed, banks=names)
        return found[0]
