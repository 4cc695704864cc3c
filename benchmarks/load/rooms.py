"""Run in a game's directory: build rooms of six accounts each, tables, and a bystander."""

import sys

from poker_plugin.demo import build
from tests.server.furnish import add_accounts
from tests.server.harness import PASSWORD

SEATS = 6
BYSTANDER = "Bystander"


def names(room: int) -> list[str]:
    return [f"Player{room}x{seat}" for seat in range(SEATS)]


def main(tables: int, rooms: int, peopled: int) -> None:
    """The first rooms get the tables, and the people."""
    build.main()
    from django.conf import settings
    from django.db import transaction
    from evennia import create_object

    with transaction.atomic():
        for number in range(rooms + 1):
            room = create_object(settings.BASE_ROOM_TYPECLASS, f"room {number}")
            people = names(number) if number < peopled else [BYSTANDER] * (number == rooms)
            for each in add_accounts(PASSWORD, 0, people):
                each.db.prelogout_location = room
            if number < tables:
                table = create_object("poker_plugin.typeclasses.tables.HoldemTable", "oak", room)
                table.configure(clock=600, min_buy_in=100_000, max_buy_in=100_000)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
