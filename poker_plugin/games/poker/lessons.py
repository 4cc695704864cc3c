"""The hands and the words of any variant, put together from its rankings and its streets."""

from collections.abc import Iterator

from poker_plugin.engine.cards import Cards, parse_cards
from poker_plugin.engine.rankings import (
    FULL_HAND,
    AceToFive,
    Badugi,
    DeuceToSeven,
    High,
    Made,
    Ranking,
    ShortDeck,
)
from poker_plugin.engine.variant import Forced, Variant
from poker_plugin.games.poker.variants import CashPoker
from poker_plugin.table.cash.state import CashRules
from poker_plugin.table.poker.rules import PokerRules
from poker_plugin.table.tournament.rules import TournamentRules
from poker_plugin.text.lessons import Example, Page

_EXAMPLES = {  # by a ranking's key; the ranking itself puts them in order
    High.key: {
        "royal_flush": "As Ks Qs Js Ts",
        "straight_flush": "9h 8h 7h 6h 5h",
        "four_of_a_kind": "Qs Qh Qd Qc 7d",
        "full_house": "Ks Kd Kc 4h 4s",
        "flush": "Ad Jd 8d 6d 2d",
        "straight": "9c 8d 7s 6h 5c",
        "three_of_a_kind": "7s 7h 7c Kd 2s",
        "two_pair": "Jh Jc 5s 5d Ac",
        "pair": "8s 8d Ah 9c 3h",
        "high_card": "Kh Jc 8s 6d 3c",
    },
    ShortDeck.key: {
        "royal_flush": "As Ks Qs Js Ts",
        "straight_flush": "Th 9h 8h 7h 6h",
        "four_of_a_kind": "Qs Qh Qd Qc 7d",
        "flush": "Ad Jd 9d 8d 6d",
        "full_house": "Ks Kd Kc 6h 6s",
        "straight": "Jc Td 9s 8h 7c",
        "three_of_a_kind": "7s 7h 7c Kd 9s",
        "two_pair": "Jh Jc 6s 6d Ac",
        "pair": "8s 8d Ah Tc 6h",
        "high_card": "Kh Jc 9s 8d 6c",
    },
    Badugi.key: {
        "best_low": "4s 3h 2d Ac",
        "top_card_first": "8c 4d 3s 2h",
        "second_card_next": "8h 7s 2c Ad",
        "worst_badugi": "Kc Qd Jh Ts",
        "two_of_a_suit": "4h 3h 2d Ac",
        "two_of_a_rank": "5s 5h 2d Ac",
        "two_cards": "6c 4d 2d Ac",
        "one_card": "9s 6s 3s As",
    },
    AceToFive.key: {
        "best_low": "5h 4d 3c 2s Ah",
        "next_low": "6c 4h 3d 2c As",
        "suited_low": "7d 6d 5d 4d 3d",
        "top_card_first": "8s 4c 3h 2d Ac",
        "second_card_next": "8h 7c 3s 2h Ad",
        "worst_low": "Kc Qd Jh Ts 9c",
        "paired_low": "2s 2d 5c 4h 3s",
        "two_pair_low": "3h 3c 2h 2c 4s",
    },
    DeuceToSeven.key: {
        "best_low": "7h 5d 4c 3s 2h",
        "next_low": "7c 6h 4d 3c 2s",
        "top_card_first": "8s 5c 4h 3d 2c",
        "second_card_next": "8h 7d 4s 3h 2d",
        "ace_is_high": "Ah 5s 4d 3c 2h",
        "paired_low": "2s 2d 5c 4h 3s",
        "straight_low": "7s 6d 5h 4c 3d",
        "flush_low": "7d 5d 4d 3d 2d",
    },
}
_KICKERS = {  # the first wins
    High.key: ("8s 8d Ah 9c 3h", "8h 8c Kd 9s 3d"),
    ShortDeck.key: ("8s 8d Ah Tc 6h", "8h 8c Kd Ts 6d"),
}
_WHEELS = {High.key: "5d 4c 3h 2s Ad", ShortDeck.key: "9d 8c 7h 6s Ad"}
# One spade in the hand and four on the board: a flush, but not if two of one's own must play.
_ONE_SPADE, _FOUR_SPADES = parse_cards("As Kd Kh 7c"), parse_cards("Qs 9s 6s 3s 2d")
_MOVES = ("pot", "check", "bet", "call", "raise", "fold")


def examples(ranking: Ranking) -> list[Example]:
    """Best first, and without any that the ranking would not let qualify."""
    made = {
        about: hand
        for about, cards in _EXAMPLES[ranking.key].items()
        if (hand := _made(ranking, parse_cards(cards)))
    }
    return [
        Example(hand.own + hand.board, about, hand.name(in_full=False) if ranking.low else None)
        for about, hand in sorted(made.items(), key=lambda each: -each[1].value)
    ]


def poker_lesson(rules: PokerRules, page: Page) -> str:
    variant = rules.game.variant
    lines = [*hands_of(variant, variant.full_title or variant.title, page)]
    return page.whole(lines, _glossary(rules))


def usual_lesson(page: Page) -> str:
    """That of a new table, for someone who has none to go by."""
    return poker_lesson(CashPoker(), page)


def hands_of(variant: Variant, title: str, page: Page) -> Iterator[str]:
    for ranking in variant.rankings:
        yield page.say("title_low" if ranking.low else "title", game=title)
        yield from _ranked(variant, ranking, page)
        yield from _which_cards(variant, ranking, page)
    if len(variant.rankings) > 1:
        yield page.words.say("rules_halves")


def _ranked(variant: Variant, ranking: Ranking, page: Page) -> Iterator[str]:
    yield from page.hands(examples(ranking))
    yield page.ranks(ranking.ace_low, variant.deck)
    if qualifier := ranking.qualifier:
        yield page.words.say("rules_qualifier", qualifier=qualifier)
    if not ranking.low:
        yield page.say("wheel", cards=page.cards(parse_cards(_WHEELS[ranking.key])))
        better, worse = (page.cards(parse_cards(each)) for each in _KICKERS[ranking.key])
        yield page.say("ties", better=better, worse=worse)
    yield page.say("suits")


def _which_cards(variant: Variant, ranking: Ranking, page: Page) -> Iterator[str]:
    own, shared = variant.own_cards, variant.board_cards
    if hole := ranking.from_hole:
        yield page.words.say("rules_from_hole", hole=hole, shared=ranking.size - hole)
        if (own, shared, ranking) == (len(_ONE_SPADE), len(_FOUR_SPADES), High(from_hole=2)):
            made = High(from_hole=2).best(_ONE_SPADE, _FOUR_SPADES)
            yield page.say("suppose", own=page.cards(made.own), board=page.cards(made.board))
            hand = page.words.hand(made.name(in_full=False))
            yield page.say("from_hole", hand=hand, flush=page.words.term("a flush"))
    elif shared:
        yield page.say("best_five", own=own, shared=shared)
    elif own > ranking.size == FULL_HAND:
        yield page.words.say("rules_best_five", cards=own)


def _glossary(rules: PokerRules) -> list[object]:
    variant = rules.game.variant
    high = any(not ranking.low for ranking in variant.rankings)
    cash = rules if isinstance(rules, CashRules) else None
    antes = cash.stakes.ante if cash else isinstance(rules, TournamentRules) and rules.ante_level
    return [
        high and "kicker",
        *(("blind", "button") if variant.has_blinds else ()),
        variant.forced is Forced.BUTTON_BLIND and "button_blind",
        *(() if variant.has_button else ("bring_in", "complete")),
        (antes or not variant.has_blinds) and "ante",
        len(variant.rankings) > 1 and "scoop",
        cash and cash.straddle != "off" and "straddle",
        variant.has_up_cards and "up_cards",
        variant.board_cards and "board",
        [street.board for street in variant.streets if street.board] == [3, 1, 1] and "flop",
        *(("draw", "pat") if variant.draws else ()),
        high and "drawing_hand",
        *_MOVES,
        rules.limit,
        *("all_in", "side_pot", "showdown", "muck"),
        cash and cash.rake and "rake",
    ]


def _made(ranking: Ranking, five: Cards) -> Made | None:
    own = ranking.from_hole or len(five)
    return ranking.best(five[:own], five[own:])
