"""How long each variant keeps people waiting, at a full table and with no lookup table built yet.

The reactor waits for a move, and for the GIL while the thread works out odds. A player waits for
those odds. Each variant is timed in a new interpreter: `python -m benchmarks.waits omaha`.
"""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

from benchmarks import timing
from poker_plugin.engine.knowledge import Knowledge, of_player
from poker_plugin.engine.layout import PokerSetup, Post
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import Action, Move
from poker_plugin.engine.record import replayed
from poker_plugin.engine.variant import Variant
from poker_plugin.games.poker.variants import VARIANTS

_TARGETS = 5, 1000  # ms, for a move and for the first odds
_NAP = 0.001


def report() -> bool:
    """Print a row for each variant, and say whether all meet the targets."""
    print("From cold, in ms    Slowest move  First odds  GIL held   Again  GIL held")
    met = True
    for name in ["omaha-hi-lo"] if timing.trial else VARIANTS:
        printed = subprocess.check_output([sys.executable, "-m", __name__, name])
        move, first, first_held, again, held = map(float, printed.split())
        missed = move > _TARGETS[0] or first > _TARGETS[1]
        odds = f"{first:>12.0f}{first_held:>10.0f}{again:>8.0f}{held:>10.0f}"
        print(f"{name:<18}{move:>14.1f}{odds}{'  MISSED' * missed}", flush=True)
        met &= not missed
    print(f"{'Target':<18}{_TARGETS[0]:>14}{_TARGETS[1]:>12}")
    return met


def _first_hand(variant: Variant) -> tuple[float, Knowledge]:
    """Everybody stays to the showdown. A move includes the work for the views that follow it."""
    game, rng, seats = Poker(variant), Random(0), range(variant.max_seats)
    antes = tuple(Post("ante", seat, 1) for seat in seats)
    deck = tuple(rng.sample(variant.deck, len(variant.deck)))
    setup = PokerSetup((200,) * len(seats), antes, 2, deck, bring_in=1)
    record = replayed(game, setup._replace(reshuffles=game.reshuffles(rng)))
    known, slowest = of_player(record, 0), 0.0
    while turn := record.hand.turn:
        verb = next(each.verb for each in record.hand.options(turn[0]) if each.verb != "fold")
        start = time.process_time()
        record, _events = record.after(Move(turn[0], Action(verb)))
        for seat in seats:
            _playing = [made.cards for made in record.hand.layout.made(seat) if made]
        slowest = max(slowest, time.process_time() - start)
    return slowest, known


def _odds(known: Knowledge) -> float:
    """The first time, this includes importing NumPy."""
    start = time.thread_time()
    from poker_plugin.odds.any_variant import chances

    chances(known)
    return time.thread_time() - start


def _in_thread(known: Knowledge) -> tuple[float, float]:
    """The time for some odds, and the most of it that passes between two of this thread's turns."""
    with ThreadPoolExecutor(1) as thread:
        odds, held = thread.submit(_odds, known), 0.0
        while not odds.done():
            before = time.process_time()
            time.sleep(_NAP)
            held = max(held, time.process_time() - before)
    return odds.result(), held


def _waits(variant: Variant) -> tuple[float, ...]:
    """In processor time, which other programs on the machine do not add to."""
    move, known = _first_hand(variant)
    return move, *_in_thread(known), *_in_thread(known)


if __name__ == "__main__":
    print(*[1000 * seconds for seconds in _waits(VARIANTS[sys.argv[1]])])
