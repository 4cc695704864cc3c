"""No mistake in a POKER_ setting stops the game. Each is reported."""

from unittest.mock import patch

import pytest
from django.apps import apps

from poker_plugin import __version__
from poker_plugin.runtime import conf
from tests.commands.playing import play, restart
from tests.docs.public import setting_names
from tests.runtime.checks import mistakes

NONSENSE = [[1], {1: 2}, "x", -1, object()]


@pytest.mark.parametrize("name", sorted(setting_names()))
def test_whatever_a_setting_holds_the_game_starts_and_a_hand_goes_on(
    card_room, players, settings, name
):
    for value, client in zip(NONSENSE, players * 2, strict=False):
        setattr(settings, name, value)
        apps.get_app_config("poker_plugin").ready()
        restart(card_room)
        assert name in mistakes(), value
        play((client, "table"))
    play((players[0], "fold"), (players[1], "fold"))
    card_room.deal()
    assert players[0].gmcp[-1]["hand"] == 2


def test_the_log_and_staff_are_told_with_the_nearest_key(card_room, builder, settings):
    ann = card_room.player("Ann")
    ann.read()
    settings.POKER_MESSAGES, settings.POKER_HAND_PAUSE = {"fodl": "x"}, "4"
    told = "POKER_MESSAGES: There is no message 'fodl'. Did you mean 'fold'"
    with patch("evennia.utils.logger.log_warn") as log:
        restart(card_room)
    assert log.call_count == 2
    assert told in log.call_args[0][0]
    assert told in builder.read()
    assert ann.read() == ""
    assert told in card_room.player("Ada", "Admin").read()
    assert told in builder.send("poker admin")


def test_poker_admin_gives_the_version(builder):
    assert builder.send("poker admin").startswith(
        f"This is the poker plugin, version {__version__}."
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("STARTING_CHIP", "STARTING_CHIPS"), ("DAILY_WINLIMIT", "DAILY_WIN_LIMIT"), ("BOT", "BOTS")],
)
def test_a_misspelt_setting_is_named(evennia_ready, settings, typed, meant):
    setattr(settings, f"POKER_{typed}", 5)
    assert f"POKER_{typed}. Did you mean POKER_{meant}?" in mistakes()


def test_a_game_may_have_settings_of_its_own(evennia_ready, settings):
    settings.POKER_ROOM_NAME = settings.POKER_HOUSE_NAME = settings.POKER_NIGHT = "ours"
    settings.POKER_STARTING_CHIPS = 5
    assert not mistakes()
    assert conf.count("STARTING_CHIPS") == 5


@pytest.mark.parametrize("lock", ["Builder", "perm(Builder) or", "prem(Builder)"])
def test_a_mistake_in_a_lock_lets_nobody_in_by_it(builder, settings, lock):
    settings.POKER_STAFF_LOCK = "perm(Builder) AND not attr(muted, 1) or tag(new)"
    assert not mistakes()
    settings.POKER_STAFF_LOCK = lock
    assert "POKER_STAFF_LOCK" in mistakes()
    assert builder.send("poker admin").startswith("Only staff")
