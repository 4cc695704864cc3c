from fractions import Fraction

import pytest

from poker_plugin.engine import Refusal
from poker_plugin.engine.requests import Request
from poker_plugin.text.amounts import parse_chips, with_amount

GOOD = {
    **dict.fromkeys(
        ["20", " 20 ", "+20", "$20", "$ 20", "20$", "020", "20.", "20.00", "20 chips"], 20
    ),
    **dict.fromkeys(["1,000", "1 000", "1_000", "1k", "1 K", "€1,000.00", ".001m"], 1000),
    "2.5k": 2500,
    "1.234k": 1234,
    "1,000,000,000,000": 10**12,
}
BAD = {
    "amount_zero": ["0", "0.00", "$0", "0k", "0.000"],
    "amount_negative": ["-5", "-$5", "$-5", "\u22125"],
    "amount_fraction": ["2.5", ".5", "1.2345k", "1." + "1" * 99],
    "amount_dots": ["1.000", "2.500"],
    "amount_huge": ["1000000000001", "9" * 5000, "9999999m"],
    "amount_words": [
        "twenty",
        "1e3",
        "0x10",
        "nan",
        "1,00",
        "2,5",
        "20 30",
        "²",
        "٢٠",
        "$",
        "k",
        "",
    ],
}


@pytest.mark.parametrize(("typed", "chips"), GOOD.items())
def test_amounts_are_read_as_people_type_them(typed, chips):
    assert parse_chips(typed) == chips


@pytest.mark.parametrize(
    ("key", "typed"),
    [(key, typed) for key in BAD for typed in BAD[key]],
    ids=lambda text: text[:20],
)
def test_a_bad_amount_is_refused_for_its_own_cause(key, typed):
    with pytest.raises(Refusal, match=key):
        parse_chips(typed)


RELATIVE = {
    **dict.fromkeys(["50%", "50 %", "50% pot", "50% of the pot", "50 percent", ".5x pot"], "share"),
    **dict.fromkeys(["0.5x", ".5 x", "0.5 times the bet"], "times"),
    **dict.fromkeys(["0.5bb", ".5 bbs", "0.5x bb", "0.5 big blinds"], "blinds"),
}


@pytest.mark.parametrize(("typed", "field"), RELATIVE.items())
def test_a_share_or_a_multiple_is_read_exactly(typed, field):
    assert with_amount(Request("bet"), typed) == Request("bet", **{field: Fraction(1, 2)})


@pytest.mark.parametrize(
    ("typed", "key"),
    {
        **dict.fromkeys(["0x", "0.0bb", "0%"], "amount_zero"),
        **dict.fromkeys(["-3x", "-5%"], "amount_negative"),
        "9" * 20 + "bb": "amount_huge",
        "9" * 5000 + "x": "amount_huge",
        **dict.fromkeys(["x", "bb", "%", "3xx", "2,5x", "1e3x"], "amount_words"),
    }.items(),
    ids=lambda text: text[:20],
)
def test_so_is_a_bad_one_refused(typed, key):
    with pytest.raises(Refusal, match=key):
        with_amount(Request("bet"), typed)
