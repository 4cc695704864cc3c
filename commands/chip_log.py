"""Where a character's chips have lately come from and gone, for them or for staff."""

from evennia.objects.objects import DefaultObject

from poker_plugin.store import statements
from poker_plugin.text.wording import duration, plain, say
from poker_plugin.typeclasses.world import find, name_of, name_of_id

_LOG_LINES = 15


def chip_log(bank: int, character: DefaultObject, you: bool = True) -> str:
    lines = [say("log", you=you, name=name_of(character), bank=name_of_id(bank))]
    for line in statements.last_lines(bank, character.id, _LOG_LINES):
        table = name_of(found) if line.table and (found := find(line.table)) else say("a_table")
        by = say("log_by", by=plain(line.by)) if line.by else ""
        what = say(f"log_{line.kind}", table=table, note=plain(line.note), by=by)
        facts = {"ago": duration(line.age), "amount": line.amount, "balance": line.balance}
        lines.append(say("log_line", you=False, what=what, **facts))
    return "\n".join(lines if lines[1:] else [*lines, say("log_empty")])
