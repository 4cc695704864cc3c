"""Odds in words.

>>> from poker_plugin.text.catalogue import in_use
>>> [percent(share, in_use()) for share in (0, 0.001, 0.4621, 0.999, 1)]
['0%', 'under 1%', '46%', 'over 99%', '100%']
"""

from collections.abc import Sequence

from poker_plugin.table.state import Player
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.viewer import Viewer


def percent(share: float, words: Catalogue) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < share < 0.01:
        return words.say("share_tiny")
    return words.say("share_huge") if 0.99 < share < 1 else f"{share:.0%}"


def own_equity(share: float, exact: bool, opponents: int, prize: str, words: Catalogue) -> str:
    against = words.say("opponents" if opponents > 1 else "one_opponent", count=opponents)
    about = _about(share, exact, words)
    return words.say(
        "equity", opponents=against, about=about, prize=prize, share=percent(share, words)
    )


def chances(players: Sequence[Player], shares: Sequence[float], exact: bool, viewer: Viewer) -> str:
    listed = [
        f"{name} {_about(share, exact, viewer.words)}{percent(share, viewer.words)}"
        for name, share in zip(viewer.names(players), shares, strict=True)
    ]
    return viewer.say("chances", shares=", ".join(listed))


def _about(share: float, exact: bool, words: Catalogue) -> str:
    return "" if exact or not 0.01 <= share <= 0.99 else words.say("about")
