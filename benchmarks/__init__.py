"""Speed beside the peers. See docs/figures.md."""
