"""Each table of docs/reference.md is held to the code, and the rest of the manual to its length."""

import json
import re
from dataclasses import fields

import pytest

from poker_plugin import cli, signals
from poker_plugin.bots import HoldemView
from poker_plugin.bots.poker.genome import HoldemGenome
from poker_plugin.bots.stay_or_fold.genome import StayOrFoldGenome
from poker_plugin.engine.house import MOST_STAKED, MatchGame
from poker_plugin.engine.protocol import MAX_CHIPS
from poker_plugin.engine.variant import MAX_SEATS, Variant
from poker_plugin.games.kinds import BUILT_IN
from poker_plugin.games.pai_gow import outcome
from poker_plugin.games.poker.variants import VARIANTS
from poker_plugin.table.seats import MAX_WATCHERS
from poker_plugin.table.tournament.rules import MAX_PLAYERS
from poker_plugin.text.messages.words import SHORT_FORMS
from tests.docs import public
from tests.docs.pages import PAGES, ROOT, Page

TEXT = Page.read("docs/reference.md").text
TABLES = {
    heading: [line[2:-2].split(" | ") for line in body.splitlines() if line.startswith("| ")][1:]
    for heading, body in re.findall(
        r"(?ms)^## (.*?)\n(.*?)(?=^## |\Z)", TEXT.replace("| |", "|  |")
    )
}
CHECKS = {}
MOST_WORDS = 19_000


def check(*headings):
    return lambda function: CHECKS.update(dict.fromkeys(headings, function))


def quoted(cell):
    return re.findall(r"`(.+?)`", cell)


def names(rows):
    """The first word of each thing in the first column."""
    return {re.match(r"[\w.\[\]-]+", each)[0] for row in rows for each in quoted(row[0])}


def defaults(rows):
    """A row has one default for all its names, one for each, or none."""
    found = {}
    for row in rows:
        own, values = quoted(row[0]), quoted(row[1])
        found |= zip(own, values if values[1:] else (values or [None]) * len(own), strict=True)
    return found


def shown(*games):
    """Each setting's default, as `poker admin` shows it."""
    kinds = [BUILT_IN[game] for game in games]
    return {
        name: setting.show(vars(kind.flow.rules()))
        for kind in kinds
        for name, setting in kind.voice.settings.items()
    }


def check_attributes(rows, game):
    settings = BUILT_IN[game].voice.settings
    for row in rows:
        assert quoted(row[3]) == [each for name in quoted(row[0]) for each in settings[name].fields]


@check("Commands")
def _(rows, **_):
    verbs = {each.removeprefix("poker ").split()[0] for row in rows for each in quoted(row[0])}
    assert verbs == public.in_the_code()["poker"] - {"admin", "all in", "all-in"}


@check("Short forms")
def _(rows, **_):
    assert names(rows) == set(SHORT_FORMS)


@check("Staff commands")
def _(rows, **_):
    from poker_plugin.commands import admin

    for who, tasks in {"Staff": admin._FOR_STAFF, "Bankers": admin._FOR_BANKERS}.items():
        assert names(row for row in rows if row[1] == who) == set(tasks)


@check("Game settings")
def _(rows, **_):
    from poker_plugin.runtime import conf

    assert defaults(rows) == {f"POKER_{name}": repr(v) for name, v in conf._DEFAULTS.items()}


@check("Cash table settings")
def _(rows, **_):
    assert defaults(rows) == shown("holdem")
    check_attributes(rows, "holdem")


@check("Tournament settings")
def _(rows, **_):
    own, cash = shown("tournament"), shown("holdem")
    assert defaults(rows) == {name: value for name, value in own.items() if cash.get(name) != value}
    check_attributes(rows, "tournament")


@check("Settings against the house")
def _(rows, **_):
    real = shown("one-card", "stay-or-fold", "pai-gow")
    real = {name: None if name.endswith("_pays") else value for name, value in real.items()}
    assert {**defaults(rows), "seats": real["seats"], "clock": real["clock"]} == real


@check("Bank settings")
def _(rows, admin, **_):
    assert defaults(rows) == dict(
        re.findall(r"(?m)^  (\w+) +(\w+)", admin.send("poker admin bank"))
    )


@check("Limits")
def _(rows, **_):
    from poker_plugin.commands.base import _LONGEST_TEXT
    from poker_plugin.runtime import company, headlines, hosting
    from poker_plugin.store.ledger import MAX_ISSUED

    sizes = MAX_CHIPS, MOST_STAKED, MAX_ISSUED, MAX_SEATS, MAX_WATCHERS, MAX_PLAYERS, _LONGEST_TEXT
    rates = [*company._TALK, company._INVITING, company._INVITED, hosting._HOSTING]
    rates += [headlines._OF_A_TABLE, headlines._OF_A_PLAYER, headlines._OF_THE_GAME]
    said = [int(n) for row in rows for n in re.findall(r"\d+", row[1].replace(",", ""))]
    assert said == [*sizes, *(number for rate in rates for number in rate[1:])]


@check("Variants")
def _(rows, **_):
    said = {quoted(row[0])[0]: (row[3].lower(), int(row[4])) for row in rows}
    assert said == {name: (each.limit, each.max_seats) for name, each in VARIANTS.items()}


@check("A variant")
def _(rows, **_):
    assert names(rows) == {each.name for each in fields(Variant) if each.init}


@check("Message keys")
def _(rows, capsys, **_):
    from django.core.management import call_command

    call_command("poker_messages")
    keys = re.findall(r'(?m)^"(.+?)": ', capsys.readouterr().out)
    for row in rows:
        fits = str.startswith if row[0].startswith("starts") else str.endswith
        assert all(any(fits(key, part) for key in keys) for part in quoted(row[0])), row
    prefixes = {key.partition(".")[0] + "." for key in keys if "." in key.removesuffix(".you")}
    assert prefixes <= names(rows)


@check("A table's methods", "A bank's methods", "CardRoom", "Client")
def _(rows, heading, **_):
    kind = {"A table's methods": "PokerTable", "A bank's methods": "ChipBank"}.get(heading, heading)
    assert names(rows) == public.in_the_code()[kind]


@check("Signals")
def _(rows, **_):
    source = public.SOURCES[ROOT / "poker_plugin/signals.py"]
    said = {quoted(row[0])[0]: ", ".join(quoted(row[1])) for row in rows}
    assert said == dict(re.findall(r"(\w+) = Signal\(\)  # (.*)", source))
    assert said.keys() == set(signals.__all__)


@check("A MatchGame")
def _(rows, **_):
    declared = [
        name for each in MatchGame.__mro__ for name in vars(each).get("__annotations__", ())
    ]
    assert names(rows) <= {*dir(MatchGame), *declared}


@check("A bot's view")
def _(rows, **_):
    assert names(rows) == {*HoldemView._fields, "cards"} - {"notes"}


@check("Genes")
def _(rows, **_):
    assert names(rows) == {*HoldemGenome.ranges(), *StayOrFoldGenome.ranges()}


@check("GMCP keys")
def _(rows, **_):
    source = public.SOURCES[ROOT / "poker_plugin/text/gmcp.py"]
    keys = set(re.findall(r'"(\w+)"(?::|\] =)', source))
    assert {name.removeprefix("seats[].") for name in names(rows)} <= keys
    explained = {each.removeprefix("seats[].") for row in rows for each in quoted(" ".join(row))}
    assert keys - explained == {"seats", "seat", "min"}  # which the example in clients.md shows


@check("The lab's flags")
def _(rows, **_):
    for command in ("simulate", "match", "evolve"):
        flags = public.script_commands()[command]._option_string_actions.keys() - {"-h", "--help"}
        assert names(row for row in rows if command in row[1]) == flags


@check("Simulate's JSON")
def _(rows, capsys, **_):
    cli.main(["simulate", "pai-gow", "--hands", "5", "--json", "--quiet"])
    assert names(rows) == json.loads(capsys.readouterr().out).keys()


@check("Replay's JSON")
def _(rows, capsys, **_):
    folder = ROOT / "tests/history"
    files = folder / "cases/raked.phh", *folder.glob("scenarios/illegal/*.phh")
    cli.main(["replay", "--json", *map(str, files)])
    lines = capsys.readouterr().out.splitlines()
    assert names(rows) == {key for line in lines for key in json.loads(line)}


@check("A Pai Gow Outcome")
def _(rows, **_):
    assert names(rows) == outcome(["13d", "JKR", "09c", "14s", "04h"]).keys()


@pytest.mark.parametrize("heading", TABLES)
def test_the_table_agrees_with_the_code(heading, admin, capsys):
    assert TABLES[heading]
    CHECKS[heading](TABLES[heading], heading=heading, admin=admin, capsys=capsys)


def test_the_manual_is_short_but_for_its_tested_tables():
    def words(page):
        text, _, public_names = page.text.partition("\n## All public names\n")
        tested = text + public_names if page.path.name == "reference.md" else public_names
        rows = [line for line in tested.splitlines() if line.startswith("|")]
        return len(page.text.split()) - len(" ".join(rows).split())

    assert sum(map(words, PAGES)) <= MOST_WORDS
