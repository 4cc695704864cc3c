"""One player at the games with turns: Hold'em, one-card poker, and Stay or Fold."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar

from poker_plugin.bots import plain, stay_or_fold
from poker_plugin.engine.cards import DECK, Cards, format_cards
from poker_plugin.engine.protocol import Action, Hand, Option, Seat, View
from poker_plugin.games import holdem
from poker_plugin.games.house import HOUSE, PLAYER, MatchGame, Setup
from poker_plugin.games.one_card import strategies as one_card
from poker_plugin.games.one_card.game import OneCard
from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.lab.asking import BadRequest, game_with, strategy_named, whole
from poker_plugin.lab.runs import Chance, Played

_SEATS, _STACK, _BIG_BLIND = 6, 200, 2
_BLINDS = holdem.Post("small_blind", 0, 1), holdem.Post("big_blind", 1, _BIG_BLIND)


@dataclass(frozen=True)
class _TurnsPlan(ABC):
    columns: ClassVar[Sequence[str]] = ("hand", "cards", "board", "moves", "net", "bank")

    bank: int | None
    unit: int

    @property
    def in_order(self) -> bool:
        return self.bank is not None

    @abstractmethod
    def deal(self, number: int, bank: int | None, chance: Chance) -> tuple[Hand, Seat]:
        """A new hand, and the player's seat in it."""

    @abstractmethod
    def move(self, hand: Any, seat: Seat, ours: bool, rng: Random) -> Action: ...

    def play(
        self, number: int, bank: int, last: Played | None, chance: Chance, keep: bool
    ) -> Played | None:
        if self.bank is not None and bank <= 0:
            return None
        hand, player = self.deal(number, None if self.bank is None else bank, chance)
        moves = []
        while turn := hand.turn:
            action = self.move(hand, turn[0], turn[0] == player, chance.choices)
            hand, _events = hand.apply(turn[0], action)
            if turn[0] == player:
                moves.append(action)
        net, record = hand.payoffs()[player], None
        if keep:
            view = hand.view(player)
            record = {
                "cards": format_cards(view.seats[player].cards),
                "board": format_cards(view.board),
                "moves": ", ".join(map(self._written, moves)),
            }
        return Played(net, net / self.unit, record)

    def row(self, number: int, played: Played, bank: int) -> Sequence[object]:
        assert played.record
        chips = self._chips(played.net), self._chips(bank + played.net)
        return (number + 1, *played.record.values(), *chips)

    def _written(self, move: Action) -> str:
        sized = move.amount and move.verb in ("bet", "raise")
        return f"{move.verb} {self._chips(move.amount or 0)}" if sized else move.verb

    def _chips(self, units: int) -> float:
        return units if self.unit == 1 else units / self.unit


@dataclass(frozen=True)
class MatchPlan(_TurnsPlan):
    """Every hand is played as a match's first, but the opener alternates."""

    game: MatchGame
    strategy: Callable[[Any, View, Sequence[Option], Random], Action]

    def deal(self, number: int, bank: int | None, chance: Chance) -> tuple[Hand, Seat]:
        player, house = self.game.opening_stacks()
        stacks = bank or player, house
        terms = self.game.terms(stacks, None, chance.cards)
        if "opener" in terms:
            terms = {**terms, "opener": (PLAYER, HOUSE)[number % 2]}
        deck = self.game.new_deck(lambda pack: _shuffled(pack, chance.cards))
        return self.game.deal(Setup(stacks, deck, terms))[0], PLAYER

    def move(self, hand: Hand, seat: Seat, ours: bool, rng: Random) -> Action:
        view, options = hand.view(seat), hand.options(seat)
        if ours:
            return self.strategy(self.game, view, options, rng)
        return self.game.house_move(view, options, rng)


@dataclass(frozen=True)
class HoldemPlan(_TurnsPlan):
    """No-limit against five plain bots, with fresh stacks and the next position for every hand."""

    strategy: Callable[[View, Sequence[Option], Random], Action]

    def deal(self, number: int, bank: int | None, chance: Chance) -> tuple[Hand, Seat]:
        player, stacks = number % _SEATS, [_STACK] * _SEATS
        stacks[player] = min(bank or _STACK, _STACK)
        setup = holdem.Setup(tuple(stacks), _BLINDS, _BIG_BLIND, _shuffled(DECK, chance.cards))
        return holdem.deal(setup)[0], player

    def move(self, hand: holdem.HoldemHand, seat: Seat, ours: bool, rng: Random) -> Action:
        if hand.showdown:
            return hand.default(seat)
        return (self.strategy if ours else plain.choose)(hand.view(seat), hand.options(seat), rng)


def _check_or_call(view: View, options: Sequence[Option], rng: Random) -> Action:
    return Action("check" if Option("check") in options else "call")


def _any_move(view: View, options: Sequence[Option], rng: Random) -> Action:
    option = rng.choice(options)
    return Action(option.verb, rng.randint(option.min, option.max))


def _shuffled(pack: Cards, rng: Random) -> Cards:
    cards = list(pack)
    rng.shuffle(cards)
    return tuple(cards)


_HOLDEM = {"always": _check_or_call, "random": _any_move, "plain": plain.choose}
_MATCHES: dict[str, tuple[type[MatchGame], Mapping[str, Any]]] = {
    OneCard.name: (OneCard, one_card.STRATEGIES),
    StayOrFold.name: (StayOrFold, stay_or_fold.STRATEGIES),
}


def poker_plan(
    name: str, strategy: str, bank: int | None, settings: Mapping[str, object]
) -> MatchPlan | HoldemPlan:
    """A plan that has been checked. `bank` is in whole chips."""
    bank = None if bank is None else whole("the bank", bank, 1)
    if name not in _MATCHES:
        if settings:
            raise BadRequest(f"{name} has no settings here: it is no-limit 1/2, with six seats")
        return HoldemPlan(bank, 1, strategy_named(strategy, name, _HOLDEM))
    kind, strategies = _MATCHES[name]
    unit = 10**kind.places
    game, choose = game_with(kind, settings), strategy_named(strategy, name, strategies)
    return MatchPlan(bank and bank * unit, unit, game, choose)
