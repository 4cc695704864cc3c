"""The actions of a PHH hand, read one by one, and the cards that they make known."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from poker_plugin.engine.cards import HIDDEN, Card, Cards, checked, format_cards, parse_cards
from poker_plugin.games.poker.leavers import LEAVING
from poker_plugin.history.files import BadHistory

_ACTION = re.compile(
    r"""d\s+dh\s+p(?P<dealt>[0-9]{1,3})\s+(?P<hole>.+)
    | d\s+db\s+(?P<board>.+)
    | p(?P<seat>[0-9]{1,3})\s+(?:
        (?P<plain>f|cc) | cbr\s+(?P<amount>[0-9]{1,20}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})
        | sm(?:\s+(?P<shown>.+))?
    )""",
    re.VERBOSE | re.IGNORECASE,
)


class ScriptLine(NamedTuple):
    verb: str  # hole, board, f, cc, cbr, show, muck, withhold or leave; empty for a comment
    seat: int = 0
    amount: int | Decimal = 0
    cards: Cards = ()


@lru_cache(maxsize=4096)
def read_line(text: str) -> ScriptLine:
    words, _, comment = text.partition("#")
    if not words.strip():
        return ScriptLine("")
    match = _ACTION.fullmatch(words.strip())
    if not match:
        raise ValueError("it is not an action of Hold'em")
    if match["hole"]:
        return ScriptLine("hole", int(match["dealt"]) - 1, 0, _cards(match["hole"]))
    if match["board"]:
        return ScriptLine("board", 0, 0, _cards(match["board"]))
    seat = int(match["seat"]) - 1
    if plain := match["plain"]:
        return ScriptLine(
            "leave" if (plain, comment.strip()) == ("f", LEAVING) else plain.lower(), seat
        )
    if amount := match["amount"]:
        return ScriptLine("cbr", seat, int(amount) if amount.isdigit() else Decimal(amount))
    if not match["shown"]:
        return ScriptLine("muck", seat)
    cards = () if match["shown"] == "-" else _cards(match["shown"])
    return ScriptLine("withhold" if HIDDEN in cards else "show", seat, 0, cards)


def _cards(text: str) -> Cards:
    cards: Cards = ()
    for known in text.split("??"):
        cards += (*checked(parse_cards(known)), HIDDEN)
    return cards[:-1]


class Script:
    """A hand's actions up to the first that makes no sense, and the cards that they name."""

    def __init__(self, actions: list[str], players: int) -> None:
        self.lines: list[ScriptLine] = []
        self.holes: list[list[Card]] = [[] for _ in range(players)]
        self.board: Cards = ()
        self.fault: BadHistory | None = None  # raised only if all before it are legal
        self._seen: set[Card] = set()
        try:
            for text in actions:
                line = read_line(text)
                if not 0 <= line.seat < players:
                    raise ValueError(f"there is no p{line.seat + 1} among {players} players")
                if line.cards or line.verb == "show":
                    self._learn(line)
                self.lines.append(line)
        except ValueError as error:
            self.fault = BadHistory(str(error), len(self.lines))

    def _learn(self, line: ScriptLine) -> None:
        hole = self.holes[line.seat]
        if line.verb == "board":
            if HIDDEN in line.cards or len(self.board + line.cards) > 5:
                raise ValueError("a board is at most five cards, all of them known")
            self._take(line.cards)
            self.board += line.cards
        elif line.verb == "hole":
            if len(hole) + len(line.cards) > 2:
                raise ValueError("a Hold'em player is dealt two cards")
            self._take(line.cards)
            hole += line.cards
        else:
            shown = line.cards or tuple(hole)
            if len(shown) != 2 or (line.verb == "show" and HIDDEN in shown):
                raise ValueError("it takes two known cards to show a hand")
            new = [card for card in shown if card not in hole and card != HIDDEN]
            if len(new) > hole.count(HIDDEN):
                raise ValueError(f"p{line.seat + 1} was dealt {format_cards(hole) or 'nothing'}")
            self._take(tuple(new))
            for card in new:
                hole[hole.index(HIDDEN)] = card

    def _take(self, cards: Cards) -> None:
        for card in cards:
            if card in self._seen:
                raise ValueError(f"{format_cards([card])} appears twice")
            if card != HIDDEN:
                self._seen.add(card)
