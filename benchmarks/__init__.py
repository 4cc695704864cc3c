"""Speed beside the peers, and the checks that are too long for the tests. See docs/figures.md."""
