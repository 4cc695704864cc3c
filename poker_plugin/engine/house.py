"""Games against the house. The house is a hand's last seat, with a stack like any other."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from random import Random
from typing import Any, ClassVar, NamedTuple, NoReturn, Protocol

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.game import Game, H
from poker_plugin.engine.protocol import Action, Hand, Option, Position, Refusal, UnknownRules, View
from poker_plugin.engine.requests import Request
from poker_plugin.engine.settings import Settings, setting

PLAYER, HOUSE = 0, 1  # the seats in a hand of a match
MOST_STAKED = 10**9
Terms = Mapping[str, Any]  # what else is fixed before a hand, as plain JSON


class Setup(NamedTuple):
    stacks: tuple[int, ...]
    deck: Cards
    terms: Terms


@dataclass(frozen=True)
class HouseGame(Game[Setup, H], Settings):
    """A game together with one table's settings, which are its fields."""

    title: ClassVar[str] = ""  # what players call it
    messages: ClassVar[Mapping[str, str]] = {}  # its own words, by an event's kind

    seats: int = setting(6, "how many can play at once", 1, 10)
    clock: int = setting(30, "seconds for a decision", 5, 600, unit="seconds")

    def house_move(self, view: View, options: Sequence[Option], rng: Random) -> Action:
        """What the house does in its turn, knowing only its own view."""
        raise NotImplementedError(f"the house has no turn in {self.name}")

    def beatable(self) -> bool:
        """Whether good play would win the house's chips under these settings."""
        return False


@dataclass(frozen=True)
class MatchGame(HouseGame[Hand]):
    """One player against the house, hand after hand, in match chips."""

    start: ClassVar[int] = 100  # the player's match chips
    places: ClassVar[int] = 0  # decimal places: with 2, the match chips are hundredths
    deals_itself: ClassVar[bool] = False  # or else each hand waits for `deal`
    verbs: ClassVar[tuple[str, ...]] = ("bet", "check", "call", "fold")  # of the player's options

    stake: int = setting(0, "what a match costs in chips; 0 is for fun", 0, MOST_STAKED)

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

    def action_requested(self, hand: Hand, seat: Position, request: Request) -> Action:
        verb, options = request.verb, {option.verb: option for option in hand.options(seat)}
        if not request.typed or verb not in options:
            return Action(verb)
        _verb, least, most = options[verb]
        if not most:
            raise Refusal("no_arguments", verb=verb, typed=request.typed)
        request.check_understood()
        if request.share:
            return Action(verb, min(max(int(request.share * hand.view(seat).pot), least), most))
        faced = options["call"].min if "call" in options else 0
        if (multiple := request.multiple_of(faced, big_blind=0)) is not None:
            return Action(verb, multiple)
        if request.chips != 0:
            return Action(verb, request.chips or request.end_of(least, most))
        if verb == "bet" and "check" in options:
            return Action("check")  # a bet of nothing
        raise Refusal("amount_zero")

    def random_setup(self, deck: Cards, rng: Random) -> Setup:
        total = sum(self.opening_stacks())
        while True:
            near_an_end = rng.randint(1, max(1, self.start // 10))
            chips = rng.choice([rng.randint(1, total - 1), near_an_end, total - near_an_end])
            stacks = chips, total - chips
            if self.winner(stacks) is None:
                last = rng.choice([None, self.terms(self.opening_stacks(), None, rng)])
                return Setup(stacks, deck, self.terms(stacks, last, rng))


@dataclass(frozen=True)
class RoundGame(HouseGame[H]):
    """Several players wager on one round against the house, with the chips at their seats.

    A round's terms are `wagers`, each player's stakes with the main bet first, and `jackpot`.
    """

    not_dealt_in: ClassVar[str] = "not_your_turn"  # the refusal of a move by someone with no cards

    min_buy_in: int = setting(20, "the fewest chips to sit down with", 1, MOST_STAKED)
    max_buy_in: int = setting(2000, "the most chips to sit down with", 1, MOST_STAKED)
    min_bet: int = setting(5, "the smallest main bet", 1, MOST_STAKED)
    max_bet: int = setting(100, "the largest main bet", 1, MOST_STAKED)

    @property
    def usual_buy_in(self) -> int:
        return min(max(40 * self.min_bet, self.min_buy_in), self.max_buy_in)

    @abstractmethod
    def check_wager(self, wager: Sequence[int], stack: int) -> None:
        """Refuse bets that this table does not take from a player with this stack."""

    @abstractmethod
    def cover(self, wager: Sequence[int], jackpot: int = 0) -> int:
        """Enough to pay all that one player could win in a round at a full table."""


class RoundHand(Hand, Protocol):
    @property
    def jackpot(self) -> int:
        """The meter, which moves when the round is settled."""


def in_units(chips: int, places: int) -> int | Decimal:
    """Match chips as players read and type them."""
    return Decimal(chips).scaleb(-places) if places else chips


class Retired(MatchGame):
    """Stands in for a game that is no longer installed, for as long as it takes to pay out."""

    name = "retired"

    def deal(self, setup: Setup) -> NoReturn:
        raise UnknownRules(self.name)

    def may_see(self, hand: object, seat: int | None) -> Cards:
        return ()
