import subprocess
import sys
from random import Random

import numpy as np
import pytest

from poker_plugin.engine import strength
from poker_plugin.odds import strengths

HANDS = [Random(seed).sample(range(52), 7) for seed in range(500)]
VALUES = [strength(hand) for hand in HANDS]


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", ">i4", "u8", "i8"])
@pytest.mark.parametrize("order", ["C", "F"])
def test_any_array_of_integers_will_do(dtype, order):
    hands = np.array(HANDS, dtype, order=order)
    assert strengths(hands).tolist() == VALUES
    assert strengths(hands[::-2, ::-1]).tolist() == VALUES[::-2]
    assert [strength(hand) for hand in hands] == VALUES


def test_so_will_lists_and_no_hands_at_all():
    assert strengths(HANDS).tolist() == VALUES
    assert strengths(np.empty((0, 7), int)).shape == (0,)


@pytest.mark.parametrize(
    ("card", "cause"),
    [(0, "2c appears twice"), (52, "JK is not"), (-1, "-1 is not"), (256 + 9, "265 is not")],
)
def test_a_bad_card_is_refused_with_its_row(card, cause):
    hands = np.tile(np.arange(7), (40_000, 1))
    hands[35_000, 6] = card
    with pytest.raises(ValueError, match=f"row 35000: {cause}"):
        strengths(hands)


@pytest.mark.parametrize("hands", [range(7), [range(5)], np.zeros((2, 7)), [["As"] * 7]])
def test_other_shapes_and_types_are_refused(hands):
    with pytest.raises(ValueError, match=r"shape \(n, 7\)"):
        strengths(hands)


def test_the_engine_and_replay_do_not_import_numpy():
    program = "import sys, poker_plugin.engine, poker_plugin.cli; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
