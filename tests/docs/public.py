"""The public names: as the code has them, and as docs/python.md lists them."""

import argparse
import inspect
import re
from collections import defaultdict
from contextlib import suppress
from importlib import import_module
from unittest.mock import patch

from poker_plugin import cli
from tests.docs.pages import ROOT, Page

SOURCES = {
    path: path.read_text(encoding="utf-8")
    for folder in ("poker_plugin", "commands", "typeclasses")
    for path in sorted((ROOT / folder).rglob("*.py"))
}
_WITHOUT_ALL = {"poker_plugin.typeclasses.bank": ["ChipBank"]}
_ATTRIBUTE = r"self\.(\w+)(?=(?:: [^=\n]+|, self\.\w+)? = )"
_WITH_METHODS = ("poker_plugin.typeclasses.", "poker_plugin.testing", "poker_plugin.currency")


def listed():
    """The names under each heading. A heading may have several rows."""
    names = defaultdict(set)
    table = Page.read("docs/python.md").text.partition("\n## All public names\n")[2]
    for heading, cell in re.findall(r"^\| `(.+?)` \| (.*) \|$", table, re.MULTILINE):
        names[heading].update(re.findall(r"`(.+?)`", cell))
    return dict(names)


def in_the_code():
    from poker_plugin.commands import admin, poker

    names = {
        "settings.py": setting_names(),
        "poker": set(poker._BY_NAME),
        "poker admin": {*admin._FOR_STAFF, *admin._FOR_BANKERS},
        "poker-plugin": set(script_commands()),
        "evennia": {path.stem for path in ROOT.glob("poker_plugin/store/management/*/[a-z]*.py")},
    }
    for path, source in SOURCES.items():
        dotted = module_name(path)
        exports = re.search(r"^__all__\b", source, re.MULTILINE) or dotted in _WITHOUT_ALL
        if exports:
            module = import_module(dotted)
            names[dotted] = set(_WITHOUT_ALL.get(dotted) or module.__all__)
            for name in names[dotted]:
                value = getattr(module, name)
                if inspect.isclass(value) and dotted.startswith(_WITH_METHODS):
                    names[name] = _members(value)
    return {heading: found for heading, found in names.items() if found}


def module_name(path):
    name = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    return name if name.startswith("poker_plugin") else f"poker_plugin.{name}"


def setting_names():
    """Those that have a default, and any that the source spells out."""
    from poker_plugin.runtime import conf

    spelt = re.findall(r"settings(?:\.|, \")(POKER_\w+)", "".join(SOURCES.values()))
    return {*(f"POKER_{name}" for name in conf._DEFAULTS), *spelt}


def script_commands():
    """The parser of each command of `poker-plugin`."""
    stop = patch.object(argparse.ArgumentParser, "parse_args", autospec=True, side_effect=EOFError)
    with stop as parse, suppress(EOFError):
        cli.main([])
    return parse.call_args.args[0]._subparsers._group_actions[0].choices


def _members(cls):
    """What a class adds to its public, Evennia or Django bases."""
    names, inherited = set(), {"DoesNotExist", "MultipleObjectsReturned"}
    for each in cls.__mro__:
        module = import_module(each.__module__)
        ours = each.__module__.startswith("poker_plugin.")
        if each is cls or (ours and not _is_exported(each, module)):
            names.update(vars(each), re.findall(_ATTRIBUTE, inspect.getsource(each)))
        else:
            inherited.update(dir(each))
    return {name for name in names - inherited if not name.startswith("_")}


def _is_exported(cls, module):
    from poker_plugin.typeclasses import tables

    return any(cls.__name__ in getattr(each, "__all__", ()) for each in (module, tables))
