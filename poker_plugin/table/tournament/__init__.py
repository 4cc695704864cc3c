"""A tournament, at one table or at several."""
