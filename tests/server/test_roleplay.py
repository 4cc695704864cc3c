"""Masked players, in a game that has Evennia's rpsystem, on telnet and in Chromium."""

import pytest

from tests.browser import needs
from tests.server.harness import assert_no_tracebacks
from tests.server.rig import Game

pytest.register_assert_rewrite("tests.server.masquerade")
pytestmark = pytest.mark.server


def test_masked_players_play_every_variant_and_nobody_is_sent_a_real_name(tmp_path):
    needs.skip_without_the_client()
    from tests.server import masquerade

    settings = f"{masquerade.SETTINGS}POKER_SPEECH_WAIT = 1"  # this listener reads at once
    with Game(tmp_path / "game", settings, quick_link=True) as game:
        with masquerade.gathered(game) as party:
            party.put_on_masks()
            party.find_the_table()
            party.play_each_variant()
            audit = game.start_audit()
            party.look_around_and_leave()
            party.check_that_no_name_was_told()
        assert "The books balance." in game.finish(audit)
    assert_no_tracebacks(game.path)
