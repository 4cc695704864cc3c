"""Working out which table or bank a command means."""

import re
from collections.abc import Collection, Sequence
from typing import cast

from evennia.objects.objects import DefaultObject
from evennia.utils.utils import make_iter

from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import seating, transaction
from poker_plugin.store import games
from poker_plugin.store.objects import find, missed_by_search, name_of, name_of_id
from poker_plugin.text.catalogue import listing
from poker_plugin.typeclasses.bank import ChipBank
from poker_plugin.typeclasses.tables import PokerTable, table_of

_PART = re.compile(r"(?i)(?:(.*?) )??(?:table )?([0-9]{1,3})")


def nearby(caller: DefaultObject, kind: type[DefaultObject]) -> list[DefaultObject]:
    """The objects of a kind that the caller can see in the room, or is carrying."""
    things = [*(caller.location.contents if caller.location else ()), *caller.contents]
    found = [
        obj for obj in things if isinstance(obj, kind) and obj.access(caller, "view", default=True)
    ]
    return sorted(found, key=lambda obj: obj.id)


def tables_near(caller: DefaultObject) -> list[PokerTable]:
    """But for any whose game is not installed."""
    return [table for table in nearby(caller, PokerTable) if table.game in games.installed()]


def labels(tables: Sequence[PokerTable]) -> dict[str, PokerTable]:
    """Each table by what to type for it: its name, numbered as Evennia does if it is shared."""
    names = [name_of(table).lower() for table in tables]
    return {
        name_of(table) + (f"-{names[: at + 1].count(name)}" if names.count(name) > 1 else ""): table
        for at, (name, table) in enumerate(zip(names, tables, strict=True))
    }


def matching(caller: DefaultObject, typed: str) -> list[PokerTable]:
    """The tables that the text names: by a label of ours, or else to the game's own search."""
    tables = labels(tables_near(caller))
    wanted = typed.lower().strip("\"'")
    bare = wanted.removeprefix("the ")
    for name in dict.fromkeys((wanted, bare, bare.removesuffix(" table"))):
        labelled = [table for label, table in tables.items() if name == label.lower()]
        if found := labelled or _search(caller, name, [*tables.values()]):
            return found
    return list(tables.values()) if bare == "table" else []


def longest_name(caller: DefaultObject) -> int:
    """The most words that could name a table here, so that a long line costs no more searches."""
    names = [name for table in tables_near(caller) for name in (table.key, *table.aliases.all())]
    return 3 + max([len(name.split()) for name in names], default=0)


def choose_table(caller: DefaultObject, typed: str, example: str) -> PokerTable:
    """The table named, or else the caller's own, or else the only one here."""
    if not typed and (own := table_of(caller)):
        return cast(PokerTable, own)
    tables = labels(tables_near(caller))
    if not tables:
        raise Refusal("no_table_here")
    found = matching(caller, typed) if typed else list(tables.values())
    if len(found) == 1:
        return found[0]
    if not found:
        raise Refusal("unknown_table", typed=typed, tables=listing(list(tables), "or"))
    names = [label for label, table in tables.items() if table in found]
    raise Refusal("which_table", tables=listing(names, "or"), example=example.format(names[0]))


def choose_part(caller: DefaultObject, typed: str, example: str) -> tuple[PokerTable, int | None]:
    """A table, and which of a tournament's tables if a number follows, as in `pine table 3`."""
    which = _PART.fullmatch(typed)
    if not which or matching(caller, typed):
        return choose_table(caller, typed, example), None
    several = [table for table in tables_near(caller) if transaction.load(table).rows]
    named = matching(caller, which[1]) if which[1] else several
    if not any(table in several for table in named):
        return choose_table(caller, typed, example), None
    table = named[0] if len(named) == 1 else choose_table(caller, which[1] or "", example)
    if (part := int(which[2]) - 1) not in (rows := transaction.load(table).rows):
        numbers = listing([str(each + 1) for each in rows or (0,)], "or")
        raise Refusal("no_such_part", number=part + 1, numbers=numbers)
    return table, part


def banks_near(caller: DefaultObject) -> dict[int, int]:
    """The banks that are here or serve a table here, with the least that it takes to sit down."""
    buy_ins: dict[int, list[int]] = {bank.id: [] for bank in nearby(caller, ChipBank)}
    for table in tables_near(caller):
        with transaction.contained(table):
            if bank := table.bank:
                buy_ins.setdefault(bank.id, []).append(seating.next_rules(table).min_buy_in)
    return {bank: min(filter(None, each), default=1) for bank, each in buy_ins.items()}


def split_bank(text: str) -> tuple[str, str]:
    """What comes before `at`, and the bank's name after it."""
    before, *after = re.split(r"(?i)(?:^|\s)at\s", text, maxsplit=1)
    return before.strip(), "".join(after).strip()


def banks_named(caller: DefaultObject, banks: Collection[int], typed: str) -> list[int]:
    wanted, objects = typed.lower().strip("\"'"), [*filter(None, map(find, banks))]
    found = _search(caller, wanted, objects) or _search(
        caller, wanted.removeprefix("the "), objects
    )
    return [bank.id for bank in found]


def choose_bank(caller: DefaultObject, banks: Collection[int], typed: str, example: str) -> int:
    """The one of these that is named, or else the only one."""
    if not banks:
        raise Refusal("no_table_here")
    found = banks_named(caller, banks, typed) if typed else list(banks)
    if len(found) == 1:
        return found[0]
    names = listing([f"{name_of_id(bank)} (#{bank})" for bank in found or banks], "or")
    if not found:
        raise Refusal("no_such_bank", typed=typed, banks=names)
    raise Refusal("which_bank", banks=names, example=example.format(f"#{found[0]}"))


def _search(caller: DefaultObject, text: str, among: list[DefaultObject]) -> list[DefaultObject]:
    """Our messages give objects' numbers, so anyone may type one, whatever the search allows."""
    if text.startswith("#") or not text or not among:
        return [obj for obj in among if obj.dbref == text]
    if more := re.search(r"-[0-9]+ .*", text):  # Evennia would read `oak-2 50` as `oak-2`
        among = [obj for obj in among if more[0] in obj.key.lower()]
    found = make_iter(caller.search(text, candidates=among, quiet=True) if among else [])
    return [obj for obj in among if obj in found] or missed_by_search(text, among)
