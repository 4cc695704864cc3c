"""Real hands, which stay outside the project, and scenarios model-labelled from the rule books."""

import tomllib
from pathlib import Path

import pytest

from tests.outside import shared

SCENARIOS = Path(__file__).parent / "scenarios"


def scenarios(kind, count):
    paths = sorted((SCENARIOS / kind).glob("*.phh"))
    assert len(paths) == count
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


@scenarios("legal", 24)
def test_a_legal_scenario_ends_on_its_stacks(replay, path):
    status, (line,) = replay(path)
    assert (status, line["stacks"]) == (0, tomllib.loads(path.read_text())["finishing_stacks"])


@scenarios("illegal", 10)
def test_an_illegal_scenario_is_refused_at_its_last_action(replay, path):
    status, (line,) = replay(path)
    assert (status, line["action"]) == (1, len(tomllib.loads(path.read_text())["actions"]) - 1)


def test_every_real_hand_ends_on_its_recorded_stacks(replay):
    paths = sorted(shared("hands").glob("*.phh*"))
    recorded = []
    for path in paths:
        hands = tomllib.loads(path.read_text(encoding="utf-8"))
        for key, hand in hands.items() if path.suffix == ".phhs" else [(None, hands)]:
            recorded.append((key, hand["finishing_stacks"]))
    status, lines = replay(*paths)
    assert [(line["hand"], line["stacks"]) for line in lines] == recorded
    assert status == 0
    assert len(lines) >= 1514
