"""The hands of random people at a random table, written as PHH and read again."""

import io
import re
import warnings
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from operator import le

from pokerkit import HandHistory

from poker_plugin.engine import parse_cards
from poker_plugin.games.poker.export import to_phh
from tests.table.test_properties import random_rules, steps
from tests.table.world import World


@cache
def played_hands():
    hands = []
    for seed in range(32):
        world = World(seed)
        world.rules = replace(world.rules, **random_rules(world.rng))
        ended = {hand.number: hand for _, step in steps(world, 600) for hand in step.finished}
        hands += ended.values()
    return [hand._replace(number=number) for number, hand in enumerate(hands)]


def test_exported_hands_replay_to_the_same_stacks(replay, tmp_path):
    hands = played_hands()
    text = "".join(to_phh(played, "oak") for played in hands)
    (tmp_path / "oak.phhs").write_text(text)
    status, lines = replay(tmp_path / "oak.phhs")
    stacks = [list(played.record.hand.round.stacks) for played in hands]
    assert [line.get("stacks", line) for line in lines] == stacks
    assert status == 0
    for rare in ("_dead_blinds", "-5", "had left", "implied", "pot-limit", "FT", ' sm"'):
        assert rare in text


def test_an_export_holds_no_card_that_was_not_turned_up():
    for played in played_hands():
        hand = played.record.hand
        public = {*hand.board}.union(*[hand.layout.hands[seat] for seat in hand.showdown.shown])
        cards = re.findall(r"(?:dh p\d+|db|sm) (\w+)", to_phh(played, "oak"))
        assert set(parse_cards("".join(cards))) == public


def test_pokerkit_loads_every_export_and_agrees_wherever_it_has_the_same_rules():
    text = "".join(to_phh(played, "oak") for played in played_hands())
    held_to_it = 0
    with warnings.catch_warnings(action="ignore"):
        histories = HandHistory.load_all(io.BytesIO(text.encode()))
        for played, history in zip(played_hands(), histories, strict=True):
            try:
                *_, state = history
                agrees = same_but_for_odd_chips(state.stacks, played)
            except ValueError:
                agrees = False
            assert agrees or beyond_pokerkit(history), to_phh(played, "oak")
            held_to_it += not beyond_pokerkit(history)
    assert held_to_it > 900


def same_but_for_odd_chips(stacks, played):
    """PokerKit gives those of a split pot to others among its winners."""
    hand = played.record.hand
    shares = Counter(each.seat for each in hand.showdown.awards if each.shared)
    off = [theirs - ours for theirs, ours in zip(stacks, hand.round.stacks, strict=True)]
    most = [shares.total() // 2 + 1 if shares[seat] else 0 for seat in range(len(off))]
    return not sum(off) and all(map(le, map(abs, off), most))


def beyond_pokerkit(history):
    """A player walked out of turn, or the hand meets a departure of tests/oracles."""
    blinds = history.blinds_or_straddles
    walked_out = any(re.search("leaves the table|sm # had left", line) for line in history.actions)
    short_blind = min(history.starting_stacks) < max(blinds) + max(history.antes)
    bets = [int(line.split()[2]) for line in history.actions if " cbr " in line]
    completed = history.small_bet and any(
        a % history.small_bet and b > a for a, b in pairwise(bets)
    )
    rounds = " ".join(history.actions).split("d db")
    past_its_cap = history.small_bet and any(each.count(" cbr ") > 4 for each in rounds)
    equal_blinds = len(blinds) == 2 and blinds[0] == blinds[1]
    return walked_out or short_blind or completed or past_its_cap or equal_blinds


def test_names_stay_text(replay, tmp_path):
    played = played_hands()[0]
    name = "\"]\\ [2] ''' # 🂡"
    players = tuple(each._replace(name=name) for each in played.players)
    text = to_phh(played._replace(players=players), name)
    (history,) = HandHistory.load_all(io.BytesIO(text.encode()))
    assert {history.table, *history.players} == {name}
