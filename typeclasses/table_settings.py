"""A table's settings are Attributes, so that `examine`, prototypes and `spawn` work on them."""

from dataclasses import asdict, fields

from evennia.objects.objects import DefaultObject

from poker_plugin.engine.protocol import Refusal
from poker_plugin.table.rules import Rules
from poker_plugin.typeclasses.bank import ChipBank, default_bank

_DEFAULTS = asdict(Rules())
FIELDS = tuple(field.name for field in fields(Rules))


def add_defaults(table: DefaultObject) -> None:
    missing = [pair for pair in _DEFAULTS.items() if not table.attributes.has(pair[0])]
    table.attributes.batch_add(*missing)


def values(table: DefaultObject) -> dict[str, object]:
    """The Attributes as they are, which anyone with `set` may have made nonsense of."""
    return {name: table.attributes.get(name, default) for name, default in _DEFAULTS.items()}


def checked(table: DefaultObject, **changes: object) -> Rules:
    return Rules(**values(table) | changes)  # type: ignore[arg-type]  # Rules checks the types


def rules(table: DefaultObject, fallback: Rules) -> Rules:
    """The rules that the Attributes ask for, or the fallback while they make no sense."""
    try:
        return checked(table)
    except Refusal:
        return fallback


def bank(table: DefaultObject) -> int:
    named = table.attributes.get("bank")
    return int(named.id) if isinstance(named, ChipBank) else default_bank()
