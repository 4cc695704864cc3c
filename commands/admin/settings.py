"""Reading and changing the settings of a table or a bank."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict

from evennia.objects.objects import DefaultObject

from poker_plugin.commands.admin import staff
from poker_plugin.commands.finding import banks_named, matching, tables_near
from poker_plugin.engine.protocol import Refusal
from poker_plugin.games.house import MatchGame
from poker_plugin.store import banks, games
from poker_plugin.text.typed_settings import BANK, Setting, setting_named, settings_of
from poker_plugin.text.wording import explain, plain, say
from poker_plugin.typeclasses import bank_settings, cashier, dealer, table_settings
from poker_plugin.typeclasses.delivery import send
from poker_plugin.typeclasses.poker_table import PokerTable
from poker_plugin.typeclasses.world import find, name_of

_BANK_SETTINGS = {n: s for n, s in settings_of(bank_settings.BankRules).items() if s is not BANK}


def set_table(caller: DefaultObject, text: str) -> None:
    def is_table(name: str) -> bool:
        return (name.startswith("#") and " " not in name) or bool(matching(caller, name))

    remote = games.installed().values() if text.startswith("#") else ()
    voices = [*(table._voice for table in tables_near(caller)), *(kind.voice for kind in remote)]
    names = [name for voice in voices for name in voice.settings]
    if not text or (is_table(text) and not setting_named(text, names)):
        list_table(caller, staff.table_named(caller, text))
        return
    name, word, typed = _split(text, names, is_table)
    table = staff.table_named(caller, name, "set {} <setting> <value>")
    setting = _setting(word, table._voice.settings)
    values = setting.parse(typed)
    if setting is BANK:
        named = typed.lower() != "default"
        values = {
            "bank": staff.bank_named(caller, typed, "poker admin set bank {}") if named else None
        }
    present = dealer.load(table).table.humans
    table.configure(**values)
    when = "match" if isinstance(table._rules(), MatchGame) else "hand"
    when = "tournament" if table.game == "tournament" else when
    facts = {"setting": setting.name, "value": _values(table)[setting.name], "when": when}
    staff.record(caller, f"set {setting.name} to {facts['value']} at table {table.dbref}")
    changed = say("setting_changed", you=False, table=name_of(table), **facts)
    send(caller, f"{changed}\n{table_settings.warning(table._rules())}".strip())
    for player in present:
        if player.id != caller.id and (character := find(player.id)):
            send(character, say("rules_changed", you=False, **facts))


def list_table(caller: DefaultObject, table: PokerTable) -> None:
    lines = _listed(name_of(table), _values(table), table._voice.settings)
    try:
        lines.append(table_settings.warning(table_settings.checked(table)))
    except Refusal as refusal:
        lines.append(say("settings_ignored", reason=explain(refusal)))
    send(caller, "\n".join(filter(None, [*lines, say("how_to_set")])))


def set_bank(caller: DefaultObject, text: str) -> None:
    def is_bank(name: str) -> bool:
        return bool(banks_named(banks.open_ids(), name))

    listing = not text or is_bank(text)
    name, word, typed = (text, "", "") if listing else _split(text, _BANK_SETTINGS, is_bank)
    bank = staff.bank_named(caller, name, "poker admin bank {}")
    if not listing:
        setting = _setting(word, _BANK_SETTINGS)
        if not typed:
            raise Refusal("bank_usage")
        bank.configure(**setting.parse(typed))
        staff.record(caller, f"set {setting.name} to {plain(typed)} at bank {bank.dbref}")
    rules = asdict(bank_settings.rules(bank.id)) | {"money": cashier.money(bank.id)}
    values = {name: each.show(rules) for name, each in _BANK_SETTINGS.items()}
    lines = _listed(f"{name_of(bank)} ({bank.dbref})", values, _BANK_SETTINGS)
    if banks.money(bank.id):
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
    known = [each for each in splits if not each[0] or exists(each[0])]
    if splits:
        return next((each for each in reversed(known) if each[2]), (known or splits)[0])
    at = max((at for at in range(1, len(words)) if exists(" ".join(words[:at]))), default=0)
    return " ".join(words[:at]), words[at] if words else text, ""


def _setting(word: str, settings: Mapping[str, Setting]) -> Setting:
    if not (name := setting_named(word, settings)):
        raise Refusal("unknown_setting", typed=word, settings=", ".join(settings))
    return settings[name]


def _listed(title: str, values: Mapping[str, str], settings: Mapping[str, Setting]) -> list[str]:
    width, lines = max(map(len, values)) + 1, [say("settings", table=title)]
    for name, value in values.items():
        about = settings[name].about
        lines.append(f"  {name:<{width}} {value}{f'  ({about})' if about else ''}")
    return lines


def _values(table: PokerTable) -> dict[str, str]:
    bank = table.bank
    values = table_settings.values(table) | {"bank": bank and f"{name_of(bank)} (#{bank.id})"}
    return {name: plain(each.show(values)) for name, each in table._voice.settings.items()}
