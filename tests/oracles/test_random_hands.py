from collections import Counter

import pytest

from poker_plugin.engine import betting, pots, showdown
from tests.oracles.twin import Disagreement, tally


@pytest.mark.parametrize("start", range(0, 3000, 1000))
def test_random_hands_agree_with_pokerkit(start):
    met = Counter(tally(range(start, start + 1000)))
    assert met["payoffs agree"] >= 970
    assert met["cannot go on in both"] <= 3


def test_a_wrong_smallest_raise_is_noticed(monkeypatch):
    right = betting._with_bet
    monkeypatch.setattr(
        betting, "_with_bet", lambda owed, verb, _, top: right(owed, verb, top, top)
    )
    with pytest.raises(Disagreement, match="ours"):
        tally(range(50))


def test_a_wrong_winner_is_noticed(monkeypatch):
    monkeypatch.setattr(showdown, "share", lambda chips, winners: pots.share(chips, winners[:1]))
    with pytest.raises(Disagreement, match="we pay"):
        tally(range(200))
