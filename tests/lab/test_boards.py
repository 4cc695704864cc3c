from math import comb

from poker_plugin.engine import parse_cards
from poker_plugin.lab.boards import distinct_boards
from poker_plugin.lab.poker import matchups
from tests.odds.kinds import KIND


def test_distinct_boards_stand_for_all_boards():
    weights = dict(distinct_boards())
    assert (len(weights), sum(weights.values())) == (134_459, comb(52, 5))


def test_matchups_count_each_pair_of_holes_that_can_be_dealt():
    wins = matchups.count([(parse_cards("As 9d 7c 4h 2s"), 3)])
    assert (wins[KIND["AA"], KIND["AKs"]], wins[KIND["AKs"], KIND["AA"]]) == (3 * 3 * 1, 0)
    assert wins[KIND["KK"], KIND["QQ"]] == 3 * 6 * 6
