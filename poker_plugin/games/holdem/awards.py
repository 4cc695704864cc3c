"""Paying the pots."""

from collections.abc import Iterator, Mapping, Sequence

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.pots import Pot, share
from poker_plugin.engine.protocol import EVERYONE, Event, Seat
from poker_plugin.engine.ranking import strength
from poker_plugin.engine.showdown import winners


def award(
    pots: Sequence[Pot], shown: Mapping[Seat, Cards], mucked: Sequence[Seat]
) -> Iterator[Event]:
    """An event for each share of each pot, the last side pot first.

    Its note is the pot's name: `only`, `main`, `side`, or the number of one of several side pots.
    """
    strengths = {seat: strength(cards) for seat, cards in shown.items()}
    for place in reversed(range(len(pots))):
        name = "only" if len(pots) == 1 else "side" if len(pots) == 2 else str(place)
        if place == 0 and len(pots) > 1:
            name = "main"
        shares = share(pots[place].chips, winners(pots[place].seats, strengths, mucked))
        kind = "win" if len(shares) == 1 else "split"
        for seat, chips in shares.items():
            yield Event(kind, seat, chips, name, shown.get(seat, ()), EVERYONE)
