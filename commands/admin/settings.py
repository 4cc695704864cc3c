"""Reading and changing the settings of a table or a bank."""

from collections.abc import Callable, Collection, Mapping

from evennia.objects.objects import DefaultObject

from poker_plugin.commands.admin import staff
from poker_plugin.commands.finding import banks_named, matching, tables_near
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import (
    cashier,
    exposure,
    mistakes,
    rivals,
    seating,
    table_settings,
    transaction,
)
from poker_plugin.runtime.delivery import send
from poker_plugin.store import banks, games
from poker_plugin.store.objects import find, name_of
from poker_plugin.table.state import plain
from poker_plugin.text.catalogue import explain, in_use, listing, say, speaking
from poker_plugin.text.settings import TypedSetting, setting_named, typed_settings
from poker_plugin.typeclasses.tables import PokerTable

_BANK_SETTINGS = typed_settings(cashier.BankSettings)
_LONGEST_NAME = 8  # words; each guess at one is a search
_BANK = TypedSetting("bank", {}, "<a chip bank's name>")  # an object, and so in no schema
_EXPOSING = {"bots", "roster", "bank", "big_blind"}  # these change what computer players can lose
_THEME = TypedSetting("theme", {}, "pirate")
_LISTED = TypedSetting("listed", {}, "off")


def set_table(caller: DefaultObject, text: str) -> None:
    def is_table(name: str) -> bool:
        return (name.startswith("#") and " " not in name) or bool(matching(caller, name))

    remote = games.installed().values() if text.startswith("#") else ()
    voices = [
        *(seating.kind_at(table).voice for table in tables_near(caller)),
        *(kind.voice for kind in remote),
    ]
    names = [name for voice in voices for name in (*voice.settings, *table_settings.EXTRAS)]
    if not text or (is_table(text) and not setting_named(text, names)):
        list_table(caller, staff.table_named(caller, text))
        return
    name, word, typed = _split(text, names, is_table)
    table = staff.table_named(caller, name, "set {} <setting> <value>")
    setting = _setting(word, _settings(table))
    if setting is _BANK and typed:
        named = typed.lower() != "default"
        bank = staff.bank_named(caller, typed, "poker admin set bank {}") if named else None
        values: dict[str, object] = {"bank": bank}
    elif setting in (_THEME, _LISTED) and typed:
        values = {setting.name: typed}
    else:
        values = setting.parse(typed)
    present = transaction.load(table).table.humans
    table.configure(**values)
    voice, shown = seating.kind_at(table).voice, _values(table)
    facts = {"setting": setting.name, "value": shown[setting.name], "when": voice.unit}
    staff.record(caller, f"set {setting.name} to {facts['value']} at table {table.dbref}")
    reset = [
        say("setting_and_value", setting=name, value=shown[name])
        for name, each in voice.settings.items()
        if each.fields.keys() & table_settings.implied(table, values).keys()
    ]
    also = f" {say('rules_also_changed', settings=listing(reset, 'and'))}" if reset else ""
    changed = say("setting_changed", you=False, table=name_of(table), **facts) + also
    warning = mistakes.of_table(table) or voice.warning(seating.next_rules(table), in_use())
    exposed = exposure.of_bots(table) if values.keys() & _EXPOSING else ""
    send(caller, "\n".join(filter(None, (changed, warning, exposed))))
    for player in present:
        if player.id != caller.id and (character := find(player.id)):
            with speaking(rivals.words_for(character, table)):
                when = {"when": in_use().term(voice.unit)}
                send(character, say("rules_changed", you=False, **facts | when) + also)


def list_table(caller: DefaultObject, table: PokerTable) -> None:
    lines = _listed(name_of(table), _values(table), _settings(table))
    warning = seating.kind_at(table).voice.warning(seating.next_rules(table), in_use())
    lines.append(mistakes.of_table(table) or warning)
    send(caller, "\n".join(filter(None, [*lines, say("how_to_set")])))


def set_bank(caller: DefaultObject, text: str) -> None:
    def is_bank(name: str) -> bool:
        return bool(banks_named(caller, banks.open_ids(), name))

    lists = not text or is_bank(text)
    name, word, typed = (text, "", "") if lists else _split(text, _BANK_SETTINGS, is_bank)
    bank = staff.bank_named(caller, name, "poker admin bank {}")
    if not lists:
        setting = _setting(word, _BANK_SETTINGS)
        if not typed:
            raise Refusal("bank_usage")
        bank.configure(**setting.parse(typed))
        staff.record(caller, f"set {setting.name} to {plain(typed)} at bank {bank.dbref}")
    good, faults = cashier.read_settings(bank.id)
    rules = good | dict.fromkeys(faults, "?")
    rules["money"] = banks.money(bank.id) or rules["money"]
    values = {name: each.show(rules) for name, each in _BANK_SETTINGS.items()}
    lines = _listed(f"{name_of(bank)} ({bank.dbref})", values, _BANK_SETTINGS)
    if mistake := mistakes.of_bank(bank):
        lines.append(mistake)
    if banks.money(bank.id) and not faults:
        lines.append(say("purse_holds", purse=cashier.purse(bank.id)))
    send(caller, "\n".join([*lines, explain(Refusal("bank_usage"))]))


def _split(
    text: str, names: Collection[str], exists: Callable[[str], bool]
) -> tuple[str, str, str]:
    """An object's name, a setting and its value. The name may hold a word such as `limit`."""
    words = text.replace("=", " ").split()
    spans = [(at, at + size) for size in (1, 2, 3) for at in range(len(words) - size + 1)]
    splits = [
        (" ".join(words[:start]), setting, " ".join(words[end:]).removeprefix("to "))
        for start, end in sorted(spans)
        if (setting := setting_named(" ".join(words[start:end]), names))
    ]
    known = [
        each
        for each in splits
        if not each[0] or (each[0].count(" ") < _LONGEST_NAME and exists(each[0]))
    ]
    if splits:
        return next((each for each in reversed(known) if each[2]), (known or splits)[0])
    at = max(
        (at for at in range(1, min(len(words), _LONGEST_NAME)) if exists(" ".join(words[:at]))),
        default=0,
    )
    return " ".join(words[:at]), words[at] if words else text, ""


def _setting(word: str, settings: Mapping[str, TypedSetting]) -> TypedSetting:
    if not (name := setting_named(word, settings)):
        raise Refusal("unknown_setting", typed=word, settings=", ".join(settings))
    return settings[name]


def _listed(
    title: str, values: Mapping[str, str], settings: Mapping[str, TypedSetting]
) -> list[str]:
    width, lines = max(map(len, values)) + 1, [say("settings", table=title)]
    for name, value in values.items():
        about = settings[name].about
        lines.append(f"  {name:<{width}} {value}{f'  ({about})' if about else ''}")
    return lines


def _settings(table: PokerTable) -> dict[str, TypedSetting]:
    extras = {each.name: each for each in (_LISTED, _THEME, _BANK)}
    return {**seating.kind_at(table).voice.settings, **extras}


def _values(table: PokerTable) -> dict[str, str]:
    bank, values = table.bank, table_settings.values(table)
    shown = {name: plain(each.show(values)) for name, each in _settings(table).items()}
    return shown | {
        _LISTED.name: "on" if table_settings.is_listed(table) else "off",
        _THEME.name: plain(str(table.db.theme or "none")),
        _BANK.name: f"{name_of(bank)} (#{bank.id})" if bank else plain(str(table.db.bank or "?")),
    }
