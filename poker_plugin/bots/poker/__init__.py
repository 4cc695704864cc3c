"""The computer players of poker, in every variant."""
