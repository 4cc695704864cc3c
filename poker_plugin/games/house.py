"""Games against the house. The house is a hand's last seat, with a stack like any other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, NamedTuple, NoReturn

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.game import Game
from poker_plugin.engine.protocol import Action, Option, UnknownRules, View
from poker_plugin.games.settings import check_settings, setting

PLAYER, HOUSE = 0, 1  # the seats in a hand of a match
Terms = Mapping[str, Any]  # what else is fixed before a hand, as plain JSON


class Setup(NamedTuple):
    stacks: tuple[int, ...]
    deck: Cards
    terms: Terms


@dataclass(frozen=True)
class HouseGame(Game):
    """A game together with one table's settings, which are its fields."""

    title: ClassVar[str] = ""  # what players call it
    messages: ClassVar[Mapping[str, str]] = {}  # its own words, by an event's kind

    seats: int = setting(6, "how many can play at once", 1, 10)
    clock: int = setting(30, "seconds for a decision", 5, 600)

    def __post_init__(self) -> None:
        check_settings(self)

    def house_move(self, view: View, options: Sequence[Option], rng: Random) -> Action:
        """What the house does in its turn, knowing only its own view."""
        raise NotImplementedError(f"the house has no turn in {self.name}")

    def beatable(self) -> bool:
        """Whether good play would win the house's chips under these settings."""
        return False


@dataclass(frozen=True)
class MatchGame(HouseGame):
    """One player against the house, hand after hand, in match chips."""

    start: ClassVar[int] = 100  # the player's match chips
    places: ClassVar[int] = 0  # decimal places: with 2, the match chips are hundredths
    deals_itself: ClassVar[bool] = False  # or else each hand waits for `deal`
    verbs: ClassVar[tuple[str, ...]] = ("bet", "check", "call", "fold")  # of the player's options

    stake: int = setting(0, "what a match costs in chips; 0 is for fun", 0, 10**9)

    @property
    def min_buy_in(self) -> int:
        return self.stake

    def opening_stacks(self) -> tuple[int, int]:
        """The house's stack is the most that it can lose in a match."""
        return self.start, self.start

    def terms(self, stacks: Sequence[int], last: Terms | None, rng: Random) -> Terms:
        """The terms of a match's next hand, given those of its last."""
        return {}

    def winner(self, stacks: Sequence[int]) -> int | None:
        """PLAYER or HOUSE, if the match ends on these stacks."""
        return HOUSE if not stacks[PLAYER] else PLAYER if not stacks[HOUSE] else None

    def random_setup(self, deck: Cards, rng: Random) -> Setup:
        total = sum(self.opening_stacks())
        while True:
            near_an_end = rng.randint(1, max(1, self.start // 10))
            chips = rng.choice([rng.randint(1, total - 1), near_an_end, total - near_an_end])
            stacks = chips, total - chips
            if self.winner(stacks) is None:
                last = rng.choice([None, self.terms(self.opening_stacks(), None, rng)])
                return Setup(stacks, deck, self.terms(stacks, last, rng))


class Retired(MatchGame):
    """Stands in for a game that is no longer installed, for as long as it takes to pay out."""

    name = "retired"

    def deal(self, setup: Setup) -> NoReturn:
        raise UnknownRules(self.name)

    def may_see(self, hand: object, seat: int | None) -> Cards:
        return ()
