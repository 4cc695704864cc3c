import pytest

from poker_plugin.engine import Refusal
from poker_plugin.text.amounts import parse_chips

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
