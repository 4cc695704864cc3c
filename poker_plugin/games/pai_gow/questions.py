"""What anyone may ask about seven cards under the default rules. The cards are checked here."""

from collections.abc import Iterable
from operator import index

from poker_plugin.engine.cards import Card, Cards, format_cards
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.pai_gow.lines import fortune_line
from poker_plugin.games.pai_gow.ranking import PACK
from poker_plugin.games.pai_gow.splits import Split

_GAME = PaiGow()


def house_way(cards: Iterable[Card]) -> Split:
    """The high hand and the low hand that the dealer would make of seven cards."""
    return _GAME.house_way(_seven(cards))


def best_split(cards: Iterable[Card], dealer_cards: Iterable[Card]) -> Split:
    """The legal split that does best against the dealer's seven cards, set the house way.

    Among equals it has the best low hand, and then the best high hand.
    """
    held, dealer = _seven(cards), _seven(dealer_cards, "the dealer's hand")
    if shared := [card for card in held if card in dealer]:
        raise ValueError(f"{format_cards(shared[:1])} appears twice: the dealer has it too")
    return _GAME.best_split(held, _GAME.house_way(dealer))


def fortune(cards: Iterable[Card]) -> str:
    """The line of the Fortune bet that seven cards make, or 'none'."""
    return fortune_line(_seven(cards))


def _seven(cards: Iterable[Card], whose: str = "a Pai Gow hand") -> Cards:
    seen: list[Card] = []
    for card in cards:
        if not hasattr(card, "__index__") or card not in PACK:
            raise ValueError(f"{card!r} is not a card: parse_cards turns text into cards")
        if card in seen:
            raise ValueError(f"{format_cards([card])} appears twice")
        seen.append(index(card))
    if len(seen) != 7:
        raise ValueError(f"{whose} has seven cards, not {len(seen)}")
    return tuple(seen)
