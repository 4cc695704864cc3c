"""Any message as plain sentences, for a screen reader, which skips symbols or spells them out.

>>> spoken("  oak: blinds 1/2, rake 5% (#12)")
'oak: blinds 1 and 2, rake 5 percent, number 12.'
>>> spoken("Type |wpoker admin ban [<name>] = <reason>|n")
'Type |wpoker admin ban optional name equals some reason|n.'
"""

import re
from collections.abc import Sequence

from poker_plugin.text.catalogue import say
from poker_plugin.text.markup import without_markup

_NUMBER = r"[0-9]+(?:[,.][0-9]+)*"
# Numbers count only where they stand alone, which spares names and paths.
_START, _END = r"(?:(?<![^\s(])|(?<=\|[a-z]))", r"(?=[.,;:!?)]*(?:\s|\||$))"
_Rules = Sequence[tuple[re.Pattern[str], str]]


def _rules(**patterns: str) -> _Rules:
    return [(re.compile(pattern), f"spoken_{key}") for key, pattern in patterns.items()]


_NUMBERS = _rules(
    wheel=r"\bA-2-3-4-5\b",
    range=rf"{_START}(?P<first>{_NUMBER})-(?P<second>{_NUMBER}){_END}",
    pair=rf"{_START}(?P<first>{_NUMBER})/(?P<second>{_NUMBER}){_END}",
    number=rf"{_START}#(?P<number>[0-9]+)",
    plus=rf"{_START}\+(?P<number>{_NUMBER})",
    minus=rf"{_START}-(?P<number>{_NUMBER})",
    percent=r"(?P<number>[0-9]) ?%",
    percentage=r"(?<![^\s(])%(?= )",
)
# In what is to be typed, the symbols themselves are named.
_TYPED = _rules(
    optional=r"\[<?",
    placeholder="<",
    slash=r"(?<=\w)/(?=\w)",
    hash=r"#(?=\w)",
    equals=r"=",
    dollar=r"\$(?=[0-9])",
)
_COMMAND = re.compile(r"\|w[^|]*\|n")
_ASIDE = re.compile(r"(?P<before>[.,:]?) +\((?P<aside>[^()]*)\)(?P<end>(?:\|n)?)(?P<then>[.,;:]?)")
_SETTING = re.compile(r"^[a-z_]+  ")  # which may be typed with spaces too
_GAP = re.compile(r"([.,:;]?) {2,}")
_NEXT_CLAUSE = re.compile(r"; (?:and )?((?:\|[a-km-z])?)(.)")


def spoken(text: str, commands: bool = False) -> str:
    """With `commands`, all of the text is about what to type, as help is."""
    return "\n".join(_sentences(line.strip(), commands) for line in text.split("\n"))


def words_in(text: str) -> int:
    """As they are read out: a hyphen joins two."""
    return len(re.findall(r"[^\s-]+", without_markup(text)))


def _sentences(line: str, commands: bool) -> str:
    commands = commands or line.startswith("Usage: ")
    line = _typed(line) if commands else _COMMAND.sub(lambda found: _typed(found[0]), line)
    line = _apply(_NUMBERS, line)
    line = _ASIDE.sub(_aside, _SETTING.sub(lambda found: found[0].replace("_", " "), line))
    joint = ":" if len(_GAP.findall(line)) == 1 else ","
    line = _GAP.sub(lambda found: f"{found[1] or joint} ", line)
    line = _NEXT_CLAUSE.sub(lambda found: f". {found[1]}{found[2].upper()}", line).rstrip(",")
    return line if without_markup(line)[-1:] in ".!?:" else f"{line}."


def _aside(found: re.Match[str]) -> str:
    """Between commas, unless it is a list that ends the sentence and would run on from it."""
    before, aside, then = found["before"], found["aside"] + found["end"], found["then"]
    if " " not in aside:  # as in a name, such as "Cog (bot)"
        return f"{before} {aside}{then}"
    if then == "." and aside.count(",") > 1:
        return f"; {aside}."
    return f"{before or ','} {aside}{then or ','}"


def _typed(text: str) -> str:
    return re.sub(r"[>\]]", "", _apply(_TYPED, text))


def _apply(rules: _Rules, text: str) -> str:
    for pattern, key in rules:
        for found in reversed(list(pattern.finditer(text))):
            words = say(key, you=False, **found.groupdict())
            text = text[: found.start()] + words + text[found.end() :]
    return text
