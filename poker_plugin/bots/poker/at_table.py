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
from poker_plugin.engine.variant import Variant
from poker_plugin.table.step import Contest, Habits

if TYPE_CHECKING:
    from poker_plugin.bots.poker.advice import Advice


class TableBots(NamedTuple):
    policy: Callable[[str], Policy] = players.named  # by its level
    is_loaded: Callable[[Variant], bool] = lambda variant: True  # so that nobody waits for it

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
        story = story_of(record, habits)
        if not self.is_loaded(record.hand.layout.variant):
            return after_hand(story, None)
        from poker_plugin.bots.poker.evolved import place_of  # it loads NumPy

        return after_hand(story, place_of)


def advice(record: Record[PokerHand], habits: Habits, contest: Contest) -> "Advice":
    """The shark's, for whoever is to move."""
    from poker_plugin.bots.poker.advice import advise  # it loads NumPy

    return advise(players.genome_of("shark"), *story_of(record, habits, contest).asked())
