"""A sit-and-go tournament of Hold'em."""
