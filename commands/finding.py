"""Working out which table a command means."""

from collections.abc import Sequence

from evennia.objects.objects import DefaultObject

from poker_plugin.engine.protocol import Refusal
from poker_plugin.store import games
from poker_plugin.text.wording import listing
from poker_plugin.typeclasses.poker_table import PokerTable, table_of
from poker_plugin.typeclasses.world import name_of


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


def _starts_words(typed: str, name: str) -> bool:
    """Whether each typed word starts a word of the name, in order."""
    words = iter(name.split())
    starts = typed.split()
    return bool(starts) and all(any(word.startswith(each) for word in words) for each in starts)
