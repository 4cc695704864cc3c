import pytest

from poker_plugin.engine import best_five, describe, format_cards, parse_cards

SPELLINGS = {
    "As Td JK": "As Td JK",
    "AsTd": "As Td",
    "as, 10D": "As Td",
    "10h10s": "Th Ts",
    "K♦ q♠\ufe0f 2♧": "Kd Qs 2c",
    "Joker Jh": "JK Jh",
    "": "",
}


@pytest.mark.parametrize(("typed", "cards"), SPELLINGS.items())
def test_cards_are_read_as_people_type_them(typed, cards):
    assert format_cards(parse_cards(typed)) == cards


def test_every_card_survives_being_written_and_read():
    assert parse_cards(format_cards(range(53))) == tuple(range(53))


@pytest.mark.parametrize("typed", ["Ax", "1s", "As K", "??", "11h"])
def test_what_is_no_card_is_named(typed):
    with pytest.raises(ValueError, match="is not a card"):
        parse_cards(typed)


@pytest.mark.parametrize("function", [describe, best_five])
@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        (parse_cards("As As Kd Qd Jd"), "As appears twice"),
        (parse_cards("JK As Kd Qd Jd"), "JK is not a card of the 52-card deck"),
        ([0, 1, 2, 3, 99], "99 is not a card"),
        ([0, 1, 2, 3, -1], "-1 is not a card"),
        ([0, 1, 2, 3, 4.0], "4.0 is not a card"),
        ("As Kd", "parse_cards turns text into cards"),
        ([], "one to seven cards, not 0"),
        (range(8), "one to seven cards, not 8"),
    ],
)
def test_an_impossible_hand_is_refused(function, cards, cause):
    with pytest.raises(ValueError, match=cause):
        function(cards)
