"""Adding and removing a table's computer players."""

import re
from collections.abc import Sequence

from evennia.objects.objects import DefaultExit, DefaultObject
from evennia.utils import logger

from poker_plugin.commands.admin import staff
from poker_plugin.commands.finding import longest_name, matching, tables_near
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import exposure, policies, seating, table_settings, verbs
from poker_plugin.runtime.delivery import send
from poker_plugin.store.objects import name_of, owners_of
from poker_plugin.table.poker.roster import LONGEST_NAME, Bot, named_apart
from poker_plugin.table.poker.rules import PokerRules
from poker_plugin.table.state import plain
from poker_plugin.text.catalogue import listing, say
from poker_plugin.typeclasses.furniture import PokerFurniture
from poker_plugin.typeclasses.tables import PokerTable, table_of

_USUAL_LEVEL = "regular"
_WHO = re.compile(r"(?i)(.*?) ?(?:(?<!\S)(named|called|as)(?!\S)|(=)) ?(.*)")
_LINKS = ("to", "at", "from")


def manage(caller: DefaultObject, text: str) -> None:
    word, _, rest = text.partition(" ")
    if word.lower() == "add":
        _add(caller, rest)
    elif word.lower() in ("remove", "delete", "del"):
        _remove(caller, rest)
    else:
        _list(caller, rest if word.lower() == "list" else text)


def _add(caller: DefaultObject, text: str) -> None:
    who = _WHO.fullmatch(text)
    table, words = _table_among(caller, (who[1] if who else text).split(), "add")
    rules, present = _rules(table)
    level, *name = _level_first(words[1:] if words[:1] in (["a"], ["an"]) else words)
    if who and (name or not who[4]):
        raise Refusal("bot_usage")
    if who and (who[2] or "").lower() == "as":
        npc = _npc(table, who[4])
        bot = Bot(level, name_of(npc), npc.id)
    else:
        bot = Bot(level, _checked_name(who[4] if who else " ".join(name)))
    if any(each.name.lower() == bot.name.lower() or 0 < each.npc == bot.npc for each in present):
        raise Refusal("bot_name_taken", table=name_of(table), name=bot.name)
    _check_loads(level)
    if len(present) + 1 >= rules.seats:
        raise Refusal("too_many_bots", bots=len(present) + 1, seats=rules.seats)
    bot = named_apart([*map(str, present), str(bot)])[-1]
    table.configure(roster=[*rules.roster, str(bot)])
    staff.record(caller, f"added the computer player {bot} to table {table.dbref}")
    added = say(_news(table, "bot_added"), name=bot.name, level=level, table=name_of(table))
    send(caller, f"{added}\n{exposure.of_bots(table)}".strip())


def _remove(caller: DefaultObject, text: str) -> None:
    if _names_a_bot(caller, text):  # though it may be part of a table's name too
        table, words = staff.table_named(caller, "", "bot remove {} <name>"), text.split()
    else:
        table, words = _table_among(caller, text.split(), "remove")
    typed, (_, present) = " ".join(words).lower().removesuffix(" (bot)"), _rules(table)
    if not present:
        raise Refusal("no_bots", table=name_of(table))
    named = [bot for bot in present if typed in (bot.name.lower(), f"#{bot.npc}")]
    starts = [bot for bot in present if re.search(rf"\b{re.escape(typed)}", bot.name.lower())]
    last_of_level = [bot for bot in present if typed in (bot.level, "")][-1:]
    going = present if typed == "all" else named or last_of_level or starts
    if len(going) != 1 and typed != "all":
        raise Refusal("which_bot", names=", ".join(bot.name for bot in present))
    table.configure(roster=[str(bot) for bot in present if bot not in going], bots=0)
    names = listing([bot.name for bot in going], "and")
    staff.record(caller, f"removed the computer players {names} from table {table.dbref}")
    send(caller, say(_news(table, "bots_removed"), names=names, table=name_of(table)))


def _list(caller: DefaultObject, text: str) -> None:
    table, words = _table_among(caller, text.split(), "list")
    if words:
        raise Refusal("bot_usage")
    _, present = _rules(table)
    lines = [say("bots_at" if present else "no_bots_at", table=name_of(table))]
    for level, name, npc in present:
        note = say("bot_npc", number=npc) if npc else ""
        lines.append(say("bot_line", name=name, level=level, npc=note))
    lines.append(say("how_to_add_bots", levels=listing(policies.levels(), "and")))
    send(caller, "\n".join(lines))


def _news(table: PokerTable, key: str) -> str:
    return f"{key}_tournament" if seating.kind_at(table).voice.unit == "tournament" else key


def _rules(table: PokerTable) -> tuple[PokerRules, list[Bot]]:
    """The table's own settings, and all of its computer players, those of absent NPCs too."""
    if "roster" not in table_settings.defaults(table):
        raise Refusal("bot_wrong_game", table=name_of(table))
    rules = table_settings.checked(table)
    return rules, named_apart(rules.roster, rules.bots)


def _names_a_bot(caller: DefaultObject, typed: str) -> bool:
    tables = [each for each in tables_near(caller) if "roster" in table_settings.defaults(each)]
    rules = [seating.next_rules(table) for table in tables]
    names = [bot.name for each in rules for bot in named_apart(each.roster, each.bots)]
    return typed.lower() in map(str.lower, names)


def _table_among(
    caller: DefaultObject, words: list[str], task: str
) -> tuple[PokerTable, list[str]]:
    """The table that the first or last words name, and the other words."""
    for length in range(min(len(words), longest_name(caller)), 0, -1):
        for name, rest in ((words[:length], words[length:]), (words[-length:], words[:-length])):
            typed = " ".join(name[name[0].lower() in _LINKS :])
            if typed.lower() not in (*policies.levels(), "a", "all") and _is_table(caller, typed):
                rest = rest[:-1] if rest and rest[-1].lower() in _LINKS else rest
                return staff.table_named(caller, typed, f"bot {task} {{}}"), rest
    return staff.table_named(caller, "", f"bot {task} {{}}"), words


def _is_table(caller: DefaultObject, typed: str) -> bool:
    return isinstance(staff.numbered(typed), PokerTable) or bool(matching(caller, typed))


def _level_first(words: Sequence[str]) -> list[str]:
    if words and words[0].lower() not in policies.levels():
        raise Refusal("unknown_level", typed=words[0], levels=listing(policies.levels(), "and"))
    return [words[0].lower(), *words[1:]] if words else [_USUAL_LEVEL]


def _checked_name(typed: str) -> str:
    name = typed.strip("\"' ")
    fits = plain(name) == name and len(name) <= LONGEST_NAME and name.lower() != "all"
    if typed and not (fits and name[:1].isalpha()):
        raise Refusal("bot_bad_name", typed=typed, most=LONGEST_NAME)
    return name


def _npc(table: PokerTable, typed: str) -> DefaultObject:
    here = table.location.contents if table.location else []
    found = table.search(typed, candidates=here, quiet=True, use_dbref=True)
    found = [each for each in found if each in here]
    if not found:
        raise Refusal("unknown_npc", typed=typed, table=name_of(table))
    if len(found) > 1:
        numbers = listing([each.dbref for each in found[:10]], "or")
        raise Refusal("which_npc", typed=typed, numbers=numbers)
    npc = found[0]
    if owners_of(npc) or isinstance(npc, PokerFurniture | DefaultExit):
        raise Refusal("not_an_npc", name=name_of(npc))
    if (other := table_of(npc)) and (other != table or verbs.lent_to(npc)):
        raise Refusal("npc_elsewhere", name=name_of(npc), table=name_of(other))
    return npc


def _check_loads(level: str) -> None:
    try:
        policies.check(level)
    except Exception as error:
        logger.log_trace(f"POKER_BOTS[{level!r}] cannot be loaded.")
        raise Refusal("bot_broken", level=level, cause=plain(str(error))) from None
