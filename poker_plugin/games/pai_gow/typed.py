"""A wager and a low hand, as a player types them.

>>> read_wager(Request("bet"), "25 fortune 5, ace high $5 and progressive").stakes
Wager(main=25, fortune=5, ace_high=5, progressive=1)
"""

import re

from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.requests import Request
from poker_plugin.games.pai_gow.wager import Wager
from poker_plugin.text.amounts import end_named, looks_like_amount, looks_like_blinds, parse_chips
from poker_plugin.text.typed_cards import read_cards

_NAME = re.compile(r"(?<![a-z])(main|ante|fortune|ace[ _-]?high|prog(?:ressive)?)(?![a-z])")
_FIELDS = {"main": "main", "ante": "main", "fort": "fortune", "prog": "progressive"}
_FILLER = re.compile(r"\b(?:and|on|the|with|plus|bet)\b|[=:;&+]|,(?![0-9]{3}\b)")


def read_wager(request: Request, typed: str) -> Request:
    """Each amount follows its bet's name, or else each comes before it, as in `5 on fortune`."""
    if typed in ("", "again", "same"):
        return request
    first, *rest = (part.strip() for part in _NAME.split(_FILLER.sub(" ", typed)))
    names = ["main", *(_FIELDS.get(name[:4], "ace_high") for name in rest[::2])]
    amounts = [first, *rest[1::2]]
    if rest and not first and names[1] == "main":
        del names[0], amounts[0]
    elif len(first.split()) == 2 and rest and not amounts[-1]:
        amounts = [*first.split(), *amounts[1:-1]]
    if len(set(names)) < len(names):
        raise Refusal("bet_twice")
    stakes = {}
    for name, amount in zip(names, amounts, strict=True):
        if name == "main" and end_named(amount):
            request, stakes[name] = request._replace(word=end_named(amount)), 0
        elif looks_like_blinds(amount):
            raise Refusal("no_blinds")
        elif amount and not looks_like_amount(amount) and re.search("[0-9]", amount):
            raise Refusal("wager_words", typed=amount)
        elif amount:
            stakes[name] = parse_chips(amount, allow_zero=name != "main")
        elif name in ("main", "progressive"):
            stakes[name] = int(name == "progressive")
        else:
            raise Refusal("side_amount", bet=name)
    return request._replace(stakes=Wager(**stakes))


def read_split(request: Request, typed: str) -> Request:
    if typed in ("best", "house", "house way", "house-way", "houseway"):
        return request._replace(word="best" if typed == "best" else "house")
    return request._replace(cards=read_cards(typed, "split_unknown"))
