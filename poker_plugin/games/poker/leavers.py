"""Fitting a hand that somebody walked out of into PHH, which has no folds out of turn.

The fold waits for the leaver's turn, and a leaver stands pat until then, and a player who was left
with nothing to decide checks or calls. A comment owns up to each. Where that would change the
result or the cards, the fold stays where it was, with a comment that only our own reader
understands.
"""

from collections.abc import Iterator
from contextlib import suppress

from poker_plugin.engine.hand import LEAVE, PokerHand
from poker_plugin.engine.protocol import Action, Move, Refusal
from poker_plugin.engine.record import Record, replayed

LEAVING = "leaves the table"  # our own comment on a fold out of turn
_HAD_LEFT = "had left"
_IMPLIED = "implied: an opponent had left"


def in_turn(record: Record[PokerHand]) -> tuple[Record[PokerHand], list[str]]:
    """A record with the same result, and a comment for each of its moves."""
    if any(move.action == LEAVE for move in record.moves):
        with suppress(Refusal):
            moves, comments = zip(*_deferring_folds(record), strict=True)
            deferred = replayed(record.game, record.setup, moves)
            if not deferred.hand.turn and _result(deferred.hand) == _result(record.hand):
                return deferred, list(comments)
    return record, [LEAVING if move.action == LEAVE else "" for move in record.moves]


def _result(hand: PokerHand) -> object:
    """With the cards, or a street too many would give away some that were never dealt."""
    return hand.payoffs(), hand.board, hand.layout.hands


def _deferring_folds(record: Record[PokerHand]) -> Iterator[tuple[Move, str]]:
    left: set[int] = set()
    steps = record.steps()
    hand, _events = next(steps)
    for move, (real, _events) in zip(record.moves, steps, strict=True):
        if move.action == LEAVE:
            left.add(move.seat)
        else:
            hand, _events = hand.apply(*move)
            yield move, ""
        while catching_up := _next_to_catch_up(hand, real, left):
            hand, _events = hand.apply(*catching_up[0])
            yield catching_up


def _next_to_catch_up(hand: PokerHand, real: PokerHand, left: set[int]) -> tuple[Move, str] | None:
    if hand.showdown:
        stragglers = sorted(left.intersection(hand.showdown.undecided))
        return (Move(stragglers[0], Action("muck")), _HAD_LEFT) if stragglers else None
    seat = hand.turn[0]
    if seat in left:
        return Move(seat, Action("fold" if hand.is_betting else "draw")), _HAD_LEFT
    if real.showdown or real.layout.street > hand.layout.street:
        stay = next(option.verb for option in hand.options(seat) if option.verb != "fold")
        return Move(seat, Action(stay)), _IMPLIED
    return None
