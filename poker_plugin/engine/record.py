"""A hand of any game as it is kept: the game, set-up and moves. All else is played again."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Final, Generic, NamedTuple

from poker_plugin.engine.game import AnyGame, AnySetup, Game, H, H_co, S
from poker_plugin.engine.protocol import Events, Move, Position


@dataclass(slots=True)
class Record(Generic[H_co]):
    game: Final[AnyGame]
    setup: Final[AnySetup]
    moves: Final[tuple[Move, ...]]
    hand: H_co = field(compare=False)  # after those moves

    def after(self, move: Move) -> tuple["Record[H_co]", Events]:
        hand, events = self.hand.apply(*move)
        return Record(self.game, self.setup, (*self.moves, move), hand), events

    def steps(self) -> Iterator[tuple[H_co, Events]]:
        """The hand after the deal and after each move."""
        hand, events = self.game.deal(self.setup)
        yield hand, events
        for move in self.moves:
            hand, events = hand.apply(*move)
            yield hand, events


def begin(game: Game[S, H], setup: S) -> tuple[Record[H], Events]:
    hand, events = game.deal(setup)
    return Record(game, setup, (), hand), events


def replayed(game: Game[S, H], setup: S, moves: Iterable[Move] = ()) -> Record[H]:
    record, _events = begin(game, setup)
    for move in moves:
        record, _events = record.after(move)
    return record


class Participant(NamedTuple):
    id: int
    name: str
    seat: int
    seen: bool = False  # the name is what onlookers called them; in format 1 it was their key


class PlayedHand(NamedTuple):
    """A hand that was finished at a table."""

    number: int
    time: float  # when it ended
    players: tuple[Participant, ...]  # by position
    record: Record[Any]
    rake: tuple[int, ...] = ()  # by position, out of what the hand paid
    event: tuple[int, ...] = ()  # in a tournament: its number at this table, and the level

    def position_of(self, player_id: int) -> Position | None:
        return next((at for at, each in enumerate(self.players) if each.id == player_id), None)
