"""Run several of these at once in a game's directory: each acts at random on the same tables.

It prints, as JSON, how often each thing was done and why the rest were refused.
"""

import json
import os
import random
import sys
import time
from collections import Counter


def main(seed, start, seconds):
    os.environ["DJANGO_SETTINGS_MODULE"] = "server.conf.settings"
    import django
    import evennia

    django.setup()
    evennia._init()
    from poker_plugin.engine import Refusal
    from poker_plugin.runtime import seating, transaction
    from poker_plugin.store import tables
    from poker_plugin.typeclasses.tables import table_of

    def named(name):
        return evennia.ObjectDB.objects.get(db_key=name)

    felts = [named("holdem"), named("paigow")]
    people, bank = [named(name) for name in ("Ann", "Bob", "Cyd", "Dee")], felts[0].bank
    rng, tally, save = random.Random(seed), Counter(), tables.save

    def counted(stored, step, *arguments):
        save(stored, step, *arguments)
        tally["steps"] += step.table != stored.table or bool(step.transfers)

    def play(person):
        table = table_of(person)
        if not table:
            return rng.choice(felts).sit(person, 100)
        transaction.run(table)
        if not (options := seating.sight_of(table, person).view.options) or rng.random() < 0.1:
            return table.stand(person) if rng.random() < 0.2 else None
        verb, least, _most = rng.choice(options)
        return table.act(person, verb, "best" if verb == "split" else least or "")

    tables.save = counted
    deeds = {
        "grant": lambda person: bank.grant(person, 3, "contention"),
        "buy": lambda person: bank.buy(person, 200),
        "sell": lambda person: bank.sell(person, 10),
        "play": play,
    }
    time.sleep(max(0, start - time.time()))
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        (name,) = rng.choices(list(deeds), (1, 1, 1, 8))
        try:
            deeds[name](rng.choice(people))
            tally[name] += 1
        except Refusal as refusal:
            tally[f"refused: {refusal.key}"] += 1
    print(json.dumps(tally))


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
