"""Offline work: simulating and solving. It needs the `lab` extra. `__all__` is public."""

from poker_plugin.lab.simulation.pai_gow import pai_gow_session

__all__ = ["pai_gow_session"]
