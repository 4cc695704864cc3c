"""Finding the hands in a PHH file, however it was saved.

A `.phhs` file holds a TOML table for each hand. Each is parsed alone, so that a broken one costs
no other, and so that the time grows in line with their number.
"""

import codecs
import re
import tomllib
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

MAX_BYTES = 512 * 2**20
_MAX_HAND = 2**20  # characters
_HEADER = re.compile(r"^[ \t]*\[([^\[\],=\n]+)\]?[ \t]*(?:#.*)?$", re.MULTILINE)
_FIRST_KEY = re.compile(r"""\s*(?:"([^"]*)"|'([^']*)'|([^.]*))""")
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


class BadHistory(Exception):
    """A file or a hand that cannot be replayed, with the index of the action at fault if one is."""

    def __init__(self, cause: str, action: int | None = None) -> None:
        super().__init__(cause)
        self.action = action


class Entry(NamedTuple):
    key: str | None  # None for a hand that has a file to itself
    fields: dict[str, Any] | BadHistory


class _Section(NamedTuple):
    key: str | None
    start: int
    line: int


def read_entries(path: Path) -> Iterator[Entry]:
    text = _read_text(path)
    sections = _sections(text)
    ends = [section.start for section in sections[1:]] + [len(text)]
    opening = re.sub("#.*", "", text[: ends[0]]).strip()
    if not opening and len(sections) == 1:
        raise BadHistory("there is no hand in it")
    if len(sections) == 1 or (
        re.search(r"\bvariant\b", opening) and path.suffix.lower() != ".phhs"
    ):
        yield Entry(None, _parse(text, _Section(None, 0, 0)))
        return
    at = 0 if opening else 1
    while at < len(sections):
        section, last = sections[at], at
        fields = _parse(text[section.start : ends[at]], section)
        # What looked like a header may have been a line of a long string or of a nested array.
        for more in range(at + 1, min(at + 5, len(sections))) if _cut_short(fields) else ():
            whole = _parse(text[section.start : ends[more]], section)
            if not isinstance(whole, BadHistory):
                fields, last = whole, more
                break
        yield Entry(section.key, fields)
        at = last + 1


def _read_text(path: Path) -> str:
    too_large = BadHistory(f"it is over the limit of {MAX_BYTES >> 20} MiB: split it up")
    try:
        if path.stat().st_size > MAX_BYTES:
            raise too_large
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)  # a pipe has no size to ask for
    except OSError as error:
        raise BadHistory(f"it cannot be read: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise too_large
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        # Only names and comments can be affected by a wrong guess.
        text = data.decode(encoding or "cp1252", errors="replace")
    if "\0" in text:
        raise BadHistory("it is not a text file")
    # Files that were joined together have a byte-order mark at the start of each.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _sections(text: str) -> list[_Section]:
    """What comes before the first header, and then each hand."""
    sections = [_Section(None, 0, 0)]
    for header in _HEADER.finditer(text):
        first = _FIRST_KEY.match(header[1])
        assert first is not None
        key, last = first[first.lastindex or 0].strip(), sections[-1]
        if key != last.key or not header[1][first.end() :].strip():  # or else it is a sub-table
            line = last.line + text.count("\n", last.start, header.start())
            sections.append(_Section(key, header.start(), line))
    return sections


def _parse(text: str, section: _Section) -> dict[str, Any] | BadHistory:
    if len(text) > _MAX_HAND:
        return BadHistory(f"one hand may take up at most {_MAX_HAND:,} characters")
    try:
        fields = tomllib.loads(text, parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError) as error:
        cause = re.sub(r"(?<=at line )\d+", lambda n: str(int(n[0]) + section.line), str(error))
        return BadHistory(f"broken TOML: {cause}")
    return fields if section.key is None else next(iter(fields.values()))


def _cut_short(fields: dict[str, Any] | BadHistory) -> bool:
    return isinstance(fields, BadHistory) and "end of document" in str(fields)
