"""What every game can be asked, apart from its hands."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from random import Random
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from poker_plugin.engine.cards import DECK, Card, Cards
from poker_plugin.engine.protocol import Action, Events, Hand, Position
from poker_plugin.engine.requests import Request

Shuffle = Callable[[Cards], Cards]


class AnySetup(Protocol):
    """A named tuple of all that is fixed before anyone acts."""

    @property
    def stacks(self) -> tuple[int, ...]: ...

    @property
    def deck(self) -> Cards: ...


S = TypeVar("S", bound=AnySetup)
H = TypeVar("H", bound=Hand)
H_co = TypeVar("H_co", bound=Hand, covariant=True)


class Game(ABC, Generic[S, H]):
    """A game's rules, for its own kinds of set-up and hand."""

    name: ClassVar[str]
    version: ClassVar[int] = 1  # raise it when stored moves would play out differently
    packs: ClassVar[tuple[Cards, ...]] = (DECK,)  # each is shuffled alone; none share a card

    @abstractmethod
    def deal(self, setup: S) -> tuple[H, Events]:
        """Start a hand."""

    @abstractmethod
    def may_see(self, hand: Any, seat: Position | None) -> Collection[Card]:
        """The cards that the rules let a seat, or a watcher, know by now.

        Only `check_game` asks. It is a second opinion, so it must not be worked out from `view`.
        """

    @abstractmethod
    def random_setup(self, deck: Cards, rng: Random) -> S:
        """Any set-up that a table could deal, for `check_game`."""

    @abstractmethod
    def action_requested(self, hand: H, seat: Position, request: Request) -> Action:
        """The move that a player meant, which the hand still checks."""

    def new_deck(self, shuffle: Shuffle) -> Cards:
        return tuple([card for pack in self.packs for card in shuffle(pack)])


AnyGame = Game[Any, Any]
