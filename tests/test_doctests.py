import doctest
import importlib
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "poker_plugin").rglob("*.py"))
    if ">>> " in path.read_text(encoding="utf-8")
]
PAGES = [page for page in sorted((ROOT / "docs").glob("*.md")) if ">>> " in page.read_text("utf-8")]


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_in_a_module_are_true(name):
    failed, tried = doctest.testmod(importlib.import_module(name))
    assert tried
    assert not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_in_a_page_are_true(page):
    text = page.read_text(encoding="utf-8").replace("```", "")
    example = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, tried = doctest.DocTestRunner().run(example)
    assert tried
    assert not failed


def test_the_example_of_a_command_test_passes(card_room):
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    namespace = {}
    exec(re.search(r"def test_aces.*?(?=```)", page, re.DOTALL)[0], namespace)
    namespace["test_aces_beat_kings"](card_room)
    assert card_room.bank.balance(card_room.room.search("Ann")) == 800
