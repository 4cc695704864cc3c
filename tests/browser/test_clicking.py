"""A hand of each game, clicked through in Chromium.

It is one test, so that all of it shares one server however the tests are spread over workers.
"""

import pytest

from tests.browser import needs
from tests.server.harness import assert_no_tracebacks
from tests.server.rig import Game

pytest.register_assert_rewrite("tests.browser.visit")
pytestmark = pytest.mark.server
QUICK = "POKER_HAND_PAUSE, POKER_BOT_PAUSE, POKER_RUN_OUT_PAUSE = 1, 0.1, 0.1"


def test_a_hand_of_each_game_is_played_with_clicks(tmp_path):
    needs.skip_without_the_client()
    from tests.browser import visit

    with Game(tmp_path / "game", QUICK) as game:
        game.build("Bob", "Ann")
        game.start()
        visit.every_table(game)
    assert_no_tracebacks(game.path)
