import os

import pytest

pytest_plugins = ["poker_plugin.testing.fixtures"]


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The long tests go first, so that no worker is left with one at the end."""
    items.sort(key=lambda item: not item.get_closest_marker("server"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """In CI everything that a test needs is there, so a skip means that something has broken."""
    report = yield
    if report.skipped and os.environ.get("POKER_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"skipped, but POKER_NO_SKIPS is set: {report.longrepr}"
    return report
