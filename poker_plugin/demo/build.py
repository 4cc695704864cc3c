"""Migrating and furnishing the demo, as a script in its directory, before its server starts.

Evennia would do its first set-up in a running server and then restart. Doing it here saves that.
"""

import os
import time
from pathlib import Path

from poker_plugin.demo import game_dir

_ROOM = (
    "Lamplight falls on green baize. At |wholdem|n people play each other; at |wpractice|n "
    "computer players will give you a game.\n"
    "Type |wpoker|n to see the tables, |wsit practice|n to play, or |whelp poker|n."
)
_TABLES = {
    "holdem": ("A long oak table, for people only.", {}),
    "practice": ("A small round table, where computer players wait.", {"bots": 2, "seats": 6}),
}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "server.conf.settings"
    import django
    import evennia
    from django.core.management import call_command
    from django.db import transaction

    django.setup()
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    evennia._init()
    with transaction.atomic():
        if not evennia.ServerConfig.objects.conf("last_initial_setup_step"):
            _furnish(game_dir.passwords(Path.cwd()))


def _furnish(passwords: game_dir.Passwords) -> None:
    import evennia
    from django.conf import settings
    from evennia.server import initial_setup
    from evennia.utils.utils import class_from_module

    from poker_plugin.typeclasses.tables import HoldemTable

    evennia.AccountDB.objects.create_superuser(game_dir.STAFF, "", passwords.staff)
    initial_setup.create_objects()
    room = evennia.search_object(settings.START_LOCATION)[0]
    room.key, room.db.desc = "The Card Room", _ROOM
    staff = evennia.ObjectDB.objects.get(id=1)
    staff.db.prelogout_location, staff.location = room, None  # as if logged out
    for name, (description, rules) in _TABLES.items():
        table = evennia.create_object(HoldemTable, name, location=room, home=room)
        table.db.desc = description
        table.configure(**rules)
    evennia.EVENNIA_SERVER_SERVICE.create_default_channels()
    accounts = class_from_module(settings.BASE_ACCOUNT_TYPECLASS)
    account, errors = accounts.create(username=game_dir.PLAYER, password=passwords.player)
    if not account:
        raise RuntimeError("; ".join(errors))
    evennia.ServerConfig.objects.conf("server_epoch", time.time())
    evennia.ServerConfig.objects.conf("last_initial_setup_step", "done")


if __name__ == "__main__":
    main()
