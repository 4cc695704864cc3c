"""What any poker table remembers."""

from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from poker_plugin.engine.hand import PokerHand
from poker_plugin.table.poker.rules import PokerRules
from poker_plugin.table.state import Deal, Entrant, Player, Seat, Table, in_progress
from poker_plugin.table.step import CASH_GAME, Contest, Step
from poker_plugin.table.view import Stakes

PokerDeal = Deal[PokerHand]
R = TypeVar("R", bound=PokerRules)


class Button(NamedTuple):
    """Seat numbers. The button and the small blind may fall on an empty seat."""

    button: int
    small: int
    big: int


class Rotation(NamedTuple):
    """The game that the table was last told of."""

    setting: str = ""  # the `variant` that this was under
    game: str = ""
    place: int = 0  # in the list of games
    played: int = 0  # hands
    chooser: int = 0  # the seat that had the choice of it

    def rules(self, asked: R) -> R:
        return asked.for_game(self.game if self.setting == asked.variant else "")


UNSTARTED = Rotation()


@dataclass(frozen=True)
class PokerState(Table):
    rules: PokerRules
    button: Button | None = None  # it stays where it is through games that have none
    deal: PokerDeal | None = None
    next_deal: float | None = None
    rotation: Rotation = UNSTARTED

    @property
    def playing(self) -> PokerRules:
        """The rules of the hand in progress, or else of the next."""
        return self.rotation.rules(self.rules)

    @property
    def stakes(self) -> Stakes:
        """Of that game."""
        raise NotImplementedError

    @property
    def running(self) -> PokerDeal | None:
        return in_progress(self.deal)

    @property
    def deals(self) -> list[PokerDeal]:
        return [self.deal] if self.deal else []

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        return self.running.entrants if self.running else self.void

    def contest(self, deal: PokerDeal) -> Contest:
        """Of the first table, for a hand at any."""
        return CASH_GAME

    def npc_of(self, player: Player) -> int:
        bot = self.rules.named_bots.get(player.name)
        return bot.npc if bot else 0

    def folds(self, seat: Seat) -> bool:
        """Whether this seat's hand is thrown away when its turn comes, with no wait."""
        return False


PokerStep = Step[PokerState, PokerRules]
