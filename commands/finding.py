"""Working out which table or bank a command means."""

import re
from collections.abc import Collection, Sequence

from evennia.objects.objects import DefaultObject

from poker_plugin.engine.protocol import Refusal
from poker_plugin.store import games
from poker_plugin.text.wording import listing
from poker_plugin.typeclasses import dealer
from poker_plugin.typeclasses.bank import ChipBank
from poker_plugin.typeclasses.poker_table import PokerTable, table_of
from poker_plugin.typeclasses.world import name_of, name_of_id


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
    """The tables that the text names: in full, by an alias, or by the start of any words."""
    tables = labels(tables_near(caller))
    wanted = typed.lower().strip("\"'")
    for name in (
        wanted,
        wanted.removeprefix("the "),
        wanted.removeprefix("the ").removesuffix(" table"),
    ):
        exact = [
            t for label, t in tables.items() if name in (label.lower(), t.dbref, *t.aliases.all())
        ]
        partial = [t for label, t in tables.items() if _starts_words(name, label.lower())]
        if exact or partial:
            return exact or partial
    return list(tables.values()) if wanted.removeprefix("the ") == "table" else []


def choose_table(caller: DefaultObject, typed: str, example: str) -> PokerTable:
    """The table named, or else the caller's own, or else the only one here."""
    if not typed and (own := table_of(caller)):
        return own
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


def banks_near(caller: DefaultObject) -> dict[int, int]:
    """The banks that are here or serve a table here, with the least that it takes to sit down."""
    buy_ins: dict[int, list[int]] = {bank.id: [] for bank in nearby(caller, ChipBank)}
    for table in tables_near(caller):
        with table._contained():
            buy_ins.setdefault(dealer.load(table).bank, []).append(table._rules().min_buy_in)
    return {bank: min(filter(None, each), default=1) for bank, each in buy_ins.items()}


def split_bank(text: str) -> tuple[str, str]:
    """What comes before `at`, and the bank's name after it."""
    before, *after = re.split(r"(?i)(?:^|\s)at\s", text, maxsplit=1)
    return before.strip(), "".join(after).strip()


def banks_named(banks: Collection[int], typed: str) -> list[int]:
    wanted = typed.lower().strip("\"'")
    names = {bank: name_of_id(bank).lower() for bank in banks}
    exact = [bank for bank, name in names.items() if wanted in (name, f"#{bank}")]
    wanted = wanted.removeprefix("the ")
    return exact or [bank for bank, name in names.items() if _starts_words(wanted, name)]


def choose_bank(banks: Collection[int], typed: str, example: str) -> int:
    """The one of these that is named, or else the only one."""
    if not banks:
        raise Refusal("no_table_here")
    found = banks_named(banks, typed) if typed else list(banks)
    if len(found) == 1:
        return found[0]
    names = listing([f"{name_of_id(bank)} (#{bank})" for bank in found or banks], "or")
    if not found:
        raise Refusal("no_such_bank", typed=typed, banks=names)
    raise Refusal("which_bank", banks=names, example=example.format(f"#{found[0]}"))


def _starts_words(typed: str, name: str) -> bool:
    """Whether each typed word starts a word of the name, in order."""
    words = iter(name.split())
    starts = typed.split()
    return bool(starts) and all(any(word.startswith(each) for word in words) for each in starts)
