"""Running the Python on a page, as a reader who followed it would.

A block with `>>>` is a doctest. One that only sets names in capitals goes into `settings.py`, and
must have no mistake. Any other is a module, whose tests are then run; if the paragraph
before it names its file, later blocks can import it. Each block sees the names of those before it.
"""

import ast
import doctest
import inspect
import re
import sys
import unittest
from copy import deepcopy
from importlib.machinery import ModuleSpec
from types import ModuleType

from django.conf import settings
from django.db import transaction
from django.test import override_settings
from django.utils.module_loading import import_string

from tests.docs import public

_typeclass_modules = {}  # Django takes a typeclass only once
_loaded = []


def run_page(page, monkeypatch):
    """Returns how many of the page's own tests were run."""
    names, tests = {}, 0
    for block in page.blocks("python"):
        if ">>> " in block.code:
            _run_doctest(page, block, names)
        elif _is_settings(block.code):
            _check_settings(page, block)
        else:
            module = load(page, block, monkeypatch, names)
            tests += _run_tests(module, block)
            names.update({k: v for k, v in vars(module).items() if not k.startswith("__")})
    return tests


def load(page, block, monkeypatch, names=()):
    """The block as a module, which can be imported until the test ends."""
    name = block.file.removesuffix(".py").replace("/", ".") or f"example_{block.line}"
    fresh = block not in _typeclass_modules
    module = _module(name) if fresh else _typeclass_modules[block]
    _make_importable(module, monkeypatch)
    if fresh:
        if not block.file:  # a file has only the names that it imports
            vars(module).update(names)
        exec(_compiled(page, block), vars(module))
        classes = [each for each in vars(module).values() if inspect.isclass(each)]
        if any(each.__module__ == name and hasattr(each, "_meta") for each in classes):
            _typeclass_modules[block] = module
        else:
            _loaded.append(module)
    return module


def unload():
    """Let go of what the examples defined, and so of their signals' receivers."""
    while _loaded:
        vars(_loaded.pop()).clear()


def _module(name):
    module = ModuleType(name)
    module.__file__, module.__spec__, module.__path__ = __file__, ModuleSpec(name, None), []
    return module


def _make_importable(module, monkeypatch):
    monkeypatch.setitem(sys.modules, module.__name__, module)
    package, _, name = module.__name__.rpartition(".")
    if package:
        if package not in sys.modules:
            _make_importable(_module(package), monkeypatch)
        monkeypatch.setattr(sys.modules[package], name, module, raising=False)


def _compiled(page, block):
    """With the page's line numbers, for tracebacks."""
    return compile("\n" * block.line + block.code, str(page.path), "exec")


def _run_doctest(page, block, names):
    test = doctest.DocTestParser().get_doctest(block.code, names, "", str(page.path), block.line)
    report = []
    failed, tried = doctest.DocTestRunner().run(test, out=report.append, clear_globs=False)
    assert tried
    assert not failed, "".join(report)
    names.update(test.globs)


def _is_settings(code):
    statements = ast.parse(code).body
    sets = [re.match(r"[A-Z][A-Z_0-9]*\b", ast.unparse(each)) for each in statements]
    return all(sets) or any(found and found[0].startswith("POKER_") for found in sets)


def _check_settings(page, block):
    from poker_plugin.runtime import mistakes

    used = {node.id for node in ast.walk(ast.parse(block.code)) if isinstance(node, ast.Name)}
    values = {name: deepcopy(getattr(settings, name)) for name in used & set(dir(settings))}
    known = {*values, *public.setting_names()}
    exec(_compiled(page, block), values)
    values = {name: value for name, value in values.items() if name.isupper()}
    where = f"{page.path.name}:{block.line}"
    assert not set(values) - known, f"{where}: no such setting: {set(values) - known}"
    with override_settings(**{k: v for k, v in values.items() if k.startswith("POKER_")}):
        assert mistakes.found() == [], where
    for name, value in values.items():
        if name.endswith("_CLASS"):
            import_string(value)


def _run_tests(module, block):
    from poker_plugin.testing import CardRoom

    own = {node.name for node in ast.parse(block.code).body if hasattr(node, "name")}
    count = 0
    for name in sorted(own):
        value = getattr(module, name)
        if inspect.isclass(value) and issubclass(value, unittest.TestCase):
            suite = unittest.defaultTestLoader.loadTestsFromTestCase(value)
            result = suite.run(unittest.TestResult())
            assert result.wasSuccessful(), "".join(t for _, t in result.errors + result.failures)
            count += result.testsRun
        elif name.startswith("test_"):
            with transaction.atomic(), CardRoom() as card_room:
                value(*[card_room][: len(inspect.signature(value).parameters)])
                transaction.set_rollback(True)
            count += 1
    return count
