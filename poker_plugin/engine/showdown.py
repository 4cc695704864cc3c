"""Which hands take each pot, and how it is divided among them."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import NamedTuple

from poker_plugin.engine.betting import Positions
from poker_plugin.engine.layout import Layout
from poker_plugin.engine.pots import Pot, share
from poker_plugin.engine.protocol import Position
from poker_plugin.engine.rankings import Made

_Hands = Mapping[Position, tuple[Made | None, ...]]  # those that were shown, by each ranking
_Winners = dict[Position, tuple[Made, ...]]  # with what they win by


class Award(NamedTuple):
    seat: Position
    chips: int
    pot: int  # 0 for the main one
    shared: bool = False  # with an equal hand
    made: tuple[Made, ...] = ()  # what won it, if that was shown
    half: bool = False  # the other ranking's best hand takes the rest of the pot


class Showdown(NamedTuple):
    """What is left to decide once the betting is over."""

    pots: tuple[Pot, ...]
    undecided: Positions  # in showing order
    shown: Positions = ()
    mucked: Positions = ()
    awards: tuple[Award, ...] = ()  # once the pots are paid

    @property
    def contested(self) -> bool:
        return len(self.undecided) + len(self.shown) > 1


def award(layout: Layout, showdown: Showdown) -> tuple[Award, ...]:
    """Each share of each pot, the last side pot first.

    The last hand left in a pot wins it unshown, and keeps it even if it is mucked afterwards.
    """
    pots, mucked = showdown.pots, showdown.mucked
    hands = {seat: layout.made(seat) for seat in showdown.shown} if showdown.contested else {}
    awards: list[Award] = []
    for number in range(len(pots) - 1, -1, -1):
        chips, seats = pots[number]
        left = _not_mucked(seats, mucked) if mucked else seats
        if len(left) == 1:
            made = tuple(filter(None, hands[left[0]])) if left[0] in hands else ()
            awards.append(Award(left[0], chips, number, False, made))
        else:
            awards += _divide(layout, chips, number, {seat: hands[seat] for seat in left})
    return tuple(awards)


def may_win(layout: Layout, seat: Position, shown: Sequence[Position]) -> bool:
    """Whether a hand is as good as any that has been shown, by either ranking."""
    hands = {each: layout.made(each) for each in (*shown, seat)}
    return any(seat in _best(layout, hands, at) for at in range(len(layout.variant.rankings)))


def _not_mucked(seats: Positions, mucked: Positions) -> Positions:
    return tuple([seat for seat in seats if seat not in mucked] or [max(seats, key=mucked.index)])


def _divide(layout: Layout, chips: int, pot: int, hands: _Hands) -> list[Award]:
    """A ranking that no hand qualifies for takes no half."""
    first = _best(layout, hands, 0)
    second = _best(layout, hands, 1) if len(layout.variant.rankings) > 1 else {}
    if not first or not second:
        return _shares(chips, pot, first or second)
    if first.keys() == second.keys():
        # Those who tie both ways divide the pot as one, or one of them could get both odd chips.
        return _shares(chips, pot, {seat: first[seat] + second[seat] for seat in first})
    half = chips // 2
    return _shares(chips - half, pot, first, half=True) + _shares(half, pot, second, half=True)


def _shares(chips: int, pot: int, winners: _Winners, half: bool = False) -> list[Award]:
    shares, shared = share(chips, list(winners)), len(winners) > 1
    return [Award(seat, won, pot, shared, winners[seat], half) for seat, won in shares.items()]


def _best(layout: Layout, hands: _Hands, ranking: int) -> _Winners:
    """The best hands, in the order that they get odd chips.

    That is from the left of the button or, where there is none, by the highest card that plays.
    """
    best: _Winners = {}
    top = -inf
    for seat, both in hands.items():
        if (made := both[ranking]) is None or made.value < top:
            continue
        if made.value > top:
            best, top = {}, made.value
        best[seat] = (made,)
    if layout.variant.has_button or len(best) < 2:
        return best
    return dict(sorted(best.items(), key=lambda each: _heights(*each[1]), reverse=True))


def _heights(made: Made) -> list[int]:
    return sorted(map(made.ranking.height, made.cards), reverse=True)
