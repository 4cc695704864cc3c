"""Migrating and furnishing the demo, as a script in its directory, before its server starts.

Evennia would do its first set-up in a running server and then restart. Doing it here saves that.
"""

import gc
import os
import time
from pathlib import Path

from poker_plugin.demo import game_dir

_ROOM = (
    "Lamplight falls on green baize. At |wholdem|n people play each other, and at |wpractice|n "
    "computer players will give you a game. They also make up the numbers at |wtournament|n, "
    "where the last player left wins. At |wmixed|n, people choose among eleven kinds of poker. "
    "The house deals at |wonecard|n, |wstayorfold|n and |wpaigow|n. At |wchampionship|n a "
    "tournament for the whole game starts every ten minutes, and |wjackpot|n has jackpots.\n"
    "Type |wpoker|n to see the tables, |wsit practice|n to play, or |whelp poker|n."
)
_GARDEN = (
    "A lawn, out of earshot of the tables. |wpoker list|n shows the games from here, and "
    "|wpoker news on|n tells you when one is wanted. For a game of your own on the grass, "
    "|wget deck|n and |wpoker host|n."
)
_ROSTER = ["novice", "regular", "shark"]
_PRACTICE = {
    "desc": "A small round table, where computer players wait.",
    "roster": _ROSTER,
    "seats": 6,
    "hints": True,
    "odds": True,
}
_MIXED = "A worn table, where two or more people take turns to name the game."
_TOURNAMENT = {"roster": _ROSTER, "entry": 50, "stack": 500, "level_time": 45, "countdown": 10}
_CHAMPIONSHIP = {
    "desc": "A table under a great clock. As many more are brought out as the entries need.",
    **{"roster": _ROSTER, "seats": 4, "max_players": 200, "stack": 500, "level_time": 45},
    "schedule": "every 10 minutes",
    **{"entry": 50, "added": 200, "late": 120, "reentries": 1},
}
_JACKPOT = {"desc": "A table under two glass jars of chips.", "rake": 5, "jackpot": 100}
_TABLES: dict[str, tuple[str, dict[str, object]]] = {
    "holdem": ("HoldemTable", {"desc": "A long oak table, for people only."}),
    "practice": ("HoldemTable", _PRACTICE),
    "tournament": ("TournamentTable", _TOURNAMENT),
    "championship": ("TournamentTable", _CHAMPIONSHIP),
    "jackpot": ("HoldemTable", _JACKPOT),
    "mixed": ("CashTable", {"desc": _MIXED, "variant": "dealers-choice", "odds": True}),
    "onecard": ("OneCardTable", {}),
    "stayorfold": ("StayOrFoldTable", {}),
    "paigow": ("PaiGowTable", {}),
}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "server.conf.settings"
    import django
    import evennia
    from django.core.management import call_command
    from django.db import transaction

    django.setup()
    gc.freeze()  # after migrating, Evennia collects garbage once for each app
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

    evennia.AccountDB.objects.create_superuser(game_dir.STAFF, "", passwords.staff)
    initial_setup.create_objects()
    room = evennia.search_object(settings.START_LOCATION)[0]
    room.key, room.db.desc = "The Card Room", _ROOM
    for name, (typeclass, attributes) in _TABLES.items():
        path = f"poker_plugin.typeclasses.tables.{typeclass}"
        where = {"location": room, "home": room, "aliases": [f"{name} table"]}
        evennia.create_object(path, name, attributes=[*attributes.items()], **where)
    garden = evennia.create_object(settings.BASE_ROOM_TYPECLASS, "The Garden")
    garden.db.desc = _GARDEN
    for name, start, end in (("garden", room, garden), ("inside", garden, room)):
        evennia.create_object(settings.BASE_EXIT_TYPECLASS, name, start, destination=end)
    deck = "poker_plugin.typeclasses.deck.DeckOfCards"
    evennia.create_object(deck, "deck of cards", garden, home=garden)
    evennia.EVENNIA_SERVER_SERVICE.create_default_channels()
    accounts = class_from_module(settings.BASE_ACCOUNT_TYPECLASS)
    account, errors = accounts.create(username=game_dir.PLAYER, password=passwords.player)
    if not account:
        raise RuntimeError("; ".join(errors))
    for character in room.contents_get(content_type="character"):
        character.db.prelogout_location, character.location = room, None  # as if logged out
    evennia.ServerConfig.objects.conf("server_epoch", time.time())
    evennia.ServerConfig.objects.conf("last_initial_setup_step", "done")


if __name__ == "__main__":
    main()
