"""Amounts of chips, as people type them.

>>> [parse_chips(text) for text in ("20", "$1,000", "2k", "1.5K chips", "20.00")]
[20, 1000, 2000, 1500, 20]
>>> parse_chips("2.5", places=2)
250
>>> big_blinds("2.5bb"), with_amount(Request("bet"), "33% pot").share
(Fraction(5, 2), Fraction(33, 100))
"""

import re
from fractions import Fraction

from poker_plugin.engine.protocol import MAX_CHIPS, Refusal
from poker_plugin.engine.requests import Request
from poker_plugin.text import catalogue

_AMOUNT = re.compile(
    r"""
    (?P<sign>[-+\u2212]?) \s* [$€£]? \s* (?P<second_sign>-?)
    (?P<whole> [0-9]{1,3}(?:[,_ ][0-9]{3})+ | [0-9]+ | (?=\.[0-9]) )
    (?: \. (?P<decimals>[0-9]*) )?
    \s* (?P<unit>[km]?) \s* (?:chips?|[$€£])? [.!]?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_PLAIN = re.compile("[1-9][0-9]{0,8}")
ALL_IN = re.compile(r"all([ -]?in)?|everything|it all")
_POT = re.compile(r"(?P<share>.*?)[ -]?(?:of )?(?:the )?pot|(?P<half>half)")
_POT_SHARES = {
    **dict.fromkeys(("", "full"), Fraction(1)),
    **dict.fromkeys(("half", "half a"), Fraction(1, 2)),
    **{share: Fraction(share) for share in ("1/2", "1/3", "2/3", "3/4")},
}
_FACTOR = r"(?P<sign>[-+\u2212]?)(?P<factor>[0-9]+(?:\.[0-9]+)?|\.[0-9]+) ?"
_TIMES = rf"{_FACTOR}(?:x|\u00d7|times)"
_TIMES_THE_BET = re.compile(rf"{_TIMES}(?: (?:the )?bet)?")
_TIMES_THE_POT = re.compile(rf"{_TIMES} ?(?:the )?pot")
_PERCENT = re.compile(rf"{_FACTOR}(?:%|per ?cent)(?: ?(?:of )?(?:the )?pot)?")
_BLINDS = re.compile(rf"{_FACTOR}(?:x ?)?(?:bbs?|big blinds?)")
_UNITS = {"": 1, "k": 1_000, "m": 1_000_000}
_MOST_DIGITS = 30


def looks_like_amount(text: str) -> bool:
    return _match(text) is not None


def end_named(text: str) -> str:
    """`min`, `max` or `all`, if the text is a word for an end of a range."""
    if text in ("min", "minimum", "max", "maximum"):
        return text[:3]
    return "all" if ALL_IN.fullmatch(text) else ""


def looks_like_blinds(text: str) -> bool:
    return _BLINDS.fullmatch(text) is not None


def big_blinds(text: str) -> Fraction | None:
    """How many, if the text is such as `100bb`."""
    return _factor(_BLINDS, text)


def with_amount(request: Request, text: str, allow_zero: bool = False, places: int = 0) -> Request:
    """The request, for an end of the range, a share of the pot, a multiple, or chips."""
    if end := end_named(text):
        return request._replace(word=end)
    if (pot := _POT.fullmatch(text)) and (share := _POT_SHARES.get(pot["half"] or pot["share"])):
        return request._replace(share=share)
    if percent := _factor(_PERCENT, text):
        return request._replace(share=percent / 100)
    if pots := _factor(_TIMES_THE_POT, text):
        return request._replace(share=pots)
    if times := _factor(_TIMES_THE_BET, text):
        return request._replace(times=times)
    if blinds := big_blinds(text):
        return request._replace(blinds=blinds)
    return request._replace(chips=parse_chips(text, allow_zero=allow_zero, places=places))


def parse_chips(text: str, *, allow_zero: bool = False, places: int = 0) -> int:
    """With `places`, the result is in tenths, hundredths and so on."""
    if not places and _PLAIN.fullmatch(text):
        return int(text)
    match = _match(text)
    if not match:
        raise Refusal("amount_words", typed=text.strip())
    whole, decimals = re.sub("[,_ ]", "", match["whole"]), match["decimals"] or ""
    if match["sign"] not in ("", "+") or match["second_sign"]:
        raise Refusal("amount_negative")
    if len(whole) > _MOST_DIGITS:
        raise Refusal("amount_huge")
    if len(decimals) > _MOST_DIGITS:
        raise Refusal("amount_fraction")
    if len(decimals) == 3 and whole.strip("0") and not match["unit"]:
        # In much of the world 1.000 is a thousand.
        raise Refusal("amount_dots", typed=text.strip())
    chips = Fraction(int(whole + decimals), 10 ** len(decimals)) * _UNITS[match["unit"].lower()]
    chips *= 10**places
    if chips.denominator != 1:
        raise Refusal("amount_places", places=places) if places else Refusal("amount_fraction")
    if chips > MAX_CHIPS:
        raise Refusal("amount_huge")
    if not chips and not allow_zero:
        raise Refusal("amount_zero")
    return int(chips)


def _factor(pattern: re.Pattern[str], text: str) -> Fraction | None:
    if not (match := pattern.fullmatch(text)):
        return None
    if match["sign"] not in ("", "+"):
        raise Refusal("amount_negative")
    if len(match["factor"]) > _MOST_DIGITS or (factor := Fraction(match["factor"])) > MAX_CHIPS:
        raise Refusal("amount_huge")
    if not factor:
        raise Refusal("amount_zero")
    return factor


def _match(text: str) -> re.Match[str] | None:
    """An amount may end in the owner's name for the chips."""
    typed = text.strip().lower()
    forms = (typed.removesuffix(name.lower()).rstrip() for name in ("", *catalogue.in_use().chips))
    return next(filter(None, map(_AMOUNT.fullmatch, forms)), None)


def checked_chips(chips: object) -> int:
    """An amount that a program has given."""
    if type(chips) is not int:
        raise Refusal("amount_fraction")
    if not 0 < chips <= MAX_CHIPS:
        raise Refusal("amount_huge" if chips > 0 else "amount_negative" if chips else "amount_zero")
    return chips
