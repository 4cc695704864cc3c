"""What is in the room."""

from poker_plugin.commands.banking import chip_counts
from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.finding import labels, tables_near
from poker_plugin.runtime import seating
from poker_plugin.runtime.delivery import send
from poker_plugin.store.objects import name_of
from poker_plugin.text.catalogue import in_use, say
from poker_plugin.typeclasses.tables import table_of


class CmdTables(PokerCommand):
    """
    See the poker tables here, and your chips.

    Usage:
      poker tables

    'poker' by itself does the same, unless this game has another use for it.
    """

    key = "poker tables"
    limited = True

    def perform(self, text: str) -> None:
        self.take_nothing(text)
        tables = labels(tables_near(self.caller))
        lines = [say("tables_here" if tables else "no_tables")]
        for label, table in tables.items():
            summary = seating.summary(table, self.caller)
            lines.append(say("table_line", table=label, summary=summary))
        lines += chip_counts(self.caller)
        if own := table_of(self.caller):
            lines.append(say("how_to_go_on", table=name_of(own)))
        elif tables:
            ways = {"sit": in_use().typed("sit"), "watch": in_use().word("poker watch")}
            if len(tables) > 1:
                ways = {way: say("command_with_table", command=ways[way]) for way in ways}
            lines.append(say("how_to_start", you=False, **ways))
        else:
            lines.append(say("see_list"))
        send(self.caller, "\n".join(lines))
