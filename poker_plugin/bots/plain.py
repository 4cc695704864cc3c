"""A rule-based Hold'em player: it bets good hands, calls at a fair price and bluffs a little."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.protocol import Action, Option, View
from poker_plugin.engine.ranking import Category, strength, unpack

_TEN = 8
_STRONG, _GOOD, _PLAYABLE, _WEAK = 0.85, 0.6, 0.35, 0.12


def choose(view: View, options: Sequence[Option], rng: Random) -> Action:
    """Decide a bet from nothing but the seat's own view."""
    assert view.seat is not None
    me = view.seats[view.seat]
    worth = _after_flop(me.cards, view.board) if view.board else _before_flop(me.cards)
    owed = next((option.min for option in options if option.verb == "call"), 0)
    wager = next((option for option in options if option.verb in ("bet", "raise")), None)
    unraised = owed == 0 or (not view.board and me.bet + owed <= view.min_bet)
    urge = {_STRONG: 0.85, _GOOD: 0.7, _PLAYABLE: 0.2, _WEAK: 0.08}[worth]
    if wager and (unraised or worth == _STRONG) and rng.random() < urge:
        total = me.bet + owed + round((view.pot + owed) * rng.uniform(0.5, 0.9))
        return Action(wager.verb, min(max(total, wager.min), wager.max))
    if not owed:
        return Action("check")
    # A big bet suggests a big hand, so the price must be lower the more of the stack it takes.
    price = owed / (view.pot + owed) + 0.25 * owed / me.stack
    cheap = unraised and worth >= _PLAYABLE
    return Action("call" if cheap or worth >= price else "fold")


def _before_flop(hole: Cards) -> float:
    low, high = sorted(card >> 2 for card in hole)
    suited = hole[0] & 3 == hole[1] & 3
    if low == high:
        return _STRONG if low > _TEN else _GOOD
    if low >= _TEN:
        return _STRONG if low + high >= 23 else _GOOD
    return _PLAYABLE if high >= 11 or low >= _TEN - 2 or suited or high - low == 1 else _WEAK


def _after_flop(hole: Cards, board: Cards) -> float:
    """What the hole cards add to the board, which everybody has."""
    category, ranks = unpack(strength(hole + board))
    shared, _ranks = unpack(strength(board))
    if category >= Category.STRAIGHT:
        return _STRONG if strength(hole + board) > strength(board) else _GOOD
    if shared is Category.HIGH_CARD and category > Category.PAIR:
        return _STRONG
    if category > shared:
        return _GOOD if ranks[0] >= max(board) >> 2 or category > Category.TWO_PAIR else _PLAYABLE
    suits = Counter(card & 3 for card in hole + board)
    flush_draw = len(board) < 5 and any(suits[card & 3] == 4 for card in hole)
    return _PLAYABLE if flush_draw else _WEAK
