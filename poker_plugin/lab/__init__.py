"""Offline work: simulating and solving. It needs the `lab` extra. `__all__` is public."""

from poker_plugin.lab.session import pai_gow_session

__all__ = ["pai_gow_session"]
