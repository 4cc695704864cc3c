from django.core import checks


def mistakes():
    """What `evennia check` would say of the settings, none of which may stop the game."""
    found = checks.run_checks(tags=["poker_plugin"])
    assert not any(each.is_serious() for each in found)
    return "\n".join(each.msg for each in found)
