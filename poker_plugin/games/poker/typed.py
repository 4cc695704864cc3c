"""A poker move as a player types it.

>>> read(Request("raise", "by 1.5k"))[2:4], read(Request("draw", "pat")).word
((1500, True), 'none')
"""

import re

from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.requests import Request
from poker_plugin.text.amounts import ALL_IN, parse_chips, with_amount
from poker_plugin.text.typed_cards import read_cards

_PAT = re.compile(r"none|nothing|no cards?|(stand )?pat|0|zero")
_COUNT = re.compile(r"([1-5]|one|two|three|four|five)( cards?)?")


def read(request: Request) -> Request:
    verb, typed = request.verb, request.typed
    if verb in ("bet", "raise"):
        amount = re.sub(r"^(to|by)(\s+|(?=[0-9$])|$)", "", typed)
        return (
            with_amount(request._replace(by=typed.startswith("by")), amount) if amount else request
        )
    if verb == "draw":
        return _read_draw(request)
    if verb == "bring":
        typed = re.sub(r"^-?(it )?in\b ?(for )?", "", typed)
    if verb not in ("call", "bring") or not typed:
        return request
    if ALL_IN.fullmatch(typed):
        return request._replace(word="all")
    return request._replace(chips=parse_chips(typed))


def _read_draw(request: Request) -> Request:
    typed = request.typed.rstrip(".!")
    if _PAT.fullmatch(typed):
        return request._replace(word="none")
    if typed in ("all", "everything"):
        return request._replace(word="all")
    if _COUNT.fullmatch(typed):  # `draw 2` could be two cards, or the best card in the hand
        raise Refusal("draw_count", typed=typed)
    if not (cards := read_cards(typed)):
        raise Refusal("draw_usage")
    return request._replace(cards=cards)
