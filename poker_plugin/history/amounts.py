"""A history's amounts, which are exact decimals, and the whole chips that the engine plays with."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from poker_plugin.history.files import BadHistory

Amount = int | Decimal
MOST_PLACES = 8
LARGEST = 10**15
_FLOAT_DIGITS = 15  # that a binary float is sure to keep


def read_amount(value: Any, where: str, signed: bool = False) -> Amount:
    """A float's noise, as in 0.30000000000000004, is dropped."""
    least = -LARGEST if signed else 0
    if type(value) is int and least <= value <= LARGEST:
        return value
    if type(value) is not Decimal or not value.is_finite() or not least <= value <= LARGEST:
        raise BadHistory(f"{where} holds {quoted(value)}, which is not an amount of chips")
    near = round(value, MOST_PLACES - 2)
    noisy = near and near != value and abs(near - value) < Decimal("1e-9")
    return near if noisy and len(value.as_tuple().digits) >= _FLOAT_DIGITS else value


def chips_per_unit(played: Sequence[Amount], results: Sequence[Amount]) -> int:
    """With a fraction anywhere the smallest chip is 0.01, or less if the hand needs it.

    Only a result may be finer than the smallest there is, as a third of a pot is.
    """
    if (places := _places(played)) > MOST_PLACES:
        raise BadHistory(f"an amount has more than {MOST_PLACES} decimal places")
    return int(10 ** max(places, min(_places(results), MOST_PLACES)))


def quoted(value: Any) -> str:
    """The start of any TOML value, for a message."""
    try:
        return repr(str(value)[:30])
    except (ValueError, RecursionError):  # Python will not write out thousands of digits
        return "a value of enormous size"


def _places(amounts: Sequence[Amount]) -> int:
    # These are comparisons, since arithmetic would round the tiniest amounts to nothing.
    fractions = [each for each in amounts if type(each) is not int]
    if not fractions:
        return 0
    for places in (0, *range(2, MOST_PLACES + 1)):
        if all(each == round(each, places) for each in fractions):
            return places
    return MOST_PLACES + 1
