"""Seeded games, word for word as they were released. See `recording` for how they are written.

To change a transcript on purpose, rewrite it and read the difference before committing:

REWRITE_TRANSCRIPTS=1 pytest tests/releases/test_transcripts.py
"""

import os
from difflib import unified_diff
from pathlib import Path

import pytest

from tests.releases.recording import Recording
from tests.releases.scenarios import SCENARIOS

FOLDER = Path(__file__).parent / "transcripts"


@pytest.mark.parametrize("name", SCENARIOS)
def test_everybody_is_sent_what_the_transcript_says(card_room, settings, tmp_path, name):
    settings.GAME_DIR = str(tmp_path)  # for exports
    settings.POKER_SPEECH_WAIT = 0  # the scenarios count on the tables' own clocks
    with Recording(card_room, name) as recording:
        SCENARIOS[name](recording, settings)
    assert card_room.audit() == []
    path = FOLDER / f"{name}.txt"
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        path.write_text(str(recording), "utf-8")
    kept, now = path.read_text("utf-8").splitlines(), str(recording).splitlines()
    if difference := list(unified_diff(kept, now, path.name, "now", lineterm="")):
        pytest.fail("\n".join(difference), pytrace=False)


def test_every_transcript_has_its_scenario():
    assert {path.stem for path in FOLDER.iterdir()} == set(SCENARIOS)
