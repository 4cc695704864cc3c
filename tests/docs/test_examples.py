"""Every example in the manual and in the docstrings is run."""

import ast
import doctest
import gc
import json
from importlib import import_module

import pytest

from tests.docs import examples
from tests.docs.pages import PAGES, ROOT, Page, name_of
from tests.docs.public import SOURCES, module_name

MODULES = [module_name(path) for path, source in SOURCES.items() if ">>> " in source]
NOT_PYTHON = ("", "text", "sh", "json", "ini", "toml", "lua", "js", "html", "css")


@pytest.fixture
def run(evennia_ready, db, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    thresholds = gc.get_threshold()
    yield lambda page: examples.run_page(page, monkeypatch)
    examples.unload()
    gc.set_threshold(*thresholds)


def check_fences(page):
    assert "```" not in page.prose, "a fence is not closed"
    assert ">>> " not in page.prose, "a doctest needs a ```python fence"
    for block in page.blocks():
        if block.language == "json":
            _json(block.code)
        elif block.language != "python":
            unrun = block.language not in NOT_PYTHON or _looks_like_python(block)
            assert not unrun, f"nothing runs line {block.line}: open it with ```python"


def _json(code):
    while code := code.strip():
        code = code[json.JSONDecoder().raw_decode(code)[1] :]


def _looks_like_python(block):
    if block.language not in ("", "text"):
        return False
    try:
        nodes = ast.walk(ast.parse(block.code))
    except SyntaxError:
        return ">>> " in block.code
    return any(isinstance(node, ast.Call | ast.alias | ast.Store | ast.arguments) for node in nodes)


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_in_a_module_are_true(name):
    failed, tried = doctest.testmod(import_module(name))
    assert tried
    assert not failed


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_examples_on_a_page_run(page, run):
    check_fences(page)
    assert run(page) == page.text.count("def test_")


FAULTS = {
    "a false doctest": ("python", ">>> 1 + 1\n3", AssertionError),
    "a name that is gone": ("python", "from poker_plugin.engine import rank", ImportError),
    "a failing test": ("python", "def test_it(card_room):\n    assert 0", AssertionError),
    "a failing case": (
        "python",
        "import unittest\nclass T(unittest.TestCase):\n    def test_it(self): 1 / 0",
        AssertionError,
    ),
    "a bad value": ("python", "POKER_HAND_PAUSE = -1", AssertionError),
    "a misspelt setting": ("python", "POKER_HAND_PAWS = 1", AssertionError),
    "a path to nothing": ("python", "POKER_GAMES = ['world.none.Game']", AssertionError),
    "python in a bare fence": ("", "POKER_HAND_PAUSE = 1", AssertionError),
    "python by another name": ("py", "pass", AssertionError),
    "broken json": ("json", '{"pot": 3,}', ValueError),
}


@pytest.mark.parametrize(("language", "code", "error"), FAULTS.values(), ids=FAULTS)
def test_a_faulty_example_is_caught(language, code, error, run):
    page = Page(ROOT / "planted.md", f"Try:\n\n```{language}\n{code}\n```\n")
    with pytest.raises(error):
        test_the_examples_on_a_page_run(page, run)
