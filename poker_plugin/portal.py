"""A telnet protocol for Evennia's Portal, which alone knows whether a client has MSDP or GMCP.

Evennia's own MSDP encoder writes whatever is nested as Python would print it. In `settings.py`:

    TELNET_PROTOCOL_CLASS = "poker_plugin.portal.PokerTelnetProtocol"

The Portal outlives a reload, and so an upgrade. This module therefore imports nothing else of ours,
and knows none of the table's keys.
"""

import re
from collections.abc import Callable
from typing import Any

from evennia.server.portal import telnet_oob as codes
from evennia.server.portal.telnet import TelnetProtocol
from twisted.conch.telnet import IAC, SB, SE

__all__ = ["PokerTelnetMixin", "PokerTelnetProtocol"]

_MESSAGE = "poker_table"
# MSDP has no escapes. It forbids the bytes 0 to 6, and IAC, which UTF-8 never holds.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f]")


class PokerTelnetMixin:
    """Sends the table as nested MSDP to a client with no GMCP. List it before a telnet protocol."""

    oob: Any
    send_default: Callable[..., None]
    _write: Callable[[bytes], None]

    def send_poker_table(self, *args: Any, **table: Any) -> None:
        """The Portal calls `send_<name>` for a message of that name."""
        if self.oob.GMCP or not self.oob.MSDP:
            self.send_default(_MESSAGE, *args, **table)
            return
        table.pop("options", None)  # Evennia's own
        self._write(IAC + SB + codes.MSDP + _variable(_MESSAGE, table) + IAC + SE)


class PokerTelnetProtocol(PokerTelnetMixin, TelnetProtocol):
    """Evennia's telnet protocol with the mixin."""


def _variable(name: str, value: object) -> bytes:
    return b"".join([codes.MSDP_VAR, _text(name), _value(value)])


def _value(value: object) -> bytes:
    if isinstance(value, dict):
        variables = (_variable(*pair) for pair in value.items())
        parts = [codes.MSDP_TABLE_OPEN, *variables, codes.MSDP_TABLE_CLOSE]
    elif isinstance(value, list | tuple):
        parts = [codes.MSDP_ARRAY_OPEN, *map(_value, value), codes.MSDP_ARRAY_CLOSE]
    elif isinstance(value, bool):
        parts = [b"1" if value else b"0"]
    else:
        parts = [] if value is None else [_text(value)]
    return b"".join([codes.MSDP_VAL, *parts])


def _text(value: object) -> bytes:
    return _CONTROLS.sub("", str(value)).encode("utf-8", "replace")
