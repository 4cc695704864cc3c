"""Checking a history's dealer against the engine's, and telling events with the history's cards."""

from poker_plugin.engine.cards import HIDDEN, Card, Cards, format_cards
from poker_plugin.engine.hand import PokerEvent, PokerHand
from poker_plugin.engine.protocol import DEALER, Event, Events, Position
from poker_plugin.engine.variant import Variant
from poker_plugin.history.faces import Faces
from poker_plugin.history.files import BadHistory


class Dealing:
    def __init__(self, variant: Variant, telling: bool) -> None:
        self.telling = telling  # whether events are kept
        self.faces = Faces(variant)
        self.due: dict[Position, Cards] = {}  # stand-ins that the history has yet to deal
        self._told: list[Event] = []
        self._waiting: list[Event] = []  # for those cards

    def follow(self, hand: PokerHand, events: Events) -> None:
        """Take note of what the engine did to reach this hand."""
        for event in events:
            if event.kind == "reshuffle":
                self._tell()
                self.faces.reshuffle(_kept(hand, events))
            elif new := event.cards and _newly_dealt(event):
                seat = DEALER if event.seat is None else event.seat
                self.due[seat] = self.due.get(seat, ()) + new
            if self.telling:
                self._waiting.append(event)
        if self._waiting and not self.due:
            self._tell()

    def deal(self, hand: PokerHand, seat: Position, cards: Cards) -> None:
        """Cards for a seat, or for the board, that has at least so many due."""
        due = self.due.pop(seat)
        if len(cards) < len(due):
            self.due[seat] = due[len(cards) :]
        for stand_in, face in zip(due, cards, strict=False):
            if face != HIDDEN:
                if hand.layout.variant.draws:
                    self._check_not_just_thrown(hand, face)
                self.faces.give(stand_in, face)
        if self._waiting and not self.due:
            self._tell()

    def add(self, event: Event) -> None:
        """One that has the history's own cards."""
        self._told.append(event)

    def events(self) -> list[Event]:
        """A street that the history did not finish dealing is not announced."""
        return self._told + [
            self._faced(event)
            for event in self._waiting
            if event.seat is not None
            and {*_newly_dealt(event)}.isdisjoint(self.due.get(event.seat, ()))
        ]

    def lacking(self) -> str:
        seat, cards = next(iter(self.due.items()))
        if seat == DEALER:
            return "the next board cards have not been dealt"
        return f"p{seat + 1} has yet to be dealt {count_of(cards)}"

    def _check_not_just_thrown(self, hand: PokerHand, face: Card) -> None:
        if any(face in self.faces.of(cards) for cards in hand.layout.thrown):
            raise BadHistory(f"{format_cards([face])} was thrown away in this same draw")

    def _tell(self) -> None:
        self._told += [self._faced(each) if each.cards else each for each in self._waiting]
        self._waiting.clear()

    def _faced(self, event: Event) -> Event:
        faced = event._replace(cards=self.faces.of(event.cards))
        return PokerEvent(*faced).having(event.number) if isinstance(event, PokerEvent) else faced


def count_of(cards: Cards) -> str:
    return f"{len(cards)} card{'s' * (len(cards) != 1)}"


def _newly_dealt(event: Event) -> Cards:
    if event.kind in ("hole", "drawn"):
        return event.cards
    if isinstance(event, PokerEvent) and (event.seat is None or event.kind == "up"):
        return event.cards[-event.number :]
    return ()


def _kept(hand: PokerHand, events: Events) -> set[Card]:
    """What a reshuffle leaves out: live hands and, unless it needs them, this draw's discards."""
    layout = hand.layout
    drawn = {card for event in events if event.kind == "drawn" for card in event.cards}
    thrown = {card for cards in layout.thrown for card in cards}
    held = {card for seat in hand.round.live for card in layout.hands[seat]}
    return (held - drawn).union(layout.board, () if thrown & drawn else thrown)
