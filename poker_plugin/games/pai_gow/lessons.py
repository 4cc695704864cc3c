"""The hands and the words of Pai Gow, under one table's settings."""

from poker_plugin.engine.cards import parse_cards
from poker_plugin.engine.rankings import High
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.pai_gow.names import name_of
from poker_plugin.games.poker.lessons import examples
from poker_plugin.text.lessons import Example, Page

HIGH_HANDS = (Example(parse_cards("As Ah Ad Ac JK"), "five_aces"), *examples(High()))
LOW_HANDS = (Example(parse_cards("9s 9d"), "pair"), Example(parse_cards("Kd 9c"), "odd_cards"))
_WHEEL = parse_cards("5d 4c 3h 2s Ad")
_WITH_THE_JOKER = parse_cards("9c 8d JK 6h 5c"), parse_cards("Ad JK 9s 6c 3h")


def pai_gow_lesson(game: PaiGow, page: Page) -> str:
    jokers = [
        page.say("makes", cards=page.cards(each), hand=page.words.hand(name_of(each)))
        for each in _WITH_THE_JOKER
    ]
    lines = [
        page.say("high_hand"),
        *page.hands(HIGH_HANDS),
        page.say("low_hand"),
        *page.hands(LOW_HANDS),
        page.ranks(),
        page.say("wheel" if game.wheel_lowest else "wheel_second", cards=page.cards(_WHEEL)),
        page.say("joker"),
        *(f"  {line}" for line in jokers),
        page.say("dealers_ties"),
    ]
    sides = game.fortune or game.ace_high or game.progressive
    return page.whole(lines, ("kicker", "split", "foul", "push", "house_way", sides and "side_bet"))
