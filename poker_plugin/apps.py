"""The Django app: `INSTALLED_APPS += ["poker_plugin"]` is all that an owner has to edit."""

from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.core import checks

from poker_plugin.runtime import interception

_START_HOOKS = "poker_plugin.runtime.startup"


class PokerConfig(AppConfig):
    name = "poker_plugin.store"  # where Django finds the models, migrations and commands
    label = "poker_plugin"
    verbose_name = "Poker"
    default_auto_field = "django.db.models.BigAutoField"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        interception.wrap_parser()

    def ready(self) -> None:
        from poker_plugin.runtime import listeners, wording
        from poker_plugin.store import database

        checks.register(_check_settings, self.label)
        wording.adopt()
        database.guard_forks()
        listeners.connect()
        interception.wrap_nicks()
        modules = settings.AT_SERVER_STARTSTOP_MODULE or []
        modules = [modules] if isinstance(modules, str) else list(modules)
        if _START_HOOKS not in modules:
            settings.AT_SERVER_STARTSTOP_MODULE = [*modules, _START_HOOKS]


def _check_settings(**_: Any) -> list[checks.CheckMessage]:
    from poker_plugin.runtime import mistakes

    return mistakes.system_check()
