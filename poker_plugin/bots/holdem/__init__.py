"""Computer players of Hold'em. NumPy is loaded only once one of them is asked for."""
