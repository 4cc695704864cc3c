"""The processor time of the shark's decisions, as a table makes them."""

import time
from random import Random

from poker_plugin.bots.poker import habits, players, prizes, reading, strategy
from poker_plugin.bots.poker.at_table import TableBots
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import Move
from poker_plugin.engine.record import begin
from poker_plugin.engine.variant import Variant
from poker_plugin.lab.poker import arena
from poker_plugin.odds import every_hole
from poker_plugin.table.step import Contest

_CACHES = every_hole.outlook, strategy._remembered, reading.range_of, habits.read_of, prizes.risk
_PRIZES = Contest((50, 30, 20))  # which is more to think about than a cash game


def measure(variant: Variant, hands: int, seats: int) -> list[float]:
    """Seconds for each. It starts from the stored hand, and remembers nothing of earlier ones."""
    players.prepare(variant)
    bots, rng, times, notes = TableBots(), Random(1), [], [()] * seats
    for _ in range(hands):
        stakes = arena.Stakes(limit=variant.limit, variant=variant)
        setup = arena.deal(arena.shuffled(rng, variant), notes, stakes).hand.setup
        record, _events = begin(Poker(variant), setup)
        while not record.hand.showdown:
            for cache in _CACHES:  # as when many other tables have moved since
                cache.cache_clear()
            start = time.process_time()
            action = bots.decide("shark", "Cog", record, notes, _PRIZES, rng)
            times.append(time.process_time() - start)
            record, _events = record.after(Move(record.hand.turn[0], action))
        notes = bots.learn(record, notes)
    return times
