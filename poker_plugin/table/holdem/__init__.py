"""A cash table of Hold'em between its hands."""
