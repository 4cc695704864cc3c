"""A hand against the house as it is stored: the game's settings, the set-up and the moves."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any, NamedTuple, TypeVar

from poker_plugin.engine.protocol import Action, Events, Hand, Move, Refusal, UnknownRules
from poker_plugin.games.house import HouseGame, Setup

Game = TypeVar("Game", bound=HouseGame)


class HouseRecord(NamedTuple):
    game: HouseGame
    setup: Setup
    moves: tuple[Move, ...] = ()

    def steps(self) -> Iterator[tuple[Hand, Events]]:
        """The hand after the deal and after each move."""
        hand, events = self.game.deal(self.setup)
        yield hand, events
        for move in self.moves:
            hand, events = hand.apply(*move)
            yield hand, events

    def hand(self) -> Hand:
        *_, (hand, _events) = self.steps()
        return hand

    def to_json(self) -> dict[str, Any]:
        return {
            "game": game_to_json(self.game),
            "setup": self.setup._asdict(),
            "moves": [[seat, act.verb, act.amount, act.cards] for seat, act in self.moves],
        }

    @classmethod
    def from_json(cls, game: type[HouseGame], data: Mapping[str, Any]) -> "HouseRecord":
        setup = data["setup"]
        return cls(
            game_from_json(game, data["game"]),
            Setup(tuple(setup["stacks"]), tuple(setup["deck"]), setup["terms"]),
            tuple(Move(seat, Action(v, n, tuple(cards))) for seat, v, n, cards in data["moves"]),
        )


def game_to_json(game: HouseGame) -> dict[str, Any]:
    return {"name": game.name, "rules": game.version, "settings": asdict(game)}


def game_from_json(game: type[Game], data: Mapping[str, Any]) -> Game:
    if (data["name"], data["rules"]) != (game.name, game.version):
        raise UnknownRules(f"{data['name']} {data['rules']}")
    return with_settings(game, data["settings"])


def with_settings(game: type[Game], settings: Mapping[str, Any]) -> Game:
    try:
        return game(**settings)
    except (TypeError, Refusal) as error:  # its author has dropped a setting, or narrowed one
        raise UnknownRules(game.name) from error
