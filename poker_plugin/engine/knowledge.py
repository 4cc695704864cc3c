"""What one seat, or a watcher, knows of the cards in a poker hand. Odds are given nothing else."""

from typing import NamedTuple

from poker_plugin.engine.betting import Positions
from poker_plugin.engine.cards import HIDDEN, Cards
from poker_plugin.engine.hand import PokerHand
from poker_plugin.engine.layout import next_street
from poker_plugin.engine.protocol import Position
from poker_plugin.engine.record import Record
from poker_plugin.engine.variant import Variant


class Holding(NamedTuple):
    cards: Cards  # those that are known
    draws: int = 0  # that it has to come; for an unseen hand, all since it was dealt
    drew: tuple[int, ...] = ()  # how many cards it was seen to take, at each draw so far
    snows: float = 0  # the chance that it stands pat with nothing


class Knowledge(NamedTuple):
    variant: Variant
    hands: tuple[Holding, ...]  # the live ones
    board: Cards
    own_cards: int  # how many each hand will end with,
    board_cards: int  # and the board, which in stud may stand in for a last card
    dead: Cards = ()  # seen, and out of play


def of_player(record: Record[PokerHand], seat: Position) -> Knowledge:
    """Their own hand is the first. Of the others they know the up cards, even at a showdown."""
    hand = record.hand
    layout, draws = hand.layout, hand.layout.variant.draws
    to_choose = hand.discards is not None and hand.drew(seat) is None
    own = Holding(hand.seat_view(seat, own=True).cards, draws - layout.draws_so_far + to_choose)
    others = [Holding(layout.up[other], draws) for other in contenders(hand) if other != seat]
    return _knowledge(hand, (own, *others), _discards(record, seat) if draws else ())


def of_watcher(hand: PokerHand) -> Knowledge:
    """Once the draws are over, for each of the `contenders`."""
    seen = [hand.seat_view(seat).cards for seat in contenders(hand)]
    known = [Holding(tuple([card for card in cards if card != HIDDEN])) for cards in seen]
    return _knowledge(hand, tuple(known), ())


def contenders(hand: PokerHand) -> Positions:
    mucked = hand.showdown.mucked if hand.showdown else ()
    return tuple([seat for seat in hand.round.live if seat not in mucked])


def _knowledge(hand: PokerHand, hands: tuple[Holding, ...], thrown: Cards) -> Knowledge:
    layout = last = hand.layout
    live = contenders(hand)
    while not last.complete:  # only to count the cards, which anyone can do
        last = next_street(last, live)
    folded = [card for seat, up in enumerate(layout.up) if seat not in live for card in up]
    sizes = len(last.hands[live[0]]), len(last.board)
    return Knowledge(layout.variant, hands, layout.board, *sizes, dead=(*folded, *thrown))


def _discards(record: Record[PokerHand], seat: Position) -> Cards:
    """Those since any reshuffle, after which the others may be anywhere."""
    thrown: Cards = ()
    for _hand, events in record.steps():
        for event in events:
            if event.kind == "reshuffle":
                thrown = ()
            elif event.kind == "discard" and event.seat == seat:
                thrown += event.cards
    return thrown
