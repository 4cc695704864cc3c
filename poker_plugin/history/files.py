"""Finding the hands in a PHH file, however it was saved.

A `.phhs` file holds a TOML table for each hand. Each is parsed alone, so that a broken one costs
no other, and so that the time grows in line with their number. The TOML parser says which lines
are headers, and what their keys are.
"""

import re
from collections.abc import Iterator
from decimal import Decimal
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import tomli  # unlike Python 3.11's tomllib, it limits a key's parts and says where an error is

MAX_BYTES = 512 * 2**20
_MAX_HAND = 2**20  # characters
_LONGEST_KEY = 80  # of those that are made up for a hand
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_MOST_FALSE_HEADERS = 8  # long strings and nested arrays in one hand that seem to hold a header
# One of the fields that every hand has, as a key: of a line, of an inline table, or after a dot.
_A_FIELD = re.compile(
    r"""(?:^|[{,.])[ \t]*["']?(?:variant|starting_stacks)["']?[ \t]*=""", re.MULTILINE
)
_NOT_TEXT = "it is not a PHH file, since it is not a text file"
_NOT_PHH = "it is not a PHH file, which has lines such as variant = 'NT'"

_Table = dict[str, Any]


class BadHistory(Exception):
    """A file or a hand that cannot be replayed, with the index of the action at fault if one is."""

    def __init__(self, cause: str, action: int | None = None) -> None:
        super().__init__(cause)
        self.action = action


class _CutShort(BadHistory):
    """TOML that ends in the middle of something."""


class HandInFile(NamedTuple):
    key: str | None  # None for a hand that has a file to itself
    fields: _Table | BadHistory


class _Header(NamedTuple):
    key: str | None  # of its hand; None at either end of the file
    start: int
    end: int


def read_hands(path: Path) -> Iterator[HandInFile]:
    text = _decoded(_read(path))
    hands = _hands(text, many=path.suffix.lower() == ".phhs")
    if (first := next(hands, None)) is None:
        raise BadHistory("there is no hand in it")
    if not _A_FIELD.search(text):
        raise BadHistory(_NOT_TEXT if "\0" in text else _NOT_PHH)
    yield first
    yield from hands


def _read(path: Path) -> bytes:
    too_large = BadHistory(f"it is over the limit of {MAX_BYTES >> 20} MiB: split it up")
    data = BytesIO()
    try:
        if path.stat().st_size > MAX_BYTES:
            raise too_large
        with path.open("rb") as file:
            # A pipe has no size to ask for, and `read` sets aside all the memory that it may need.
            while block := file.read(2**20):
                data.write(block)
                if data.tell() > MAX_BYTES:
                    raise too_large
    except OSError as error:
        raise BadHistory(f"it cannot be read: {error.strerror}") from None
    return data.getvalue()


def _decoded(data: bytes) -> str:
    import chardet  # only a replay should wait for it to load

    # DOS pads a file with ^Z, which is no sign of a binary one. The only accent may come late, so
    # all is examined but the last byte: then a file that stops inside a character is still text.
    encoding = chardet.detect(
        data.replace(b"\x1a", b" "), max_bytes=max(1, len(data) - 1), include_encodings=_ENCODINGS
    )["encoding"]
    if encoding is None:
        raise BadHistory(_NOT_TEXT)
    text = data.decode(encoding, errors="replace")
    # Files that were joined together have a byte-order mark at the start of each.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _hands(text: str, many: bool) -> Iterator[HandInFile]:
    header = _Header(None, 0, 0)
    following = _next_header(text, 0, None)
    opening = text[: min(following.start, _MAX_HAND)].split("\n")
    opening = [words for line in opening if (words := line.partition("#")[0].strip())]
    if not many and any("variant" in words for words in opening):
        yield from _hands_in(None, _parse(text, 0))
        return
    if not opening and following.start <= _MAX_HAND:
        header = following
    line, counted = 0, 0
    while header.start < len(text):
        line, counted = line + text.count("\n", counted, header.start), header.start
        parsed, following = _parse_from(text, header, line)
        if header.key is None or isinstance(parsed, BadHistory):
            yield from _hands_in(header.key, parsed)
        else:
            for key, fields in parsed.items():
                if not isinstance(fields, dict):
                    fields = BadHistory("a hand's header has one pair of brackets, not two")
                yield from _hands_in(key.strip(), fields)
        header = following


def _hands_in(key: str | None, fields: _Table | BadHistory) -> Iterator[HandInFile]:
    """A table inside a hand is the hand's own, unless it is a hand too, as `[2.1]` may be."""
    inner = [] if isinstance(fields, BadHistory) else list(_inner_hands(key, fields))
    if isinstance(fields, BadHistory) or not inner or fields.keys() & {"variant", "actions"}:
        yield HandInFile(key, fields)
    yield from inner


def _inner_hands(key: str | None, fields: _Table) -> Iterator[HandInFile]:
    tables: list[tuple[str | None, Any]] = [(key, fields)]
    while tables:  # with no recursion, since keys have up to a thousand parts
        name, table = tables.pop()
        if isinstance(table, dict):
            if table is not fields and table.keys() >= {"variant", "actions"}:
                yield HandInFile(name, table)
            inside = [item for item in table.items() if _has_tables(item[1])]
        else:
            inside = [item for item in enumerate(table, 1) if isinstance(item[1], dict)]
        before = "" if name is None else f"{name[:_LONGEST_KEY]}."
        tables += [(f"{before}{part}", value) for part, value in reversed(inside)]


def _has_tables(value: Any) -> bool:
    return type(value) is dict or (type(value) is list and dict in map(type, value))


def _parse_from(text: str, header: _Header, line: int) -> tuple[_Table | BadHistory, _Header]:
    """The TOML from this header up to the next hand's, and that header."""
    start, following = header.start, _next_header(text, header.end, header.key)
    parsed = longer = _parse(text[start : following.start], line)
    # What looked like a header may have been a line of a long string or of a nested array.
    further = following
    for _ in range(_MOST_FALSE_HEADERS):
        if not isinstance(longer, _CutShort) or further.key is None:
            break
        open_quotes = [
            each for each in ("'''", '"""') if text.count(each, start, further.start) % 2
        ]
        closing = text.find(open_quotes[0], further.start, start + _MAX_HAND) if open_quotes else -1
        further = _next_header(text, max(further.end, closing), header.key)
        longer = _parse(text[start : further.start], line)
    return (parsed, following) if isinstance(longer, BadHistory) else (longer, further)


def _next_header(text: str, start: int, hand: str | None) -> _Header:
    """The first from `start` on, apart from those of tables inside this hand."""
    while (bracket := text.find("[", start)) >= 0:
        line_start = text.rfind("\n", 0, bracket) + 1
        start = text.find("\n", bracket) + 1 or len(text)
        if text[line_start:bracket].strip(" \t"):
            continue
        line = text[bracket:start].strip()
        if not isinstance(parsed := _parse(line, 0), BadHistory):
            ((key, inside),) = parsed.items()
            if key.strip() != hand or not (isinstance(inside, dict) and inside):
                return _Header(key.strip(), line_start, start)
        elif not _is_row(line):  # then it is a broken header, which must not cost the hand before
            return _Header(
                line[1:].partition("]")[0].strip("[\"' \t")[:_LONGEST_KEY], line_start, start
            )
    return _Header(None, len(text), len(text))


def _is_row(line: str) -> bool:
    """Whether a line that starts with a bracket belongs to an array of arrays."""
    return line.endswith((",", "[")) or not isinstance(_parse(f"_ = [{line}\n]", 0), BadHistory)


def _parse(text: str, lines_before: int) -> _Table | BadHistory:
    if len(text) > _MAX_HAND:
        return BadHistory(f"one hand may take up at most {_MAX_HAND:,} characters")
    try:
        return tomli.loads(text, parse_float=Decimal)
    except tomli.TOMLDecodeError as error:
        if error.pos >= len(error.doc):
            return _CutShort(f"broken TOML: {error}")
        where = f"line {lines_before + error.lineno}, column {error.colno}"
        return BadHistory(f"broken TOML: {error.msg} (at {where})")
    except RecursionError as error:
        return BadHistory(f"it is nested too deeply: {error}")
    except MemoryError:
        return BadHistory("there is not enough memory to read this hand")
    except (ValueError, ArithmeticError):
        return BadHistory("broken TOML: a number is far too long or too large")
