"""A hand as it is stored: its set-up and its moves, from which all else is played again."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.protocol import Action, Events, Move, UnknownRules
from poker_plugin.games.holdem.hand import HoldemHand, deal
from poker_plugin.games.holdem.layout import Post, Setup

# Raise this when a change of the rules would make stored moves play out differently.
RULES_VERSION = 1
LEAVE = Action("leave")


def make(hand: HoldemHand, move: Move) -> tuple[HoldemHand, Events]:
    return hand.leave(move.seat) if move.action == LEAVE else hand.apply(move.seat, move.action)


class Record(NamedTuple):
    setup: Setup
    moves: tuple[Move, ...] = ()

    def steps(self) -> Iterator[tuple[HoldemHand, Events]]:
        """The hand after the deal and after each move."""
        hand, events = deal(self.setup)
        yield hand, events
        for move in self.moves:
            hand, events = make(hand, move)
            yield hand, events

    def hand(self) -> HoldemHand:
        *_, (hand, _events) = self.steps()
        return hand

    def to_json(self) -> dict[str, Any]:
        moves = [[seat, action.verb, action.amount] for seat, action in self.moves]
        return {"rules": RULES_VERSION, "setup": self.setup._asdict(), "moves": moves}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Record":
        if data["rules"] != RULES_VERSION:
            raise UnknownRules(data["rules"])
        setup = Setup(**data["setup"])
        setup = setup._replace(
            stacks=tuple(setup.stacks),
            posts=tuple(Post(*post) for post in setup.posts),
            deck=tuple(setup.deck),
            limit=Limit(setup.limit),
        )
        return cls(setup, tuple(Move(seat, Action(*action)) for seat, *action in data["moves"]))
