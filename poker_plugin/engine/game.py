"""What every game can be asked, apart from its hands."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from random import Random
from typing import Any, ClassVar

from poker_plugin.engine.cards import DECK, Card, Cards
from poker_plugin.engine.protocol import Events, Hand, Seat

Shuffle = Callable[[Cards], Cards]


class Game(ABC):
    """A game's rules. Its set-ups are named tuples that hold at least `stacks` and `deck`."""

    name: ClassVar[str]
    version: ClassVar[int] = 1  # raise it when stored moves would play out differently
    packs: ClassVar[tuple[Cards, ...]] = (DECK,)  # each is shuffled alone; none share a card

    @abstractmethod
    def deal(self, setup: Any) -> tuple[Hand, Events]:
        """Start a hand."""

    @abstractmethod
    def may_see(self, hand: Any, seat: Seat | None) -> Collection[Card]:
        """The cards that the rules let a seat, or a watcher, know by now.

        Only `check_game` asks. It is a second opinion, so it must not be worked out from `view`.
        """

    @abstractmethod
    def random_setup(self, deck: Cards, rng: Random) -> Any:
        """Any set-up that a table could deal, for `check_game`."""

    def new_deck(self, shuffle: Shuffle) -> Cards:
        return tuple([card for pack in self.packs for card in shuffle(pack)])
