"""The memory and the stored state of a table of six in mid-hand, in bytes. It needs no server."""

import gc
import os
import tracemalloc

_TABLES = 20


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "poker_plugin.testing.settings"
    import django
    import evennia
    from django.core.management import call_command

    django.setup()
    call_command("migrate", verbosity=0, skip_checks=True)
    evennia._init()
    from poker_plugin.store.models import TableRow
    from poker_plugin.testing import CardRoom

    with CardRoom() as room:
        groups = [[room.player(f"P{n}x{seat}") for seat in range(6)] for n in range(_TABLES + 1)]

        def play(six: list) -> None:
            table = room.add_table("pine", clock=600)
            for client in six:
                table.sit(client.character)
            room.deal()
            for _move in range(15):
                client = next(each for each in six if each.gmcp[-1]["actions"])
                table.act(client.character, client.gmcp[-1]["actions"][1]["verb"])

        def used() -> int:
            for client in (each for six in groups for each in six):
                client.markup.clear()
                client.gmcp.clear()
            gc.collect()
            return tracemalloc.get_traced_memory()[0]

        for client in (each for six in groups for each in six):
            client.send("look")  # what Evennia makes at anyone's first command is not a table's
        tracemalloc.start()
        play(groups[0])  # for all that is made only once
        before = used()
        for six in groups[1:]:
            play(six)
        states = TableRow.objects.values_list("state", flat=True)
        print((used() - before) // _TABLES, max(map(len, states)))


if __name__ == "__main__":
    main()
