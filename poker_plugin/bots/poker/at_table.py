"""The computer players as a table's step is handed them. Each knows only its own seat's view."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from poker_plugin.bots.poker import players
from poker_plugin.bots.poker.habits import after_hand
from poker_plugin.bots.poker.view import Policy, story_of
from poker_plugin.engine.hand import PokerHand
from poker_plugin.engine.protocol import Action
from poker_plugin.engine.record import Record
from poker_plugin.table.step import Contest, Habits

if TYPE_CHECKING:
    from poker_plugin.bots.poker.advice import Advice


class TableBots(NamedTuple):
    policy: Callable[[str], Policy] = players.named  # by its level

    def decide(
        self,
        level: str,
        name: str,
        record: Record[PokerHand],
        habits: Habits,
        contest: Contest,
        rng: Random,
    ) -> Action:
        view, options = story_of(record, habits, contest).asked()
        return players.styled(self.policy(level), name)(view, options, rng)

    def learn(self, record: Record[PokerHand], habits: Habits) -> Habits:
        return after_hand(story_of(record, habits).view(0))


def advice(record: Record[PokerHand], habits: Habits, contest: Contest) -> "Advice":
    """The shark's, for whoever is to move."""
    from poker_plugin.bots.poker.advice import advise  # it loads NumPy

    return advise(players.genome_of("shark"), *story_of(record, habits, contest).asked())
