"""Going through a hand's betting: what each player faced, and what an ordinary one does there.

Ordinary play is the yardstick for a player's habits, so that someone who folds to huge bets is not
taken for timid, nor someone who raises from the button for wild.
"""

from bisect import bisect_left
from collections.abc import Iterator
from enum import IntEnum
from math import sqrt
from typing import NamedTuple

from poker_plugin.bots.poker.view import Deed, HoldemView
from poker_plugin.engine.betting import Limit
from poker_plugin.engine.protocol import Position

SHORT_STACK = 12  # big blinds, at or below which the first raise is all-in
_LONGEST_SHOVE = 15  # and at or below which that is an ordinary move
_SIZES = 0.42, 0.85, 1.7  # shares of the pot, above which a bet is middling, big and huge
HUGE = len(_SIZES)


class Kind(IntEnum):
    """Of decision. Someone's habits in one say little about the next."""

    UNRAISED = 0  # these three are on the first street
    RAISED = 1
    RERAISED = 2
    EARLY = 3  # nobody has bet, on the second street
    LATE = 4  # or on a later one
    EARLY_BET = 5
    LATE_BET = 6
    RAISED_BET = 7


class Turn(NamedTuple):
    deed: Deed
    kind: Kind
    rivals: tuple[Position, ...]  # the others who are still in
    in_pot: tuple[Position, ...]  # those of them who have chosen to put chips in on this street
    spent: tuple[Position, ...]  # and those who are all-in
    bet: int  # that the seat has made on this street
    pot: int  # that it can win
    all_in: int  # what it must add to put itself, or all of its rivals, all-in
    depth: float  # the big blinds at stake. Antes and limpers make a stack worth fewer.
    raises: int  # so far on this street, an opening bet included
    bettor: Position | None  # who made the last of them
    odds: float  # what that risked, as a share of the pot that it could win
    shoved: bool  # whether it is a short stack's all-in, and the first street's only raise
    lead: int  # 1 if the seat bet last on the street before; -1 if that player is yet to speak
    in_position: bool  # whether it is the last to speak
    committed: bool  # whether the seat has already chosen to put chips in on this street

    @property
    def price(self) -> float:
        """The equity that a call needs."""
        return self.deed.owed / (self.pot + self.deed.owed)

    def size(self, chips: int) -> float:
        """Of a bet or raise that adds these, as a share of the pot."""
        return max(0, min(chips, self.all_in) - self.deed.owed) / (self.pot + self.deed.owed)

    @property
    def shoves(self) -> bool:
        """Whether the deed is a short stack's opening all-in."""
        short = self.kind is Kind.UNRAISED and self.depth <= _LONGEST_SHOVE
        return short and self.deed.chips >= self.all_in > self.deed.owed

    @property
    def heft(self) -> int | None:
        """Of the deed, from 0 for a small bet up to HUGE, if its maker had any choice of that."""
        deed = self.deed
        if deed.chips <= deed.owed or deed.least == deed.most or self.shoves:
            return None
        return bisect_left(_SIZES, self.size(deed.chips))


def turns(view: HoldemView, *more: Deed) -> Iterator[Turn]:
    deeds, count = (*view.deeds, *more), len(view.seats)
    stacks = [seat.stack for seat in view.seats]
    for deed in reversed(deeds):
        stacks[deed.seat] = deed.stack
    live, bets, street = [*range(count)], [*view.blinds], 0
    in_pot, heard, raises, last, leader = list[int](), set[int](), 0, None, None
    for deed in deeds:
        if deed.street != street:
            street, bets, leader = deed.street, [0] * count, last and last.deed.seat
            in_pot, heard, raises, last = [], set(), 0, None
        seat = deed.seat
        rivals, reach = tuple([each for each in live if each != seat]), bets[seat] + deed.stack
        cover = max([stacks[each] + bets[each] for each in rivals]) - bets[seat]
        pot = deed.pot - sum([bet - reach for bet in bets if bet > reach])
        all_in, bettor = max(1, min(deed.stack, cover)), last and last.deed.seat
        risked = min(last.deed.chips, last.all_in, reach - last.bet) if last else 0
        turn = Turn(
            deed,
            _kind(street, raises),
            rivals,
            tuple([each for each in rivals if each in in_pot]),
            tuple([each for each in rivals if not stacks[each]]),
            bets[seat],
            pot,
            all_in,
            (all_in + bets[seat]) / max(view.min_bet, pot / 1.5),
            raises,
            bettor,
            max(risked, deed.owed) / last.pot if last else 0,
            bool(last and last.shoves),
            (leader == seat) - any(r == leader and stacks[r] and r not in heard for r in rivals),
            seat > rivals[-1] if view.variant.has_button else street > 0 and heard >= {*rivals},
            seat in in_pot,
        )
        stacks[seat] = deed.stack - deed.chips
        bets[seat] += deed.chips
        if deed.verb == "bring":
            continue
        yield turn
        heard.add(seat)
        if deed.verb == "fold":
            live.remove(seat)
        elif deed.chips:
            in_pot.append(seat)
        if deed.chips > deed.owed:
            raises, last = raises + 1, turn


def usual(turn: Turn, limit: Limit) -> tuple[float, float]:
    """How often an ordinary player bets or raises here, and how often they fold."""
    kind, rivals, cheap = turn.kind, len(turn.rivals), limit is Limit.FIXED_LIMIT
    if kind is Kind.UNRAISED:
        attack = 0.75 if turn.in_position or rivals > 1 else 0.55
        attack = 0.25 / sqrt(rivals) if turn.in_pot else attack / (1 + 0.9 * (rivals - 1))
        stay = min(0.9, max(attack + 0.08, 0.075 / max(turn.price, 0.01)))
    elif kind in (Kind.EARLY, Kind.LATE):
        attack, stay = ((0.4, 0.6, 0.13)[turn.lead] + 0.12 * cheap) / sqrt(rivals), 1
    elif turn.shoved:
        attack, stay = 0.05, min(0.9, 0.165 / max(turn.price, 0.01)) / (1 + 0.4 * (rivals - 1))
    elif kind is Kind.RAISED:
        stay = 0.04 + 0.55 * (max(0, 0.5 - turn.price) / 0.23) ** 1.6 + 0.3 * turn.committed
        stay = min(0.9, stay) / (1 + 0.2 * (rivals - 1))
        attack = min(0.35 * stay, 0.13)
    elif kind is Kind.RERAISED and not turn.committed:
        attack, stay = 0.02, 0.05 + 0.05 * cheap
    else:
        stay = 1 - usual_folds(turn.odds, rivals)
        attack = 0.2 * stay
    return attack * bool(turn.deed.least), (1 - stay) * bool(turn.deed.owed)


def usual_folds(size: float, rivals: int) -> float:
    """To a bet of this share of the pot. Among several rivals each can afford to fold more."""
    return min(0.97, max(0.03, float((size / (1 + size)) ** (1 / sqrt(rivals)))))


def answer_to(kind: Kind) -> Kind:
    """What a bet or raise puts to the next player."""
    return _ANSWERS[kind]


_ANSWERS = (
    *(Kind.RAISED, Kind.RERAISED, Kind.RERAISED, Kind.EARLY_BET, Kind.LATE_BET),
    *[Kind.RAISED_BET] * 3,
)


def _kind(street: int, raises: int) -> Kind:
    if not street:
        return (Kind.UNRAISED, Kind.RAISED, Kind.RERAISED)[min(raises, 2)]
    if raises > 1:
        return Kind.RAISED_BET
    early, late = ((Kind.EARLY, Kind.LATE), (Kind.EARLY_BET, Kind.LATE_BET))[raises]
    return early if street == 1 else late
