"""The original dealer, who never bluffs and can be beaten."""

from poker_plugin.games.one_card.dealer import SURE, Mix, Spot

_SMALL_BET = 56  # anything less is always called


class Classic:
    """He tells only three kinds of card apart: two to six, seven to ten, and jack to ace."""

    def openings(self, spot: Spot) -> list[Mix]:
        low, middle = (min(spot.cap, (percent * spot.player + 50) // 100) for percent in (65, 10))
        return [{bet: SURE} for bet in _by_rank(low, middle, 0)]

    def calls(self, spot: Spot, bet: int) -> list[int]:
        small = bet < _SMALL_BET
        modest = small or 100 * bet < 18 * (spot.player - bet)
        return _by_rank(SURE, SURE * modest, SURE * small)


def _by_rank(low: int, middle: int, high: int) -> list[int]:
    return [low] * 5 + [middle] * 4 + [high] * 4
