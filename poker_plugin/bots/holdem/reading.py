"""Reading a hand's bets: how strong each opponent looks, and what each decision has faced.

Strength is a count, as in `odds.outlook`: the opponent seems to hold the best of so many hands.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from poker_plugin.bots.holdem import opening
from poker_plugin.bots.holdem.genome import HoldemGenome
from poker_plugin.bots.holdem.view import Deed, Habits, HoldemView, prices, street_of
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.protocol import Option
from poker_plugin.odds.outlook import BOARD_CARDS

_BENEFIT_OF_DOUBT = 10  # decisions of an ordinary player, which everyone is first credited with
_LONGEST_SHOVE = 15  # big blinds; an all-in for more is no longer an ordinary move


class Read(NamedTuple):
    """How far a player's habits lie outside the ordinary, each from 0 to 1, and is acted on."""

    wild: float = 0
    timid: float = 0
    sticky: float = 0
    yielding: float = 0


class HoldemSpot(NamedTuple):
    """One of the seat's decisions. It holds no card but the board's."""

    street: int
    board: Cards
    big_blind: int
    pot: int  # that the seat can win
    owed: int
    least: int  # that a bet or raise adds; 0 if there can be none
    most: int
    all_in: int  # what the seat must add to put itself, or all of its opponents, all-in
    bet: int  # that it has made on this street
    raises: int  # so far on this street, an opening bet included
    odds: float  # what the last of them risked, as a share of the pot that it could win
    shoved: bool  # whether it is a short stack's all-in, and the only raise before the flop
    opponents: int
    in_pot: int  # those of them who have chosen to put chips in on this street
    in_position: bool
    strength: float  # of all opponents together
    strongest: float
    read: Read  # of whoever bet last, or else of the opponents on average
    verb: str  # what the seat did, or "" for the present decision

    @property
    def first_in(self) -> bool:
        """Before the flop, with no raise yet."""
        return not self.street and not self.raises

    @property
    def price(self) -> float:
        """The equity that a call needs."""
        return self.owed / (self.pot + self.owed)


@lru_cache(maxsize=256)
def read_of(genome: HoldemGenome, habits: Habits) -> Read:
    """Anything that sound play might do is ordinary, so that chance alone changes nothing."""
    folds, calls, raises, checks, bets, overbets = habits
    doubt = _BENEFIT_OF_DOUBT
    decisions = folds + calls + raises + checks + bets + doubt
    aggression = (raises + bets + 0.3 * doubt) / decisions
    folding = (folds + 0.4 * doubt) / (folds + calls + raises + doubt)
    return Read(
        max(
            genome.adapt_to_aggression * _beyond(aggression, 0.5, 0.85),
            genome.adapt_to_overbets * _beyond(overbets / decisions, 0.08, 0.18),
        ),
        genome.adapt_to_aggression * _beyond(aggression, 0.15, 0.03),
        genome.adapt_to_calling * _beyond(folding, 0.25, 0.05),
        genome.adapt_to_folding * _beyond(folding, 0.55, 0.8),
    )


def spots(
    genome: HoldemGenome, view: HoldemView, options: Sequence[Option]
) -> Iterator[HoldemSpot]:
    """The seat's earlier decisions in this hand, and then the present one."""
    me, own = view.seat, view.seats[view.seat]
    owed, least, most = prices(options, own.bet)
    present = Deed(me, street_of(view.board), "", 0, owed, view.pot, own.stack, least, most)
    stacks = [seat.stack for seat in view.seats]
    for deed in view.deeds:
        stacks[deed.seat] += deed.chips
    reads = [read_of(genome, habits) for habits in view.habits]
    strengths = {seat: 1.0 for seat in range(len(stacks)) if seat != me}
    street, bets, in_pot = 0, list(view.blinds), set[int]()
    raises, last, shoved = 0, None, False
    for deed in (*view.deeds, present):
        if deed.street != street:
            street, bets, in_pot = deed.street, [0] * len(bets), set()
            raises, last, shoved = 0, None, False
            strengths = {seat: count**genome.street_memory for seat, count in strengths.items()}
        seat, reach, raising = deed.seat, bets[me] + stacks[me], deed.chips > deed.owed
        shoved &= not raising
        if seat == me:
            cover = max([stacks[other] + bets[other] for other in strengths]) - bets[me]
            risked = last.chips - max(0, bets[last.seat] - reach) if last else 0
            yield HoldemSpot(
                street,
                view.board[: BOARD_CARDS[street]],
                view.min_bet,
                deed.pot - sum([bet - reach for bet in bets if bet > reach]),
                deed.owed,
                deed.least,
                deed.most,
                max(1, min(deed.stack, cover)),
                bets[me],
                raises,
                max(risked, deed.owed) / last.pot if last else 0,
                shoved,
                len(strengths),
                len(in_pot),
                me > max(strengths),
                sum(strengths.values()),
                max(strengths.values()),
                reads[last.seat] if last else _average([reads[other] for other in strengths]),
                deed.verb,
            )
        elif deed.verb == "fold":
            del strengths[seat]
            in_pot.discard(seat)
        else:
            count = _after(genome, strengths[seat], deed, reads[seat], stacks[me], raises)
            if raising and not street and not raises:
                stake = min(bets[seat] + deed.stack, reach)
                blinds = opening.depth(stake, view.min_bet, deed.pot)
                shoved = bets[seat] + deed.chips >= stake and blinds <= _LONGEST_SHOVE
                crowd = opening.crowd(genome, len(strengths))
                count = _opener(genome, count, crowd, blinds if shoved else None, reads[seat])
            strengths[seat] = count
            if deed.chips:
                in_pot.add(seat)
        stacks[seat] -= deed.chips
        bets[seat] += deed.chips
        if raising:
            raises, last = raises + 1, deed


def if_called(genome: HoldemGenome, count: float, price: float, read: Read) -> float:
    """An opponent's strength once they have called a bet of this share of the pot."""
    return count * (1 + genome.call_respect * math.sqrt(price) * (1 - read.sticky))


def _after(
    genome: HoldemGenome, count: float, deed: Deed, read: Read, at_risk: int, raises: int
) -> float:
    if not deed.chips:
        return math.pow(count, 1 - genome.check_weakness)
    if deed.chips == deed.owed:
        return if_called(genome, count, deed.owed / max(1, deed.pot - deed.owed), read)
    size = min(deed.chips - deed.owed, at_risk) / (deed.pot + deed.owed)
    respect = genome.bet_respect if deed.street else genome.open_respect
    respect = genome.raise_respect if raises else respect
    return count * (1 + respect * math.sqrt(size) * (1 - read.wild) ** 2 * (1 + read.timid))


def _opener(
    genome: HoldemGenome, count: float, crowd: float, shoved: float | None, read: Read
) -> float:
    """The first raise is stronger the more players it had to pass. `shoved` is its big blinds."""
    if shoved is None:
        return count * math.pow(crowd, 1 - read.wild)
    usual = math.pow(opening.shove_share(genome, shoved), -genome.shove_respect) * crowd
    return 1 + (usual * (1 + read.timid) - 1) * (1 - read.wild)


def _average(reads: Sequence[Read]) -> Read:
    if len(reads) == 1:
        return reads[0]
    return Read(*[sum(each) / len(reads) for each in zip(*reads, strict=True)])


def _beyond(rate: float, ordinary: float, extreme: float) -> float:
    return min(1, max(0, (rate - ordinary) / (extreme - ordinary)))
