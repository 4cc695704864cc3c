"""A sit-and-go tournament."""
