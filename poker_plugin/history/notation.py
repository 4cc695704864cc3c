"""The actions of a PHH hand, read one by one.

>>> read_line("p2 sd Kd?? # breaks the hand")
ScriptLine(verb='sd', seat=1, amount=0, cards=(45, 53))
"""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from poker_plugin.engine.cards import HIDDEN, Cards, checked, parse_cards
from poker_plugin.engine.protocol import DEALER, Position
from poker_plugin.games.poker.leavers import LEAVING
from poker_plugin.history.amounts import Amount, read_amount
from poker_plugin.history.files import BadHistory

_LONGEST = 200  # characters of an action, without its comment
_ACTION = re.compile(
    r"""d\ dh\ p(?P<dealt>[0-9]{1,3})\ (?P<hole>.+)
    | d\ db\ (?P<board>.+)
    | p(?P<seat>[0-9]{1,3})\ (?:
        (?P<plain>f|cc|pb) | cbr\ (?P<amount>.+) | (?P<verb>sd|sm)(?:\ (?P<cards>.+))?
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER = re.compile(
    r"(?:(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,9})?"
)
# Half a card can win nothing, so it is as good as none.
_UNKNOWN = re.compile(r"\?[?cdhs]|(?:10|[2-9TJQKA])\?", re.IGNORECASE)


class ScriptLine(NamedTuple):
    verb: str  # PHH's own, or `deal`, `muck` or `leave`; empty for a comment
    seat: Position = 0  # DEALER for the board
    amount: Amount = 0
    cards: Cards = ()  # none for `sm -`


class Script(NamedTuple):
    """A hand's actions, up to the first that makes no sense."""

    lines: list[ScriptLine]
    fault: BadHistory | None  # to be raised only if all before it are legal


def read_script(actions: Sequence[str], players: int) -> Script:
    lines: list[ScriptLine] = []
    try:
        for text in actions:
            line = read_line(text)
            if line.seat >= players:
                raise BadHistory(f"there is no p{line.seat + 1} among {players} players")
            lines.append(line)
    except (BadHistory, ValueError) as error:
        return Script(lines, BadHistory(str(error), len(lines)))
    return Script(lines, None)


def read_line(text: str) -> ScriptLine:
    if len(text) <= _LONGEST and "#" not in text:
        return _read(text)
    words, _, comment = text.partition("#")
    if len(words := " ".join(words.split())) > _LONGEST:
        raise BadHistory("it is too long to be an action")
    line = _read(words)
    return line._replace(verb="leave") if line.verb == "f" and comment.strip() == LEAVING else line


@lru_cache(maxsize=4096)
def _read(text: str) -> ScriptLine:
    if not (words := text.split()):
        return ScriptLine("")
    if not (match := _ACTION.fullmatch(" ".join(words))):
        raise BadHistory(
            "it is none of PHH's actions: d dh, d db, or a player's pb, cbr, cc, f, sd or sm"
        )
    if match["board"]:
        return ScriptLine("deal", DEALER, 0, _cards(match["board"]))
    if (seat := int(match["dealt"] or match["seat"]) - 1) < 0:
        raise BadHistory("there is no p0: players are counted from p1")
    if match["hole"]:
        return ScriptLine("deal", seat, 0, _cards(match["hole"]))
    if match["plain"]:
        return ScriptLine(match["plain"].lower(), seat)
    if match["amount"]:
        return ScriptLine("cbr", seat, _amount(match["amount"]))
    verb, cards = match["verb"].lower(), match["cards"]
    if not cards:
        return ScriptLine("muck" if verb == "sm" else verb, seat)
    return ScriptLine(verb, seat, 0, () if (verb, cards) == ("sm", "-") else _cards(cards))


def _amount(text: str) -> Amount:
    if not _NUMBER.fullmatch(text):
        raise BadHistory(f"{text[:30]!r} is not an amount: write it as 1500 or 2.50")
    return read_amount(int(text) if text.isdigit() else Decimal(text.replace(",", "")), "it")


@lru_cache(maxsize=4096)  # any player may be dealt the same two
def _cards(text: str) -> Cards:
    cards: Cards = ()
    for known in _UNKNOWN.split(text):
        cards += (*checked(parse_cards(known)), HIDDEN)
    if len(cards) == 1:
        raise BadHistory("it names no card")
    return cards[:-1]
