"""The hands and the words of one-card poker."""

from poker_plugin.engine.cards import parse_cards
from poker_plugin.games.one_card.game import OneCard
from poker_plugin.text.lessons import Example, Page

EXAMPLES = (
    Example(parse_cards("As"), "top_card"),
    Example(parse_cards("8s"), "middle_card"),
    Example(parse_cards("2s"), "bottom_card"),
)


def one_card_lesson(game: OneCard, page: Page) -> str:
    lines = [page.say("one_card"), *page.hands(EXAMPLES), page.ranks(), page.say("one_card_ties")]
    words = ("ante", "pot", "opener", "check", "bet", "call", "fold", "bluff", "match")
    return page.whole(lines, words)
