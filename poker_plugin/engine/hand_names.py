"""What a hand is called: a form, such as `two_pair`, and the ranks that go into it.

>>> from poker_plugin.engine import parse_cards
>>> describe(parse_cards("5s 4d 3c 2h Ah Kd"))
'a straight, five high'
>>> describe(parse_cards("Kd Kh As 7d 2c"), kicker=False)
'a pair of kings'
"""

from collections.abc import Iterable, Mapping
from string import Formatter
from typing import NamedTuple

from poker_plugin.engine.cards import Card
from poker_plugin.engine.evaluator import ACE, Category, checked_hand, strength, unpack

RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
RANK_PLURALS = tuple("sixes" if name == "six" else f"{name}s" for name in RANK_NAMES)
# A form is made of the hand's own ranks and of terms, so an owner can change a word or their order.
FORMS = {
    "high_card": "{rank} {high}",
    "pair": "{a pair of} {ranks}",
    "two_pair": "{two pair}, {ranks} {and} {others}",
    "three_of_a_kind": "{three of a kind}, {ranks}",
    "straight": "{a straight}, {rank} {high}",
    "flush": "{a flush}, {rank} {high}",
    "full_house": "{a full house}, {ranks} {full of} {others}",
    "four_of_a_kind": "{four of a kind}, {ranks}",
    "straight_flush": "{a straight flush}, {rank} {high}",
    "royal_flush": "{a royal flush}",
    "five_aces": "{five aces}",
    "wheel": "{a straight}, {ace} {to} {five}",
    "steel_wheel": "{a straight flush}, {ace} {to} {five}",
    "odd_cards": "{each}",
    "low": "{each} {low}",
    "badugi_4": "{a badugi}, {each}",
    "badugi_3": "{three cards}, {each}",
    "badugi_2": "{two cards}, {each}",
    "badugi_1": "{one card}, {each}",
    "kicker": "{hand}, {rank} {kicker}",
}
_FILLED_IN = "rank", "ranks", "others", "each", "hand"
_USED = (name for form in FORMS.values() for _text, name, *_ in Formatter().parse(form) if name)
TERMS = {word: word for word in (*RANK_NAMES, *RANK_PLURALS, *_USED) if word not in _FILLED_IN}
# How many of a category's tie-breaking ranks are named before its kicker.
_BEFORE_KICKER = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 1,
    Category.TWO_PAIR: 2,
    Category.THREE_OF_A_KIND: 1,
    Category.FOUR_OF_A_KIND: 1,
}


class HandName(NamedTuple):
    form: str
    ranks: tuple[int, ...] = ()  # from 0 for a two
    kicker: int | None = None

    def spelt(self, forms: Mapping[str, str] = FORMS, terms: Mapping[str, str] = TERMS) -> str:
        singular = [terms[RANK_NAMES[rank]] for rank in self.ranks]
        plural = [terms[RANK_PLURALS[rank]] for rank in self.ranks]
        words = {
            "rank": "".join(singular[:1]),
            "ranks": "".join(plural[:1]),
            "others": "".join(plural[1:2]),
            "each": "-".join(singular),
        }
        name = forms[self.form].format_map({**terms, **words})
        if self.kicker is None:
            return name
        words = {"hand": name, "rank": terms[RANK_NAMES[self.kicker]]}
        return forms["kicker"].format_map({**terms, **words})


def name_of(category: Category, ranks: tuple[int, ...], kicker: bool = True) -> HandName:
    """For a category and its tie-breaking ranks, with the highest kicker if there is one."""
    if category is Category.STRAIGHT_FLUSH and ranks[0] == ACE:
        return HandName("royal_flush")
    named = _BEFORE_KICKER.get(category, len(ranks))
    extra = ranks[named] if kicker and named < len(ranks) else None
    return HandName(category.name.lower(), ranks[:named], extra)


def describe(cards: Iterable[Card], *, kicker: bool = True) -> str:
    """Words for the best five of up to seven cards, with their highest kicker if it plays."""
    return name_of(*unpack(strength(checked_hand(cards))), kicker).spelt()
