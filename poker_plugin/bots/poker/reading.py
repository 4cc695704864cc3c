"""Reading a hand's bets: what each of a seat's decisions has faced, and what its rivals hold.

A player who bets one time in five is taken to bet the best fifth of what they could hold, with a
few bluffs among it. How often they bet is what an ordinary player would, moved by their own habits.
So a rare bet is feared, and one that comes every hand says nothing, whatever rule is behind it.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import pow, sqrt
from typing import NamedTuple

import numpy as np

from poker_plugin.bots.poker import prizes
from poker_plugin.bots.poker.genome import HoldemGenome
from poker_plugin.bots.poker.habits import USUAL_HEFTS, Read, read_of, shifted
from poker_plugin.bots.poker.turns import HUGE, Kind, Turn, answer_to, turns, usual
from poker_plugin.bots.poker.view import Deed, HoldemView, prices
from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.protocol import Option, Position
from poker_plugin.engine.variant import Variant
from poker_plugin.odds import every_hole, typical
from poker_plugin.odds.holes import Floats
from poker_plugin.odds.outlook import Outlook, scaled

_FACE_VALUE = 1.5  # of the genes for respect
_MISREAD = 0.1  # of small bets, which are not what they seem, though they are no bluffs
_FEWEST = 0.02  # of a range, that any bet is taken to stand for


class Scene(NamedTuple):
    """A street, as far as the cards that everyone shares."""

    variant: Variant
    street: int
    board: Cards

    def __hash__(self) -> int:
        return hash((self.variant.name, self.street, self.board))

    @property
    def is_last(self) -> bool:
        return self.street + 1 == len(self.variant.streets)

    @property
    def outlook(self) -> Outlook:
        if self.variant.two_and_five:
            return every_hole.outlook(self.board)
        return typical.streets(self.variant)[self.street]

    def at(self, street: int) -> "Scene":
        return Scene(self.variant, street, self.board[: self.variant.board_by_street[street]])


class Sign(NamedTuple):
    """What one move says. It is made with the best `top` of a range, and with `others` of the
    rest; but with only a part of the best `bolder`, which would more often have bet or raised."""

    street: int
    top: float
    others: float = 0
    bolder: float = 0
    part: float = 1


class Rival(NamedTuple):
    seat: Position
    signs: tuple[Sign, ...]
    in_pot: bool
    folds: float  # their odds of folding to a bet or raise here, over an ordinary player's
    fights: float  # and of raising it


class Spot(NamedTuple):
    """One of the seat's decisions. It holds no card but the board's."""

    scene: Scene
    turn: Turn  # its deed is blank
    big_blind: int
    fixed: bool  # whether the sizes are
    rivals: tuple[Rival, ...]
    boldness: float  # how often the bettor makes such a bet, over an ordinary player
    last_life: bool  # whether chips that are lost cannot be bought again
    risk: "prizes.Risk | None"
    put_in: int  # by the seat, in this hand

    @property
    def owed(self) -> int:
        return self.turn.deed.owed

    @property
    def playing(self) -> list[Rival]:
        """On the first street, those who have yet to speak will mostly fold, and are left out."""
        return [each for each in self.rivals if each.in_pot or self.scene.street]

    def premium(self, chips: int) -> float:
        """On these further chips, where there are prizes to lose."""
        return self.risk.premium(self.put_in, min(chips, self.turn.all_in)) if self.risk else 1


def spots(
    genome: HoldemGenome, view: HoldemView, options: Sequence[Option]
) -> Iterator[tuple[Spot, str]]:
    """The seat's earlier decisions in this hand with what it did, and then the present one."""
    me, own, now = view.seat, view.seats[view.seat], Scene(view.variant, view.street, view.board)
    owed, least, most = prices(options, own.bet)
    present = Deed(me, view.street, "", 0, owed, view.pot, own.stack, least, most)
    reads = [read_of(notes) for notes in view.notes]
    signs, boldness = [tuple[Sign, ...]()] * len(reads), 1.0
    stacks = _starting_stacks(view) if len(view.contest.prizes) > 1 else ()
    for turn in turns(view, present):
        deed = turn.deed
        if deed.seat == me:
            rivals = [_rival(genome, turn, each, signs[each], reads[each]) for each in turn.rivals]
            spot = Spot(
                now if deed.street == now.street else now.at(deed.street),
                turn._replace(deed=deed._replace(verb="", chips=0)),
                view.min_bet,
                view.limit is Limit.FIXED_LIMIT,
                tuple(rivals),
                boldness if turn.raises else 1,
                bool(view.contest.prizes),
                _risk(view, turn, stacks, reads) if stacks else None,
                stacks[me] - deed.stack if stacks else 0,
            )
            yield spot, deed.verb
        elif deed.chips > deed.owed:
            sign, boldness = _attack(genome, turn, reads[deed.seat], view)
            signs[deed.seat] += (sign,)
        elif deed.verb != "fold":
            signs[deed.seat] += (_stay(genome, turn, reads[deed.seat], view.limit),)


@lru_cache(maxsize=128)
def range_of(scene: Scene, signs: tuple[Sign, ...], memory: float) -> Floats:
    """What someone holds who has made these moves. It adds up to 1."""
    seen = scene.outlook
    if not signs:
        held = seen.possible
    elif signs[-1].street < scene.street:
        held = seen.carried(range_of(scene.at(scene.street - 1), signs, memory) ** memory)
    else:
        held = range_of(scene, signs[:-1], memory)
        held = held * _likelihood(seen.places(held), signs[-1])
    return scaled(held)


def best_part(seen: Outlook, held: Floats, share: float) -> Floats:
    return scaled(held * _likelihood(seen.places(held), Sign(0, share)))


def crowd(genome: HoldemGenome, rivals: float) -> float:
    """What a share of hands is divided by, with so many rivals still in."""
    return 1 + genome.early_position_tightness * (rivals - 1) if rivals > 1 else max(rivals, 0.05)


def shove_share(genome: HoldemGenome, blinds: float) -> float:
    """Of all hands, against one rival. A player expects of others what it would do itself."""
    return min(1.0, float(genome.shove_range * (10 / blinds) ** genome.shove_range_when_shorter))


def _likelihood(place: Floats, sign: Sign) -> Floats:
    """Nobody's limits are sharp."""
    odds = place / (1.001 - place)

    def among(share: float) -> Floats:
        beyond = odds * np.float32((1 - share) / share)
        inside: Floats = 1 / (1 + beyond * beyond * beyond)
        return inside

    likely = among(sign.top) * (1 - sign.others) + (sign.others + 1e-4)
    return likely * (1 - (1 - sign.part) * among(sign.bolder)) if sign.bolder else likely


def _attack(genome: HoldemGenome, turn: Turn, read: Read, view: HoldemView) -> tuple[Sign, float]:
    """And how much more often than an ordinary player they make it."""
    kind, street, size = turn.kind, turn.deed.street, turn.size(turn.deed.chips)
    if turn.shoves:
        share = shove_share(genome, turn.depth) / crowd(genome, len(turn.rivals))
        share = shifted(min(share, 0.99), _attacks(genome, read, kind))
        return Sign(street, share ** (genome.shove_respect / _FACE_VALUE)), 1
    ordinary, heft = usual(turn, view.limit)[0], turn.heft
    share = shifted(ordinary, _attacks(genome, read, kind))
    boldness, bigger = share / ordinary, 0.0
    if heft is not None:
        # People size their bets by their hands, though not as strictly as a trigger does.
        noted = zip(USUAL_HEFTS, read.hefts[kind], strict=True)
        middling, big, huge = (a + (b - a) * genome.adapt_to_overbets for a, b in noted)
        at_least = 1, middling**0.8, big**0.8, huge, 0
        share, bigger = share * at_least[heft], share * at_least[heft + 1]
        share = share if heft else shifted(share, sqrt(0.5 / max(size, 0.1)))
        boldness = share / ordinary / 0.1 if heft == HUGE else boldness
    respect = genome.bet_respect if street else genome.open_respect
    respect = genome.raise_respect if turn.raises else respect
    respect = max(respect, _FACE_VALUE * min(1, size / 3))  # anyone fears a big enough bet
    share = min(0.99, max(_FEWEST, pow(share, sqrt(respect / _FACE_VALUE))))
    guess = _usual_bluffs(genome, turn, boldness)
    caught = (read.bluffs(turn, guess) - guess) * genome.adapt_to_showdowns
    others = share * (guess + caught)
    top = max(_FEWEST / 2, (share - others) / (1 - others))
    sign = Sign(street, top, others, min(bigger, top) * 0.7, 1 - genome.size_tells)
    return sign, boldness + 2 * max(0, caught)


def _usual_bluffs(genome: HoldemGenome, turn: Turn, boldness: float) -> float:
    """The share of such bets that are made with any cards. Whoever seldom bets, seldom bluffs."""
    street, size = turn.deed.street, turn.size(turn.deed.chips)
    bluffs = genome.bluffs_expected * min(size, 1) / (1 + 2 * min(size, 1)) * min(1, boldness)
    bluffs *= 0.3 if turn.kind is Kind.UNRAISED or turn.heft == HUGE else 1 if street else 0.5
    return bluffs / sqrt(len(turn.rivals)) + _MISREAD * bool(street) / (1 + size * size)


def _stay(genome: HoldemGenome, turn: Turn, read: Read, limit: Limit) -> Sign:
    attack, fold = usual(turn, limit)
    top = (1 - shifted(fold, _folds(genome, read, turn.kind))) ** sqrt(
        genome.call_respect / _FACE_VALUE
    )
    bolder = min(shifted(attack, _attacks(genome, read, turn.kind)), top) * 0.8
    return Sign(turn.deed.street, max(top, _FEWEST), 0, bolder, 1 - genome.check_weakness)


def _rival(
    genome: HoldemGenome, turn: Turn, seat: Position, signs: tuple[Sign, ...], read: Read
) -> Rival:
    answer = answer_to(turn.kind)
    folds = _folds(genome, read, answer)
    if turn.kind is Kind.UNRAISED and seat not in turn.in_pot and read.lively < 1:
        folds = max(folds, 1 / read.lively**2)
    return Rival(
        seat,
        signs,
        seat in turn.in_pot,
        folds * (seat not in turn.spent),
        _attacks(genome, read, answer),
    )


def _attacks(genome: HoldemGenome, read: Read, kind: Kind) -> float:
    return pow(read.attack[kind], genome.adapt_to_aggression)


def _folds(genome: HoldemGenome, read: Read, kind: Kind) -> float:
    odds = read.fold[kind]
    return pow(odds, genome.adapt_to_folding if odds > 1 else genome.adapt_to_calling)


def _starting_stacks(view: HoldemView) -> tuple[int, ...]:
    """Antes and all, which are taken to be equal."""
    stacks = [seat.stack + blind for seat, blind in zip(view.seats, view.blinds, strict=True)]
    for deed in view.deeds:
        stacks[deed.seat] += deed.chips
    antes = view.pot + sum(seat.stack for seat in view.seats) - sum(stacks)
    return tuple([max(1, stack + antes // len(stacks)) for stack in stacks])


def _risk(
    view: HoldemView, turn: Turn, stacks: tuple[int, ...], reads: Sequence[Read]
) -> prizes.Risk:
    """Against whoever has bet, or else whoever could do the most harm."""
    lively = tuple([read.lively for read in reads])
    danger = max(turn.rivals, key=lambda each: stacks[each] * lively[each])
    rival = turn.bettor if turn.bettor in turn.rivals else danger
    return prizes.risk(view.contest, stacks, lively, view.seat, rival)
