"""Computer players of Hold'em. Only `view`, `habits` and `players` load without NumPy."""
