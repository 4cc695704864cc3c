"""The manual's Markdown, taken apart."""

import re
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
_FENCE = re.compile(r"^ *(```+|~~~+) *(\S*).*\n((?:.*\n)*?) *\1 *$", re.MULTILINE)
_FILE = re.compile(r"`([\w/]+\.py)`")


class Block(NamedTuple):
    language: str
    code: str
    line: int  # of the opening fence
    file: str  # the last Python file that the paragraph before it names, if any


class Page(NamedTuple):
    path: Path
    text: str

    @classmethod
    def read(cls, path):
        return cls(ROOT / path, (ROOT / path).read_text(encoding="utf-8"))

    @property
    def prose(self):
        return _FENCE.sub("", self.text)

    def blocks(self, language=None):
        found, start = [], 0
        for fence in _FENCE.finditer(self.text):
            paragraph = self.text[start : fence.start()].strip().rpartition("\n\n")[2]
            file = ["", *_FILE.findall(paragraph)][-1]
            line = self.text.count("\n", 0, fence.start()) + 1
            found.append(Block(fence[2], dedent(fence[3]), line, file))
            start = fence.end()
        return [block for block in found if language in (None, block.language)]

    def block_with(self, words):
        (block,) = [block for block in self.blocks() if words in block.code]
        return block


PAGES = [Page.read(path) for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]]


def name_of(page):
    return page.path.name
