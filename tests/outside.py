"""Data that is not ours to ship lies in a folder `shared` beside the checkout."""

import os
from pathlib import Path

import pytest

SHARED = Path(os.environ.get("POKER_SHARED") or Path(__file__).parents[2] / "shared")


def shared(name):
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"{path} is absent: POKER_SHARED names the folder of outside data")
    return path
