"""Where a character's chips have lately come from and gone, for them or for staff."""

import re

from evennia.objects.objects import DefaultObject

from poker_plugin.store import statements
from poker_plugin.store.objects import find, name_of, name_of_id, visible_name
from poker_plugin.table.state import plain
from poker_plugin.text.catalogue import duration, say

_LOG_LINES = 15


def chip_log(bank: int, character: DefaultObject, you: bool = True) -> str:
    lines = [say("log", you=you, name=name_of(character), bank=name_of_id(bank))]
    for line in statements.last_lines(bank, character.id, _LOG_LINES):
        table = name_of(found) if line.table and (found := find(line.table)) else say("a_table")
        told = line.by and not (you and _is_disguised(line.by, character))
        by = say("log_by", by=plain(line.by)) if told else ""
        what = say(f"log_{line.kind}", table=table, note=plain(line.note), by=by)
        facts = {"ago": duration(line.age), "amount": line.amount, "balance": line.balance}
        lines.append(say("log_line", you=False, what=what, **facts))
    return "\n".join(lines if lines[1:] else [*lines, say("log_empty")])


def _is_disguised(signature: str, looker: DefaultObject) -> bool:
    """Staff sign the books with their character's key, which the game may hide from a player."""
    number = re.search(r" \(#([0-9]{1,9})[,)]", signature)
    staff = find(int(number[1])) if number else None
    return bool(staff and visible_name(staff, looker) != name_of(staff))
