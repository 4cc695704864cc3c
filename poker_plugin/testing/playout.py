"""A hand as `check_game` played it, with all that could be seen of it at each step."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from poker_plugin.engine.game import AnyGame
from poker_plugin.engine.protocol import Action, Events, Hand, Option, Position, View


class Broken(Exception):
    """A property that does not hold after `step` moves; with None, after all so far."""

    def __init__(self, rule: str, detail: str, step: int | None = None) -> None:
        super().__init__(detail)
        self.rule = rule
        self.step = step


class Sight(NamedTuple):
    """All that one seat, or a watcher, gets from one step."""

    view: View
    events: Events
    turn: tuple[Position, ...]
    options: tuple[Option, ...]
    default: Action | None


class Moment(NamedTuple):
    hand: Hand
    events: Events
    sights: dict[Position | None, Sight]  # as they were before the next move was tried


@dataclass
class Playout:
    game: AnyGame
    setup: Any = None
    moves: list[tuple[Position, Action]] = field(default_factory=list)
    steps: list[Moment] = field(default_factory=list)  # after the deal and after each move

    @property
    def seats(self) -> range:
        return range(len(self.setup.stacks))

    def step(self, hand: Hand, events: Events) -> Moment:
        viewers = *self.seats, None
        return Moment(hand, events, {viewer: sight(hand, events, viewer) for viewer in viewers})


def sight(hand: Hand, events: Events, viewer: Position | None) -> Sight:
    turn = tuple(hand.turn)
    return Sight(
        hand.view(viewer),
        tuple([event for event in events if event.reaches(viewer)]),
        turn,
        () if viewer is None else tuple(hand.options(viewer)),
        hand.default(viewer) if viewer is not None and viewer in turn else None,
    )


def difference(first: Sight, second: Sight) -> str:
    """The first part in which two sights differ, in words."""
    for name, one, other in zip(Sight._fields, first, second, strict=True):
        if one != other:
            return f"{name} {other!r} in place of {one!r}"
    return ""


def who(viewer: Position | None) -> str:
    return "a watcher" if viewer is None else f"seat {viewer}"
