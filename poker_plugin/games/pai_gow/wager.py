"""What a player stakes on a round, and what comes back."""

from typing import NamedTuple


class Wager(NamedTuple):
    main: int
    fortune: int = 0
    ace_high: int = 0
    progressive: int = 0


class Winnings(NamedTuple):
    """All that each bet hands back, its stake included."""

    main: int
    fortune: int
    ace_high: int
    progressive: int
    envy: int
