"""Whether the owner has taken the steps that the plugin needs."""

from django.apps import apps
from django.db import connection

from poker_plugin.engine.protocol import Refusal


def check_ready() -> None:
    try:
        app = apps.get_app_config("poker_plugin")
    except LookupError:
        raise Refusal("not_installed") from None
    needed = {model._meta.db_table for model in app.get_models()}
    if not needed <= set(connection.introspection.table_names()):
        raise Refusal("not_migrated")
