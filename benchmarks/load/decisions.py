"""The processor time of the shark's decisions, as a table makes them."""

import time
from random import Random

from poker_plugin.bots.poker import players, strategy
from poker_plugin.bots.poker.view import Habits, deeds_of
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import Move
from poker_plugin.engine.record import begin
from poker_plugin.games.poker.variants import HOLDEM
from poker_plugin.lab.poker import arena
from poker_plugin.odds.outlook import outlook


def measure(hands: int, seats: int) -> list[float]:
    """Seconds for each. It starts from the stored hand, and remembers nothing of earlier ones."""
    players.prepare()
    shark, rng, times = players.named("shark"), Random(1), []
    for _ in range(hands):
        position = arena.deal(arena.shuffled(rng), [Habits()] * seats, arena.Stakes())
        record, _events = begin(Poker(HOLDEM), position.hand.setup)
        while position.betting:
            outlook.cache_clear()  # as when many other tables have moved since
            strategy._strategy.cache_clear()
            start = time.process_time()
            action = shark(*position._replace(deeds=deeds_of(record)).asked(), rng)
            times.append(time.process_time() - start)
            record, _events = record.after(Move(position.seat, action))
            position = position.after(action)
    return times
