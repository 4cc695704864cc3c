import pytest
from django.core.exceptions import ImproperlyConfigured

from poker_plugin.runtime import conf


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("STARTING_CHIP", "STARTING_CHIPS"), ("DAILY_WINLIMIT", "DAILY_WIN_LIMIT"), ("BOT", "BOTS")],
)
def test_a_misspelt_setting_stops_the_start(settings, typed, meant):
    setattr(settings, f"POKER_{typed}", 5)
    with pytest.raises(ImproperlyConfigured, match=f"POKER_{typed}. Did you mean POKER_{meant}?"):
        conf.check()


def test_a_game_may_have_settings_of_its_own(settings):
    settings.POKER_ROOM_NAME = settings.POKER_HOUSE_NAME = settings.POKER_NIGHT = "ours"
    settings.POKER_STARTING_CHIPS = 5
    conf.check()
    assert conf.count("STARTING_CHIPS") == 5
