"""One player at the games with turns: Hold'em, one-card poker, and Stay or Fold."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar

from poker_plugin.bots.poker import players
from poker_plugin.bots.poker.view import Policy, story_of
from poker_plugin.bots.stay_or_fold import strategies as stay_or_fold
from poker_plugin.bots.stay_or_fold.genome import StayOrFoldGenome
from poker_plugin.engine.cards import DECK, Cards, format_cards
from poker_plugin.engine.hand import PokerHand, deal
from poker_plugin.engine.house import HOUSE, PLAYER, MatchGame, Setup
from poker_plugin.engine.layout import PokerSetup, Post
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import Action, Hand, Move, Option, Position, View
from poker_plugin.engine.record import Record
from poker_plugin.games.one_card import strategies as one_card
from poker_plugin.games.one_card.game import OneCard
from poker_plugin.games.poker.variants import HOLDEM
from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.lab.asking import BadRequest, game_with, genome_file, strategy_named, whole
from poker_plugin.lab.poker.entrants import policy_named
from poker_plugin.lab.simulation.runs import Chance, SimulatedHand

_SEATS, _STACK, _BIG_BLIND = 6, 200, 2
_BLINDS = Post("small_blind", 0, 1), Post("big_blind", 1, _BIG_BLIND)


@dataclass(frozen=True)
class _TurnsSimulator(ABC):
    columns: ClassVar[Sequence[str]] = ("hand", "cards", "board", "moves", "net", "bank")

    bank: int | None
    unit: int

    @property
    def in_order(self) -> bool:
        return self.bank is not None

    @abstractmethod
    def deal(self, number: int, bank: int | None, chance: Chance) -> tuple[Hand, Position]:
        """A new hand, and the player's seat in it."""

    @abstractmethod
    def move(self, hand: Any, before: Sequence[Move], ours: bool, rng: Random) -> Action:
        """For the seat whose turn it is."""

    def play(
        self, number: int, bank: int, last: SimulatedHand | None, chance: Chance, keep: bool
    ) -> SimulatedHand | None:
        if self.bank is not None and bank <= 0:
            return None
        hand, player = self.deal(number, None if self.bank is None else bank, chance)
        moves: list[Move] = []
        while turn := hand.turn:
            moves.append(Move(turn[0], self.move(hand, moves, turn[0] == player, chance.choices)))
            hand, _events = hand.apply(*moves[-1])
        net, record = hand.payoffs()[player], None
        if keep:
            view = hand.view(player)
            record = {
                "cards": format_cards(view.seats[player].cards),
                "board": format_cards(view.board),
                "moves": ", ".join(self._written(move) for seat, move in moves if seat == player),
            }
        return SimulatedHand(net, net / self.unit, record)

    def row(self, number: int, played: SimulatedHand, bank: int) -> Sequence[object]:
        assert played.record
        chips = self._chips(played.net), self._chips(bank + played.net)
        return (number + 1, *played.record.values(), *chips)

    def _written(self, move: Action) -> str:
        sized = move.amount and move.verb in ("bet", "raise")
        return f"{move.verb} {self._chips(move.amount or 0)}" if sized else move.verb

    def _chips(self, units: int) -> float:
        return units if self.unit == 1 else units / self.unit


@dataclass(frozen=True)
class MatchSimulator(_TurnsSimulator):
    """Every hand is played as a match's first, but the opener alternates."""

    game: MatchGame
    strategy: Callable[[Any, View, Sequence[Option], Random], Action]

    def deal(self, number: int, bank: int | None, chance: Chance) -> tuple[Hand, Position]:
        player, house = self.game.opening_stacks()
        stacks = bank or player, house
        terms = self.game.terms(stacks, None, chance.cards)
        if "opener" in terms:
            terms = {**terms, "opener": (PLAYER, HOUSE)[number % 2]}
        deck = self.game.new_deck(lambda pack: _shuffled(pack, chance.cards))
        return self.game.deal(Setup(stacks, deck, terms))[0], PLAYER

    def move(self, hand: Hand, before: Sequence[Move], ours: bool, rng: Random) -> Action:
        view, options = hand.view(hand.turn[0]), hand.options(hand.turn[0])
        if ours:
            return self.strategy(self.game, view, options, rng)
        return self.game.house_move(view, options, rng)


@dataclass(frozen=True)
class HoldemSimulator(_TurnsSimulator):
    """No-limit against five regulars. Each hand has fresh stacks, no habits and the next seat."""

    strategy: Policy

    def deal(self, number: int, bank: int | None, chance: Chance) -> tuple[Hand, Position]:
        player, stacks = number % _SEATS, [_STACK] * _SEATS
        stacks[player] = min(bank or _STACK, _STACK)
        setup = PokerSetup(tuple(stacks), _BLINDS, _BIG_BLIND, _shuffled(DECK, chance.cards))
        return deal(HOLDEM, setup)[0], player

    def move(self, hand: PokerHand, before: Sequence[Move], ours: bool, rng: Random) -> Action:
        seat, policy = hand.turn[0], self.strategy if ours else players.named("regular")
        if hand.showdown:
            return hand.default(seat)
        record = Record(Poker(HOLDEM), hand.setup, tuple(before), hand)
        return policy(*story_of(record, [()] * _SEATS).asked(), rng)


def _shuffled(pack: Cards, rng: Random) -> Cards:
    cards = list(pack)
    rng.shuffle(cards)
    return tuple(cards)


_MATCHES: dict[str, tuple[type[MatchGame], Mapping[str, Any]]] = {
    OneCard.name: (OneCard, one_card.STRATEGIES),
    StayOrFold.name: (StayOrFold, stay_or_fold.STRATEGIES),
}


def poker_simulator(
    name: str, strategy: str, bank: int | None, settings: Mapping[str, object]
) -> MatchSimulator | HoldemSimulator:
    """A simulator that has been checked. `bank` is in whole chips."""
    bank = None if bank is None else whole("the bank", bank, 1)
    if name not in _MATCHES:
        if settings:
            raise BadRequest(f"{name} has no settings here: it is no-limit 1/2, with six seats")
        return HoldemSimulator(
            bank, 1, policy_named("caller" if strategy == "always" else strategy)
        )
    kind, strategies = _MATCHES[name]
    unit = 10**kind.places
    if kind is StayOrFold and strategy not in strategies:
        path = genome_file(strategy, f"{name} has no strategy", strategies)
        strategies = {strategy: StayOrFoldGenome.read(path)}
    game, choose = game_with(kind, settings), strategy_named(strategy, name, strategies)
    return MatchSimulator(bank and bank * unit, unit, game, choose)
