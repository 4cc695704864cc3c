"""Every `poker-plugin` line in the manual is one that the script takes."""

import argparse
import re
import shlex

import pytest

from tests.docs.pages import PAGES, name_of
from tests.docs.public import script_commands

COMMANDS = script_commands()


def command_lines(page):
    """Each line, and whether it is whole: a sentence may name a command without its arguments."""
    for block in page.blocks():
        code = block.code.replace("\\\n", " ")
        for line in re.findall(r"^(?:\$ |\S*/)?poker-plugin (.*)", code, re.MULTILINE):
            yield line, True
    for line in re.findall(r"`poker-plugin\s([^`]*)`", page.prose):
        yield line.replace("\\|", "|"), False


def readings(line):
    """A synopsis is read with no option, and with each one in turn."""
    line = re.sub(r"\b([A-Z]+)\.\.\.", r"\1 \1", line)
    plain = re.split(r" [|>#&]", re.sub(r"\[.*?\]", "", line))[0]
    options = [each for group in re.findall(r"\[(.*?)\]", line) for each in group.split(" | ")]
    return [shlex.split(f"{plain} {option}") for option in ("", *options)]


def check(line, whole):
    for name, *words in readings(line):
        if name in ("--help", "--version", "COMMAND"):
            continue
        assert name in COMMANDS, f"poker-plugin has no command {name}"
        parser = COMMANDS[name]
        for action in parser._actions:  # `solve` has a parser for each game
            if words and isinstance(action.choices, dict) and action.nargs == argparse.PARSER:
                assert words[0] in action.choices, f"poker-plugin {line}"
                parser = action.choices[words.pop(0)]
        flags = {word.partition("=")[0] for word in words if word.startswith("--")}
        assert flags <= set(parser._option_string_actions), f"poker-plugin {line}"
        if "--help" not in flags and (whole or (words and not words[0].startswith("--"))):
            try:
                parser.parse_args([_value_for(word, parser) for word in words])
            except SystemExit:
                named_only = not whole and _is_choice(words, parser)
                assert named_only, f"poker-plugin {line}"


def _is_choice(words, parser):
    return len(words) == 1 and any(words[0] in (each.choices or ()) for each in parser._actions)


def _value_for(word, parser):
    """A word in capitals stands for a value."""
    for action in parser._actions:
        if word == action.metavar and action.choices:
            return str(next(iter(action.choices)))
    return {"N": "2", "PORT": "4400"}.get(word, word)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_its_command_lines_parse(page):
    for line, whole in command_lines(page):
        check(line, whole)


def test_the_manual_shows_every_command():
    assert {line.split()[0] for page in PAGES for line, _ in command_lines(page)} >= set(COMMANDS)


@pytest.mark.parametrize(
    "line",
    ["shuffle", "replay", "replay FILE [--json | --xml]", "simulate bridge --hands N", "odds --se"],
)
def test_a_wrong_line_is_caught(line):
    with pytest.raises(AssertionError):
        check(line, whole=True)
