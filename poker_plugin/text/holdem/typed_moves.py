"""From what a player typed to the action that they meant. The engine still validates it."""

import re
from functools import cache

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.protocol import Action, Option, Refusal
from poker_plugin.text.amounts import ALL_IN, end_of_range, parse_chips, pot_share
from poker_plugin.text.table_view import TableView

_bare = cache(Action)  # a table keeps each move of its hand, and most are one of three


def interpret(view: TableView, verb: str, typed: str) -> Action:
    typed = typed.lower()
    if not view.options:
        raise Refusal("not_your_turn")
    if typed and verb not in ("bet", "raise", "call"):
        raise Refusal("no_arguments", verb=verb, typed=typed)
    if view.option("muck"):
        if verb not in ("show", "muck", "fold"):
            raise Refusal("betting_over")
        return Action("show" if verb == "show" else "muck")
    if verb == "allin":
        return _all_in(view)
    if verb in ("bet", "raise"):
        return _wager(view, typed)
    if ALL_IN.fullmatch(typed):
        return Action(verb, view.row(view.you).stack)
    return Action(verb, parse_chips(typed)) if typed else _bare(verb)


def _wager(view: TableView, typed: str) -> Action:
    """`bet` and `raise` stand for each other; the amount is the total for this round."""
    by = typed.startswith("by")
    typed = re.sub(r"^(to|by)(\s+|(?=[0-9$])|$)", "", typed)
    if ALL_IN.fullmatch(typed):
        return _all_in(view)
    wager = _open_wager(view)
    price = view.row(view.you).bet + _owed(view)
    if not typed:
        return Action(wager.verb)
    if (end := end_of_range(typed, wager.min, wager.max)) is not None:
        return Action(wager.verb, end)
    if share := pot_share(typed):
        total = price + int(share * (view.pot + _owed(view)))
        if share == 1 and view.rules.limit == Limit.POT_LIMIT:
            total = wager.max  # which also counts short and missing blinds
        return Action(wager.verb, min(max(total, wager.min), wager.max))
    return Action(wager.verb, parse_chips(typed) + (price if by else 0))


def _all_in(view: TableView) -> Action:
    """The whole stack, or a call where that is all that anybody could match."""
    me = view.row(view.you)
    if view.option("call") and (_owed(view) == me.stack or not _has_rivals(view)):
        return Action("call")
    wager = _open_wager(view)
    if wager.max < me.stack + me.bet:
        raise Refusal("all_in_over_limit", limit=view.rules.limit)
    return Action(wager.verb, wager.max)


def _open_wager(view: TableView) -> Option:
    if wager := view.option("bet", "raise"):
        return wager
    if _owed(view) == view.row(view.you).stack:
        raise Refusal("raise_no_chips")
    if not _has_rivals(view):
        raise Refusal("raise_no_rivals")
    raise Refusal("raise_capped" if view.rules.limit == Limit.FIXED_LIMIT else "raise_closed")


def _owed(view: TableView) -> int:
    call = view.option("call")
    return call.min if call else 0


def _has_rivals(view: TableView) -> bool:
    price = view.row(view.you).bet + _owed(view)
    others = [row for row in view.seats if row.playing and row.seat != view.you]
    return any(row.stack + row.bet > price for row in others)
