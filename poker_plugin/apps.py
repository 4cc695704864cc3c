"""The Django app: `INSTALLED_APPS += ["poker_plugin"]` is all that an owner has to edit."""

from django.apps import AppConfig
from django.conf import settings

_START_HOOKS = "poker_plugin.runtime.startup"


class PokerConfig(AppConfig):
    name = "poker_plugin.store"  # where Django finds the models, migrations and commands
    label = "poker_plugin"
    verbose_name = "Poker"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from poker_plugin.runtime import conf, listeners, policies
        from poker_plugin.store import database

        conf.check()
        policies.check()
        database.guard_forks()
        listeners.connect()
        modules = settings.AT_SERVER_STARTSTOP_MODULE or []
        modules = [modules] if isinstance(modules, str) else list(modules)
        if _START_HOOKS not in modules:
            settings.AT_SERVER_STARTSTOP_MODULE = [*modules, _START_HOOKS]
