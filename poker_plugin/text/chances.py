"""Odds in words.

>>> [percent(share) for share in (0, 0.001, 0.4621, 0.999, 1)]
['0%', 'under 1%', '46%', 'over 99%', '100%']
"""

from collections.abc import Iterable

from poker_plugin.text.wording import say


def percent(share: float) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < share < 0.01:
        return say("share_tiny")
    return say("share_huge") if 0.99 < share < 1 else f"{share:.0%}"


def chances(shares: Iterable[tuple[str, float]]) -> str:
    return say("chances", shares=", ".join(f"{name} {percent(share)}" for name, share in shares))


def own_equity(share: float, opponents: int, exact: bool, prize: str = "") -> str:
    against = say("opponents" if opponents > 1 else "one_opponent", count=opponents)
    about = "" if exact or not 0.01 <= share <= 0.99 else say("about")
    prize = prize or say("pot_only")
    return say("equity", opponents=against, about=about, prize=prize, share=percent(share))


def pot_odds(call: int, pot: int) -> str:
    return say("pot_odds", call=call, pot=pot, ratio=pot / call, share=percent(call / (pot + call)))
