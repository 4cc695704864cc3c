"""Where a character's chips have lately come from and gone, for them or for staff."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from evennia.accounts.models import AccountDB
from evennia.objects.objects import DefaultObject

from poker_plugin.runtime import names
from poker_plugin.store import hands, passings, statements
from poker_plugin.store.objects import (
    find,
    find_table,
    name_of,
    name_of_id,
    owners_of,
    plain_name,
    visible_name,
)
from poker_plugin.store.passings import Passing
from poker_plugin.table.state import Player, plain
from poker_plugin.text.catalogue import duration, listing, say

_LOG_LINES, _WINNERS = 15, 5


def chip_log(bank: int, character: DefaultObject, you: bool = True) -> str:
    lines = [say("log", you=you, name=name_of(character), bank=name_of_id(bank))]
    movements = statements.last_lines(bank, character.id, _LOG_LINES)
    for line in movements:
        table = name_of(found) if line.table and (found := find(line.table)) else say("a_table")
        told = line.by and not (you and _is_disguised(line.by, character))
        by = say("log_by", by=plain(line.by)) if told else ""
        what = say(f"log_{line.kind}", table=table, note=plain(line.note), by=by)
        facts = {"ago": duration(line.age), "amount": line.amount, "balance": line.balance}
        lines.append(say("log_line", you=False, what=what, **facts))
    if losses := _losses(bank, character, {line.table for line in movements}, you):
        lines.append(say("log_lost", losses=listing(losses, "and")))
    return "\n".join(lines if lines[1:] else [*lines, say("log_empty")])


def _losses(bank: int, character: DefaultObject, tables: Collection[int], you: bool) -> list[str]:
    """Staff get characters' keys. A player gets the names that the hands were played under."""
    passed = passings.lately(bank, character.id, tables)
    seen = _as_seen(passed) if you else {}
    lost: dict[tuple[int, Player], float] = defaultdict(float)
    for loser, winner, chips, table, hand in passed:
        other, chips = (winner, chips) if loser == character.id else (loser, -chips)
        if player := seen.get((table, hand, other)) if you else Player(other, ""):
            lost[table * you, player] += chips
    by_name: dict[str, float] = defaultdict(float)
    for (table, player), chips in lost.items():
        by_name[_name(table, player, character) if you else with_account(player.id)] += chips
    most = sorted([(-round(chips), name) for name, chips in by_name.items()])[:_WINNERS]
    return [say("log_lost_to", amount=-chips, name=name) for chips, name in most if chips < 0]


def with_account(character_id: int) -> str:
    character = find(character_id)
    owner = AccountDB.objects.filter(id__in=owners_of(character)[:1] if character else ()).first()
    name = name_of_id(character_id)
    return say("name_with_account", name=name, account=plain_name(owner.key)) if owner else name


def _as_seen(passed: Sequence[Passing]) -> dict[tuple[int, int, int], Player]:
    """By table, hand and character."""
    return {
        (table, number, each.id): Player(each.id, each.name, seen=each.seen)
        for table in {each.table for each in passed}
        for number, dealt in hands.players(table, {each.hand for each in passed}).items()
        for each in dealt
    }


def _name(table_id: int, player: Player, looker: DefaultObject) -> str:
    table = find_table(table_id)
    return (table and names.recorded(table, player, looker)) or say("name_unknown")


def _is_disguised(signature: str, looker: DefaultObject) -> bool:
    """Staff sign the books with their character's key, which the game may hide from a player."""
    number = re.search(r" \(#([0-9]{1,9})[,)]", signature)
    staff = find(int(number[1])) if number else None
    return bool(staff and visible_name(staff, looker) != name_of(staff))
