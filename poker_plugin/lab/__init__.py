"""Offline work: simulating and solving. It needs the `lab` extra."""
