"""The words of Hold'em."""
