"""Breaking lines to a client's width, where a reader would least mind it.

>>> print(fit("You hold Kd Kh. Pot 30, your stack 190.", 30))
You hold Kd Kh.
Pot 30, your stack 190.
>>> print(fit("  3  Cyd  193  ?? ??  bet 5, to act", 30))
  3  Cyd  193  ?? ??
     bet 5, to act
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from poker_plugin.text.card_art import EDGES, WIDEST
from poker_plugin.text.markup import CODE, LINK, columns

_Levels = Sequence[re.Pattern[str]]
_CELL, _SENTENCE, _CLAUSE, _PHRASE, _WORD, _LETTER = (
    re.compile(f"( *)({piece})")
    for piece in (
        r"[^ ]+(?: [^ ]+)*",
        r"[^ ].*?(?:[.!?](?:\|n)?(?= )|$)",
        r"(?:\([^()]*\)|[^ ])(?:\([^()]*\)|.)*?(?:[,;:](?:\|n)?(?= )|$)",
        # A command to type, a run of cards, or whatever is in brackets.
        r"(?:\|[a-z][^|]*\|n(?: (?=\|[a-mo-z]))?|[(<\[][^()<>\[\]]*[)>\]]|[^ ])+",
        r"[^ ]+",
        f"{CODE.pattern}|.",
    )
)
_LINES = _CELL, _SENTENCE, _CLAUSE, _PHRASE, _WORD, _LETTER
_PROSE = _CELL, _PHRASE, _WORD, _LETTER
_FIRST_CELL = re.compile(r" +[^ ]+ {2,}")
_PAIR = re.compile(r"(?P<indent> +)(?P<term>[^ ]+(?: [^ ]+)*) {2,}(?P<about>[^ ]+(?: [^ ]+)*)")
_GLUE = "\0"  # stands for a space at which no line may break


def fit(text: str, width: int, prose: bool = False) -> str:
    """A width of 0 is no limit. Prose fills its lines; other text keeps its sentences whole."""
    if not width or 2 * len(text) <= width:
        return text
    lines = _stacked(text.split("\n"), width)
    return "\n".join(_fit(line, width, _PROSE if prose else _LINES) for line in lines)


def unwrapped(text: str) -> str:
    """A docstring's paragraphs, each on one line. Indented lines stay as they are."""
    lines: list[str] = []
    for line in text.split("\n"):
        if line[:1].strip() and lines and lines[-1][:1].strip():
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return "\n".join(lines)


def _stacked(lines: list[str], width: int) -> Iterator[str]:
    """A list in two columns that is too wide has each second column on a line of its own."""
    for _indented, run in groupby(lines, key=lambda line: line.startswith(" ")):
        block = list(run)
        too_wide = any(columns(line) > width for line in block)
        for line in block:
            pair = _PAIR.fullmatch(line) if too_wide else None
            if pair and columns(line[: pair.start("about")]) > width // 3:
                yield from (pair["indent"] + pair["term"], f"{pair['indent']}    {pair['about']}")
            else:
                yield line


def _fit(line: str, width: int, levels: _Levels) -> str:
    if columns(line) <= (max(width, WIDEST) if line.startswith(EDGES) else width):
        return line
    words = LINK.sub(lambda link: link[0].replace(" ", _GLUE), line.strip(" "))
    indent = min(len(line) - len(line.lstrip(" ")), width // 4)
    cell = _FIRST_CELL.match(line)
    hang = columns(cell[0]) if cell and columns(cell[0]) <= width // 3 else indent and indent + 2
    lines, used = [" " * indent], indent
    for gap, piece in _pieces("", words, width - max(hang, indent), levels):
        size = columns(piece)
        if used + len(gap) + size <= width:
            lines[-1] += gap + piece
            used += len(gap) + size
        else:
            lines.append(" " * hang + piece)
            used = hang + size
    return "\n".join(lines).replace(_GLUE, " ")


def _pieces(gap: str, text: str, room: int, levels: _Levels) -> Iterator[tuple[str, str]]:
    """The largest parts that each fit on a line, and the spaces before them."""
    if not levels or columns(text) <= room:
        yield gap, text
        return
    for at, found in enumerate(levels[0].finditer(text)):
        yield from _pieces(found[1] if at else gap, found[2], room, levels[1:])
