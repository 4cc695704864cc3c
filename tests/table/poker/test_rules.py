import pytest

from poker_plugin.engine import Refusal
from poker_plugin.engine.settings import implied_by
from poker_plugin.games.poker.variants import CashPoker, TournamentPoker

USUAL = {
    "holdem": ("no-limit", 9, 6),
    "omaha": ("pot-limit", 9, 6),
    "razz": ("fixed-limit", 8, 6),
    "triple-draw": ("fixed-limit", 6, 6),
}


@pytest.mark.parametrize("variant", USUAL)
def test_a_variant_brings_its_usual_limit_and_seats(variant):
    limit, *seats = USUAL[variant]
    implied = [implied_by(rules, {"variant": variant}) for rules in (CashPoker, TournamentPoker)]
    assert implied == [{"limit": limit, "seats": count} for count in seats]


def test_a_limit_or_seats_that_are_given_with_a_variant_stand():
    assert implied_by(CashPoker, {"variant": "razz", "seats": 4}) == {"limit": "fixed-limit"}
    assert implied_by(CashPoker, {"variant": "razz", "limit": "no-limit"}) == {"seats": 8}


REFUSED = {
    "nine at razz": ({"variant": "razz", "seats": 9}, "too_many_seats"),
    "seven at triple draw": ({"variant": "triple-draw", "seats": 7}, "too_many_seats"),
    "a variant that there is not": ({"variant": "snap"}, "bad_variant"),
}


@pytest.mark.parametrize("rules", [CashPoker, TournamentPoker])
@pytest.mark.parametrize(("settings", "refusal"), REFUSED.values(), ids=REFUSED)
def test_settings_that_no_hand_could_follow_are_refused(rules, settings, refusal):
    with pytest.raises(Refusal, match=refusal):
        rules(**settings)


REFUSED_AT_RAZZ = {
    "a straddle": ({"straddle": "always"}, "straddle_no_blinds"),
    "a bring-in above the small bet": ({"bring_in": 3}, "bad_bring_in"),
    "a buy-in short of the ante and a bet": ({"min_buy_in": 2}, "short_buy_in"),
}


@pytest.mark.parametrize(("settings", "refusal"), REFUSED_AT_RAZZ.values(), ids=REFUSED_AT_RAZZ)
def test_stakes_that_do_not_fit_a_bring_in_are_refused(settings, refusal):
    with pytest.raises(Refusal, match=refusal):
        CashPoker(variant="razz", seats=8, **settings)
