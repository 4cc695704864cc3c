"""Helpers for testing poker commands and games with no server. See docs/testing.md.

`CardRoom` and `PokerTestCase` are here; the pytest fixtures are in `poker_plugin.testing.fixtures`
and the Django settings in `poker_plugin.testing.settings`. `check_game` needs no settings.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from poker_plugin.testing.card_room import CardRoom
    from poker_plugin.testing.case import PokerTestCase
    from poker_plugin.testing.client import Client
    from poker_plugin.testing.conformance import check_game

__all__ = ["CardRoom", "Client", "PokerTestCase", "check_game"]
_MODULES = {
    "CardRoom": "card_room",
    "Client": "client",
    "PokerTestCase": "case",
    "check_game": "conformance",
}


def __getattr__(name: str) -> object:
    # Most need Evennia to be set up, which it is not yet when the settings module is imported.
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    if name != "check_game":
        import_module(f"{__name__}.start_up").check_installed()
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
