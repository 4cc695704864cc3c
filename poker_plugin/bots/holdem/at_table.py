"""The computer players as a table's step is handed them. Each knows only its own seat's view."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from poker_plugin.bots.holdem import players
from poker_plugin.bots.holdem.habits import after_hand
from poker_plugin.bots.holdem.view import Habits, HoldemView, Policy, deeds_of, view_of
from poker_plugin.engine.hand import PokerHand
from poker_plugin.engine.protocol import Action
from poker_plugin.engine.record import Record

if TYPE_CHECKING:
    from poker_plugin.bots.holdem.advice import Advice

_Stored = Sequence[tuple[float, ...]]  # each position's habits


class TableBots(NamedTuple):
    policy: Callable[[str], Policy] = players.named  # by its level

    def decide(self, level: str, record: Record[PokerHand], habits: _Stored, rng: Random) -> Action:
        return self.policy(level)(_view(record, habits), record.hand.choices, rng)

    def learn(self, record: Record[PokerHand], habits: _Stored) -> _Stored:
        return after_hand(tuple(Habits(*each) for each in habits), deeds_of(record))


def advice(record: Record[PokerHand], habits: _Stored) -> "Advice":
    """The shark's, for whoever is to bet."""
    from poker_plugin.bots.holdem.advice import advise  # it loads NumPy

    return advise(players.genome_of("shark"), _view(record, habits), record.hand.choices)


def _view(record: Record[PokerHand], habits: _Stored) -> HoldemView:
    known = tuple(Habits(*each) for each in habits)
    return view_of(record.hand, record.hand.turn[0], deeds_of(record), known)
